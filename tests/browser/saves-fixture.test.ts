import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { stateIn, useChromium } from '../support/page.ts';
import { fromMenu, textOf, withStorage } from './saves-hands.ts';

const open = useChromium();
const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/${name}`, 'utf8'));

test('storage left by the first release gives back its run, its shelf and its settings', async () => {
  const page = await open('', withStorage(fixture('format-1-storage.json')));
  expect((await stateIn(page)).hash).toBe(fixture('format-1.json').hash);
  expect(await page.locator('dialog').getByRole('button', { name: 'Calm', pressed: true }).count()).toBe(1);
  await fromMenu(page, 'Shelf');
  const ended = page.locator('.shelf li', { hasText: 'given up' });
  expect(await ended.getByRole('textbox').inputValue()).toBe('An early try');
  await ended.getByRole('button', { name: 'Replay' }).click();
  await textOf(page, '.timeline p').toContain('Given up · tick 25');
});
