import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { stateIn } from '../support/page.ts';
import {
  downloadOf,
  drop,
  follow,
  fromMenu,
  openShelf,
  playAndSave,
  useProfiles,
  worldLink,
} from './saves-hands.ts';

const open = useProfiles();

test('a restore carries on the run that is on screen, and the next move follows it', async () => {
  const home = await open(worldLink('amber'));
  await playAndSave(home, 'amber', 80);
  await openShelf(home);
  const { bytes } = await downloadOf(home, 'Back up');

  const page = await open(worldLink('amber'));
  await playAndSave(page, 'amber', 10);
  await drop(page, String(bytes));
  await expect.poll(() => stateIn(page)).toMatchObject({ tick: 80 });
  await playAndSave(page, 'amber', 2);
  await page.reload();
  expect((await stateIn(page)).tick).toBe(82);
});

test('the open menu follows a restore', async () => {
  const page = await open();
  const button = (name) => page.getByRole('button', { name, exact: true });
  await button('Lessons').waitFor();
  expect(await button('Continue').count()).toBe(0);
  await drop(page, readFileSync('tests/fixtures/release-2/backup.json', 'utf8'));
  await button('Continue').waitFor();
  expect(await button('Études').innerText()).toMatch(/\b2\/\d/);
  expect(await button('Descent').innerText()).toContain('2 of 6');
});

test('making a puzzle of a position leaves the last draft as it was', async () => {
  const page = await open();
  for (const seed of ['amber', 'slate']) {
    await follow(page, worldLink(seed));
    await fromMenu(page, 'Make a puzzle of this');
    await page.getByRole('button', { name: 'Source' }).waitFor();
  }
  await openShelf(page);
  const { bytes } = await downloadOf(page, 'Back up');
  expect(JSON.parse(String(bytes)).progress.drafts).toHaveLength(2);
});
