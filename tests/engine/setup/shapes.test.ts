import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chainsThrough } from '../../../components/chain.ts';
import { ALIGNMENTS, cellAt, perBand } from '../../../components/geometry.ts';
import { momentum } from '../../../components/momentum.ts';
import { inward, outward } from '../../../components/topology.ts';
import { cells } from '../../../components/world.ts';
import { pack, unpack } from '../../../src/engine/files/packed.ts';
import { recordingFrom, recordingOf, resume } from '../../../src/engine/files/recording.ts';
import { replay } from '../../../src/engine/files/replay.ts';
import { advance, beginRun } from '../../../src/engine/run/run.ts';
import { stateOf } from '../../../src/engine/run/state.ts';
import { layRows } from '../../../src/engine/setup/cell-text.ts';
import { setupFrom } from '../../../src/engine/setup/setup.ts';
import { shapeFrom } from '../../../src/engine/setup/shape.ts';
import * as library from '../../../src/index.ts';
import { anyMovesIn, anyShape, playMoves } from '../../support/moves.ts';

const anyWorld = fc.record({ seed: fc.nat(), shape: anyShape, edition: fc.constantFrom(1, 2) });
const anyGame = anyWorld.chain((options) => fc.tuple(fc.constant(options), anyMovesIn(options.shape)));
const begin = (options, rules = {}) =>
  beginRun(setupFrom({ ...options, rules: { openingThread: 200, dissolutionWeave: 0, ...rules } }));

test('weave alone spans every band and never closes, and one storm closes it', () => {
  fc.assert(
    fc.property(anyWorld, fc.nat(), (options, pick) => {
      const { world } = begin(options);
      const { bands, columns } = options.shape;
      const top = pick % bands;
      const rows = [];
      for (let step = 0, alignment = pick % ALIGNMENTS; step < bands; step++) {
        const band = (top + step) % bands;
        rows[band] = String(alignment).repeat(columns);
        alignment = (alignment + world.Band.offset[band]) % ALIGNMENTS;
      }
      world.Band.spin.fill(0);
      const chainOf = (laid) => {
        layRows(world, laid);
        return chainsThrough(world, cells(world));
      };
      expect(chainOf(rows)).toMatchObject([{ reach: bands, closed: false }]);
      expect(chainOf(rows.with(top, `@${rows[top].slice(1)}`))).toMatchObject([{ closed: true }]);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('a lap inward comes home turned by the seam, and outward undoes inward', () => {
  fc.assert(
    fc.property(anyWorld, (options) => {
      const { world } = begin(options);
      const lap = perBand(world, () => 0).reduce((cell) => inward(world, cell), cellAt(world, 0, 5));
      expect(lap).toBe(cellAt(world, 0, 5 + options.shape.torsion));
      expect(cells(world).map((cell) => outward(world, inward(world, cell)))).toEqual(cells(world));
    }),
    { seed: 2, numRuns: 20 },
  );
});

test('weather conserves momentum', () => {
  fc.assert(
    fc.property(anyWorld, (options) => {
      const run = begin(options, { vortexSpin: 0 });
      const [start, matter] = [momentum(run.world), run.world.Band.matter.join()];
      advance(run, 200);
      expect(run.world.Band.matter.join()).not.toBe(matter);
      expect(momentum(run.world)).toBeCloseTo(start, 9);
    }),
    { seed: 3, numRuns: 12 },
  );
});

test('a resumed run is the unbroken one, and so are its replay and its link', async () => {
  await fc.assert(
    fc.asyncProperty(anyGame, async ([options, moves]) => {
      const unbroken = playMoves(begin(options), moves);
      const resumed = resume(recordingFrom(JSON.parse(JSON.stringify(recordingOf(unbroken)))));
      const recording = recordingOf(playMoves(resumed, moves));
      expect(recording).toEqual(recordingOf(playMoves(unbroken, moves)));
      expect(stateOf(replay(recording))).toEqual(stateOf(unbroken));
      expect((await unpack(await pack(recording))).setup).toEqual(unbroken.setup);
    }),
    { seed: 4, numRuns: 8 },
  );
});

test('worlds of different shapes run side by side', () => {
  fc.assert(
    fc.property(anyGame, anyWorld, ([options, moves], others) => {
      const other = begin(others);
      const shared = playMoves(begin(options), moves, () => advance(other));
      expect(stateOf(shared)).toEqual(stateOf(playMoves(begin(options), moves)));
    }),
    { seed: 5, numRuns: 6 },
  );
});

test('the state’s lists follow the shape, and the hash tells torsions apart', () => {
  const shape = { bands: 5, columns: 32, torsion: 1 };
  const state = stateOf(begin({ seed: 'x', shape }));
  expect(state).toMatchObject({ shape, rings: [0, 0, 0, 0, 0] });
  expect(state.cells.map((row) => row.length)).toEqual([32, 32, 32, 32, 32]);
  expect(stateOf(begin({ seed: 'x', shape: { ...shape, torsion: 2 } })).hash).not.toBe(state.hash);
});

test.each([
  ['3x24', undefined, '"bands" must be a whole number from 4 to 11, not 3'],
  ['12x48', undefined, '"bands" must be a whole number from 4 to 11, not 12'],
  ['5x33', undefined, '"columns" must be an even number from 24 to 64, not 33'],
  ['5x66', undefined, '"columns" must be an even number from 24 to 64, not 66'],
  ['five', undefined, 'the shape "five" must be bands by columns, like 5x32'],
  [undefined, '0', '"torsion" must be a whole number from 1 to 7, not 0'],
  [undefined, '8', '"torsion" must be a whole number from 1 to 7, not 8'],
  [undefined, 'a', '"torsion" must be a whole number from 1 to 7, not "a"'],
])('the shape %s with torsion %s gets one line', (size, torsion, line) => {
  expect(() => shapeFrom(size, torsion, 'link')).toThrow(new library.BadInput(`link: ${line}`));
});

test.each(['5x32', '5X32', '5×32', ' 5 x 32 '])('%j is a shape as people type it', (size) => {
  expect(shapeFrom(size, undefined, 'link')).toEqual({ bands: 5, columns: 32, torsion: 3 });
});

test('a move is held to its own world’s shape and edition', () => {
  const small = library.beginRun({ seed: 'x', edition: 2, shape: { bands: 4, columns: 24 } });
  const spin = small.world.Band.spin[3];
  expect(library.play(small, ['shove', 3, 3 * 0.2])).toBeNull();
  expect(small.log).toEqual([[0, 'shove', 3, 0.6]]);
  expect(small.world.Band.spin[3] - spin).toBeCloseTo(0.6 * small.world.Band.laws[3].shoveSpin);
  for (const move of [
    ['shove', 4, 1],
    ['lens', 0, 24],
    ['shove', 0, 0.5],
    ['shove', 0, 0],
    ['shove', 0, 1.2],
  ]) {
    expect(() => library.play(small, move)).toThrow(library.BadInput);
  }
  expect(() => library.play(library.beginRun({ seed: 'x', edition: 1 }), ['shove', 0, 0.4])).toThrow(
    library.BadInput,
  );
});
