import '../../../src/modes/modes.ts';
import { expect, test } from 'vitest';
import { beginRun } from '../../../src/engine/run/run.ts';
import { stateOf } from '../../../src/engine/run/state.ts';
import { setupFrom } from '../../../src/engine/setup/setup.ts';
import { ETUDES } from '../../../src/modes/etudes/etudes.ts';
import { blankDraft, painted, withWeather } from '../../../src/modes/puzzle/draft.ts';
import { situationAt } from '../../../src/modes/puzzle/position.ts';
import { situationFrom } from '../../../src/modes/puzzle/situation.ts';
import { letPlay } from '../../../src/players/bots/bot.ts';
import { botNamed } from '../../../src/players/bots/bots.ts';
import { winsWith } from '../../../src/study/etudes/verify.ts';

const BLANK = blankDraft({ bands: 4, columns: 24, torsion: 3 }, 2);
const shown = (draft) => stateOf(beginRun(situationFrom(draft)));

test('paint replaces all that a cell held, and nothing of its neighbours', () => {
  const row = { ...BLANK, cells: BLANK.cells.with(1, '333'.padEnd(24, '.')), charges: [[1, 0, 0.8, 3]] };
  const stormy = painted(row, [1, 1], { symbol: '@', charge: 0.5, chirality: -1 });
  expect(shown(stormy).charge[1].slice(0, 3)).toEqual([0.8, 0.5, 0.8]);
  const wiped = painted(stormy, [1, 1], { symbol: '.' });
  expect([shown(wiped).cells[1].slice(0, 3), shown(wiped).charge[1][1], wiped.vortices]).toEqual([
    '3.3',
    0,
    [],
  ]);
});

test('an eye and the Lens come off where they are painted twice', () => {
  const once = painted(painted(BLANK, [1, 2], 'eye'), [2, 9], 'lens');
  expect(shown(once)).toMatchObject({ watchers: [[1, 2]], lens: [2, 9] });
  expect(shown(painted(painted(once, [1, 2], 'eye'), [2, 9], 'lens'))).toMatchObject({
    watchers: [],
    lens: null,
  });
});

test('a cloud brings its weather, and goes with it', () => {
  const cloudy = painted(withWeather(BLANK, false), [0, 0], { symbol: 'c' });
  expect(shown(cloudy).charge[0][0]).toBeGreaterThan(0.29);
  expect(shown(withWeather(cloudy, true)).charge[0][0]).toBe(0);
});

test('a position taken from a real game is that position', () => {
  const run = beginRun(setupFrom({ seed: 'taken', edition: 2 }));
  letPlay(botNamed('weaver'), run, 70);
  const taken = beginRun(situationFrom(JSON.parse(JSON.stringify(situationAt(run)))));
  const { cells, thread, quirks, offsets, watchers, charge, spin } = stateOf(run);
  const near = (values) => values.map((value) => expect.closeTo(value, 3));
  expect(stateOf(taken)).toMatchObject({
    cells,
    thread,
    quirks,
    offsets,
    watchers,
    spin: near(spin),
    charge: charge.map(near),
  });
});

test('an étude taken into the editor keeps its solution', () => {
  for (const { id, situation } of ETUDES) {
    const { setup, world } = beginRun(situationFrom(situation));
    const { puzzle } = setup.board;
    expect(
      winsWith(situationFrom({ ...puzzle, ...situationAt({ setup, world }) }), puzzle.solution),
      id,
    ).toBe(true);
  }
});
