import '../../src/modes/modes.ts';
import { expect, test } from 'vitest';
import { drawBelow, streamFrom } from '../../components/random.ts';
import { pack } from '../../src/engine/files/packed.ts';
import { play } from '../../src/engine/run/run.ts';
import { beginEndless, onFile, shoveUntil } from '../engine/files/recording-runs.ts';
import { rows } from '../support/board.ts';
import { octave } from '../support/cli.ts';
import { stateIn } from '../support/page.ts';
import {
  act,
  archiveIn,
  downloadOf,
  drop,
  expectUsable,
  follow,
  fromMenu,
  fromMore,
  kindOf,
  openShelf,
  playAndSave,
  press,
  storageIn,
  textOf,
  useProfiles,
  worldLink,
} from './saves-hands.ts';

const open = useProfiles();
const AMBER = worldLink('amber');

async function exported(page) {
  await fromMenu(page, 'Share');
  await page.locator('.share').waitFor();
  const file = await downloadOf(page, 'Export run');
  for (const _ of ['share', 'menu']) await press(page, 'Close');
  return file;
}

test('copied links open the same world and the same run elsewhere, and the picture is a PNG', async () => {
  const page = await open(worldLink('a & b + é'), {
    viewport: { width: 340, height: 640 },
  });
  const opening = await stateIn(page);
  await playAndSave(page, 'a & b + é', 130);
  await fromMenu(page, 'Share');
  await page.locator('.share').waitFor();
  await expectUsable(page, '.share');
  await textOf(page, '.share').toContain('Links made here work only here');
  const { name, bytes } = await downloadOf(page, 'Save picture');
  expect([name, bytes.toString('latin1', 1, 4), bytes.readUInt32BE(16)]).toEqual([
    'octave-a-b-é-130.png',
    'PNG',
    340,
  ]);

  const friend = await open();
  for (const [what, state] of [
    ['world', opening],
    ['run', await stateIn(page)],
  ]) {
    await page.bringToFront();
    await press(page, `Copy a link to this ${what}`);
    await textOf(page, '#messages').toBe(`Copied a link to this ${what}`);
    await friend.goto(await page.evaluate(() => navigator.clipboard.readText()));
    await expect.poll(() => stateIn(friend)).toEqual(state);
  }
});

test('a run too long for a link goes as a file', async () => {
  const run = beginEndless('wordy');
  const stream = streamFrom('wordy');
  for (let made = 0; made < 20_000; made++)
    play(run, ['shove', drawBelow(stream, 7), drawBelow(stream, 2) || -1]);
  const page = await open();
  await drop(page, onFile(run));
  await kindOf(page).toBe('practice');
  await fromMenu(page, 'Share');
  await textOf(page, '.share').toContain('too long for a link');
  expect(octave('replay', (await downloadOf(page, 'Export run')).path).status).toBe(0);
});

test('an exported run is a guest in another browser, and goes on, scored, once it is claimed', async () => {
  const page = await open(AMBER);
  await playAndSave(page, 'amber', 40);
  const { path } = await exported(page);
  const other = await open();
  const [chooser] = await Promise.all([other.waitForEvent('filechooser'), fromMore(other, 'Import')]);
  await chooser.setFiles(path);
  await other.getByText('on the shelf, as a guest').waitFor();
  const cards = await openShelf(other);
  expect(await cards.innerText()).toContain('guest');
  await press(other, 'This is mine');
  await other.getByRole('heading', { name: 'In progress' }).waitFor();
  await press(other, 'Continue');
  await kindOf(other).toBe('scored');
  await other.reload();
  expect(await stateIn(other)).toEqual(await stateIn(page));
});

test('an ended run keeps its name, its score and its changed rules through a replay, a file and a reload', async () => {
  const page = await open(AMBER);
  await playAndSave(page, 'amber', 30);
  await act(page, 'resign');
  const cards = await openShelf(page);
  await cards.getByRole('textbox').fill('First light');
  await cards.getByRole('button', { name: 'Replay' }).click();
  await textOf(page, '.timeline').toContain('changed rules');
  const file = String((await exported(page)).bytes);
  expect(JSON.parse(file)).toMatchObject({ scored: true, name: 'First light' });

  const other = await open();
  for (const words of ['is on the shelf, as a guest', 'is already on the shelf']) {
    await drop(other, file);
    await textOf(other, '#messages').toBe(`“First light” ${words}`);
  }
  await other.reload();
  await other.locator('.timeline').waitFor();
  expect(await (await openShelf(other)).getByRole('textbox').inputValue()).toBe('First light');
  await textOf(other, '.shelf li').toContain('changed rules');
});

test('a backup brings runs, lessons and settings to another browser, and a second time changes nothing', async () => {
  const page = await open(worldLink('slate'));
  await act(page, 'resign');
  await follow(page, AMBER);
  await playAndSave(page, 'amber', 12);
  await fromMenu(page, 'Calm');
  await openShelf(page);
  const { path } = await downloadOf(page, 'Back up');

  const other = await open();
  await press(other, 'Sound');
  const cards = await openShelf(other);
  const everything = async () => [await other.evaluate(() => ({ ...localStorage })), await archiveIn(other)];
  const restore = async (words) => {
    const [chooser] = await Promise.all([other.waitForEvent('filechooser'), press(other, 'Restore')]);
    await chooser.setFiles(path);
    await textOf(other, '#messages').toContain(words);
    return everything();
  };
  const restored = await restore('added 2 runs');
  await expect.poll(() => cards.count()).toBe(2);
  expect(await restore('added 0 runs')).toEqual(restored);
  expect(JSON.parse(restored[0]['octave.settings'])).toEqual({ calm: true, sound: true });
  expect(JSON.parse(restored[0]['octave.lessons3']).over).toBe(true);
  await press(other, 'Close');
  await press(other, 'Continue');
  expect(await stateIn(other)).toEqual(await stateIn(page));
});

test('a claim that its moves do not bear out is refused, as is any bad file, and the run is left alone', async () => {
  const honest = onFile(shoveUntil(beginEndless('boast'), 50));
  const page = await open(AMBER);
  await playAndSave(page, 'amber', 5);
  const [state, storage] = [await stateIn(page), await storageIn(page)];
  for (const [content, complaint] of [
    [{ ...honest, snapshot: { ...honest.snapshot, outcome: 'octave' } }, 'the final snapshot differs'],
    [{ ...honest, format: 99 }, 'from a later release'],
    [{ ...honest, quirks: { 0: 'glassy' } }, '"glassy" is not installed'],
    [{ cels: rows({}) }, '"cels" is not a known field'],
    [{ friction: 0.1, fricton: 0.1 }, '"fricton" is not a known field'],
    ['\u0089PNG', 'is not valid JSON'],
  ]) {
    await drop(page, content);
    await textOf(page, '#messages').toContain(complaint);
  }
  await follow(page, `#run=${await pack({ ...honest, actions: [] })}`);
  await textOf(page, '#messages').toContain('the final hash differs');
  expect([await stateIn(page), await storageIn(page)]).toEqual([state, storage]);
});

test('a dropped situation or rules file opens as practice, even as Windows saves it', async () => {
  const page = await open(AMBER);
  await drop(page, { openingThread: 77 });
  await expect.poll(() => stateIn(page)).toMatchObject({ seed: 'amber', thread: 77 });
  const cells = rows({ 2: '0123' });
  await drop(page, `\ufeff${JSON.stringify({ cells }, null, 4).replaceAll('\n', '\r\n')}`);
  await expect.poll(() => stateIn(page)).toMatchObject({ cells });
  await kindOf(page).toBe('practice');
});
