import '../../src/modes/modes.ts';
import { expect, test } from 'vitest';
import { etudeNamed } from '../../src/modes/etudes/etudes.ts';
import { Workbench } from '../../src/ui/screens/editor/workbench.ts';
import { fakeBrowser } from './saves/browser.ts';

const SOLVED = etudeNamed('two-cups', 'test').situation;

function bench() {
  const { drafts } = fakeBrowser().openTab().saves;
  return { drafts, editor: new Workbench(drafts, drafts.create(SOLVED)) };
}

test.each([
  ['cells', { cells: SOLVED.cells.with(0, `0${SOLVED.cells[0].slice(1)}`) }],
  ['thread', { thread: 77 }],
  ['limit', { limit: 3 }],
  ['goal', { goal: { reach: [{ of: 'fed', least: 9 }] } }],
  ['rules', { rules: { ...SOLVED.rules, weaveCost: 9 } }],
  ['quirks', { quirks: { 1: 'heavy' } }],
])('a change to the %s drops the par and the solution, and Undo brings them back', (_, change) => {
  const { editor, drafts } = bench();
  editor.edit(change);
  expect([editor.draft.value.par, editor.draft.value.solution]).toEqual([undefined, undefined]);
  editor.undo();
  expect(drafts.list.value.map(({ situation }) => situation)).toEqual([SOLVED]);
});

test('a change of words keeps the par and the solution', () => {
  const { editor } = bench();
  editor.edit({ title: 'Mine', hint: 'Look up.' });
  expect(editor.draft.value).toMatchObject({ title: 'Mine', par: SOLVED.par, solution: SOLVED.solution });
});

test.each([true, false])('clouds come back after the weather has been %s', (weather) => {
  const { editor } = bench();
  editor.setWeather(weather);
  expect(editor.draft.value.cells).not.toEqual(SOLVED.cells);
  editor.setWeather('clouds');
  expect(editor.draft.value.cells).toEqual(SOLVED.cells);
});

test('a malformed change is refused, and leaves nothing to undo', () => {
  const { editor } = bench();
  expect(() => editor.edit({ thread: -1 })).toThrow('thread');
  expect([editor.draft.value, editor.earlier.value]).toEqual([SOLVED, []]);
});
