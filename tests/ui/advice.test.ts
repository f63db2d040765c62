import '../../src/modes/modes.ts';
import { expect, test } from 'vitest';
import { placeOf } from '../../components/geometry.ts';
import { advance, beginRun } from '../../src/engine/run/run.ts';
import { situationFrom } from '../../src/modes/puzzle/situation.ts';
import { adviceFor, aimOf, perilOf } from '../../src/players/hints/advice.ts';
import { arrowsOf } from '../../src/ui/board/band-labels.tsx';
import { rimOf } from '../../src/ui/board/paths.ts';
import { follow } from '../../tools/bench/advice-follower.ts';

const shape = { bands: 4, columns: 24, torsion: 3 };
const RING = '0'.repeat(24);

function runOf(rows, more = {}) {
  const cells = rows.map((row) => row.padEnd(shape.columns, '.'));
  const board = { cells, offsets: [0, 0, 0, 3], charge: 0.45, thread: 60, ...more };
  return beginRun(situationFrom({ edition: 2, shape, rules: { weather: false }, ...board }));
}

function adviceOn(rows, more) {
  const { world } = runOf(rows, more);
  const { cells, ...rest } = adviceFor(world);
  return { ...rest, places: cells.map((cell) => placeOf(world, cell)) };
}

test('it begins by carrying on the row on the seam’s band', () => {
  const { kind, tool, places } = adviceOn(['', '', '', '000000000']);
  expect([kind, tool, places[0], places.length]).toEqual(['roof', 'weave', [3, 9], 6]);
});

test('stray weave in the way is to be combed, and an eye to be closed', () => {
  expect(adviceOn(['', '', '', '00000000044'])).toMatchObject({
    tool: 'comb',
    places: [
      [3, 9],
      [3, 10],
    ],
  });
  expect(adviceOn(['', '', '', '000000000'], { watchers: [[3, 10]] })).toMatchObject({
    kind: 'eye',
    places: [[3, 10]],
  });
});

test('a slipping border names the band that is out of step', () => {
  const found = adviceOn(['', '', '000000000', RING], { spin: [0, 0, 0.4, 0] });
  expect(found).toMatchObject({ tool: 'shove', text: expect.stringContaining('Band 2 is slipping') });
});

test('a band that already sings is never said to need a voice', () => {
  const rows = ['00000000', '.......00000000', '..............00000000', RING];
  expect(adviceOn(rows).text).not.toContain('a voice');
});

test('arrows count the fifths of a shove by which a band is out of step', () => {
  const { world } = runOf(['', '', '', RING], { spin: [0.3, 0.1, 0.3, 2] });
  expect(arrowsOf(world)).toEqual([0, -2, 0, 5]);
});

test('a closed chain is left alone, but for a band that lacks its voice', () => {
  const rows = (second) => ['....00000000', second, '.........00000000', '........@00000000'];
  const adviceWith = (second) => adviceOn(rows(second), { thread: 0 });
  expect(adviceWith('......00000000')).toMatchObject({
    text: expect.stringContaining('is closed'),
    places: [],
  });
  expect(adviceWith('......00000').text).toContain('Band 1 needs 8 like cells');
});

test('it never asks for a move that there is no thread for', () => {
  expect(adviceOn(['', '', '', '000000000'], { thread: 1 })).toMatchObject({ kind: 'poor', tool: undefined });
});

test('with no thread and nothing that earns, it says that the game is stuck', () => {
  expect(adviceOn(['', '', '00000', '00000'], { thread: 1 }).kind).toBe('stuck');
});

test('dissolution says how much weave is missing, and how long there is', () => {
  const run = runOf(['', '', '', '00000']);
  expect(perilOf(run.world)).toBeUndefined();
  advance(run, 3);
  expect(perilOf(run.world).text).toBe('Dissolving! Weave 3 cells within 12 ticks');
});

test('doing only what the line says wins most small tunnels, and doing nothing wins none', () => {
  const wins = (advise, count) =>
    Array.from({ length: count }, (_, seed) => follow({ seed: `advice ${seed}`, shape }, 400, advise)).filter(
      ({ outcome }) => outcome === 'octave',
    ).length;
  expect(wins(adviceFor, 8)).toBeGreaterThan(4);
  expect(wins(aimOf, 2)).toBe(0);
});

test('cells side by side have one rim', () => {
  const square = (x) => [
    [x, 0],
    [x + 10, 0],
    [x + 10, 10],
    [x, 10],
  ];
  const edges = (...lefts) => rimOf(lefts.map(square)).match(/M/g).length;
  expect([edges(0), edges(0, 10, 20), edges(0, 50)]).toEqual([4, 8, 8]);
});
