import { expect, test } from 'vitest';
import { backupIn, fakeBrowser, importIn } from './browser.ts';

const puzzle = (title) => ({ title, cells: [] });
const titlesIn = ({ saves }) => saves.drafts.list.value.map(({ situation }) => situation.title).sort();

test('two tabs that edit one draft keep both versions, and each goes on with its own', () => {
  const browser = fakeBrowser();
  const [first, second] = [browser.openTab(), browser.openTab()].map(({ saves }) => saves.drafts);
  const base = first.create(puzzle('base'));
  const [left, right] = [first.update(base, puzzle('left')), second.update(base, puzzle('right'))];
  first.update(left, puzzle('left again'));
  second.update(right, puzzle('right again'));
  expect(titlesIn(browser.openTab())).toEqual(['left again', 'right again']);
});

test('a backup’s drafts join those here, once, and a deleted one returns only by a restore', async () => {
  const tab = fakeBrowser().openTab();
  const { drafts } = tab.saves;
  const [edited, deleted] = ['edited', 'deleted', 'same'].map((title) => drafts.create(puzzle(title)));
  const file = await backupIn(tab);
  drafts.update(edited, puzzle('edited since'));
  drafts.delete(deleted.id);
  expect(drafts.update(deleted, puzzle('too late'))).toBeUndefined();
  expect(titlesIn(tab)).toEqual(['edited since', 'same']);
  for (const _ of [1, 2]) {
    await importIn(tab, file);
    expect(titlesIn(tab)).toEqual(['deleted', 'edited', 'edited since', 'same']);
  }
});

test('the second release’s draft joins the list once, even if storage refuses it at first', () => {
  const browser = fakeBrowser({
    'octave.editor': JSON.stringify({ draft: puzzle('old'), savedAt: 1 }),
    'octave.draft.damaged': '{"situ',
  });
  for (const room of [0, Infinity, Infinity]) {
    browser.room = room;
    expect(titlesIn(browser.openTab())).toEqual(['old']);
  }
  const { drafts } = browser.openTab().saves;
  drafts.delete(drafts.list.value[0].id);
  expect(titlesIn(browser.openTab())).toEqual([]);
});
