import { query } from 'bitecs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { recordingFrom, recordingOf, resume } from '../../../src/engine/files/recording.ts';
import { replay } from '../../../src/engine/files/replay.ts';
import { advance, beginRun, play } from '../../../src/engine/run/run.ts';
import { stateOf } from '../../../src/engine/run/state.ts';
import { setupFrom } from '../../../src/engine/setup/setup.ts';
import { copyInto, copyOf } from '../../../src/engine/snapshot/copy.ts';
import { hashOf, restore, snapshotOf } from '../../../src/engine/snapshot/snapshot.ts';
import { tick } from '../../../systems/tick.ts';
import { anyMoves, playMoves } from '../../support/moves.ts';

const rich = { openingThread: 200, dissolutionWeave: 0 };
const begin = (seed) => beginRun(setupFrom({ seed: String(seed), edition: 1, rules: rich }));

test('a second world and stray queries leave a run alone', () => {
  fc.assert(
    fc.property(fc.nat(), anyMoves, (seed, moves) => {
      const [run, other] = [begin(seed), begin(seed + 1)];
      playMoves(run, moves, () => {
        advance(other, 3);
        query(run.world, [run.world.Watcher, run.world.Vortex]);
      });
      expect(stateOf(run)).toEqual(stateOf(playMoves(begin(seed), moves)));
    }),
    { seed: 1, numRuns: 6 },
  );
});

test('export, import and continue is the unbroken run, and so is its replay', () => {
  fc.assert(
    fc.property(fc.nat(), anyMoves, anyMoves, (seed, first, rest) => {
      const unbroken = playMoves(begin(seed), first);
      const imported = resume(recordingFrom(JSON.parse(JSON.stringify(recordingOf(unbroken)))));
      const recording = recordingOf(playMoves(imported, rest));
      expect(recording).toEqual(recordingOf(playMoves(unbroken, rest)));
      expect(stateOf(replay(recording))).toEqual(stateOf(unbroken));
    }),
    { seed: 2, numRuns: 6 },
  );
});

test('entity ids that were used before do not show, after a load or in a copy', () => {
  const [run, used] = [begin('eyes'), begin('eyes')];
  const copy = copyOf(run.world);
  const seen = [];
  for (let done = 0; done < 600; done++) {
    advance(run);
    seen.push(...run.world.news.map(({ kind }) => kind));
  }
  expect(seen).toEqual(expect.arrayContaining(['eye', 'blink', 'storm', 'spent']));
  play(used, ['shove', 2, 1]);
  advance(used, 333);
  for (let done = 0; done < 222; done++) tick(copy);
  restore(used.world, snapshotOf(run.world));
  copyInto(copy, run.world);
  for (let done = 0; done < 200; done++) for (const world of [run.world, used.world, copy]) tick(world);
  expect([hashOf(used.world), hashOf(copy)]).toEqual([hashOf(run.world), hashOf(run.world)]);
});

test('the hash tells apart worlds that look the same but will not stay so', () => {
  const hashes = [{}, { rules: { friction: 0.06 } }, { quirks: {} }].map((options) =>
    hashOf(beginRun(setupFrom({ seed: 'twin', edition: 1, ...options })).world),
  );
  const drawn = beginRun(setupFrom({ seed: 'twin', edition: 1 })).world;
  drawn.Tunnel.random++;
  expect(new Set([...hashes, hashOf(drawn)]).size).toBe(4);
});
