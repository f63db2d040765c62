import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { pack, unpack } from '../../../src/engine/files/packed.ts';
import { recordingFrom, recordingOf, resume } from '../../../src/engine/files/recording.ts';
import { playBack, replay, transcriptOf } from '../../../src/engine/files/replay.ts';
import { indexReplay, seek } from '../../../src/engine/files/seekable.ts';
import { advance, beginRun, play } from '../../../src/engine/run/run.ts';
import { stateOf } from '../../../src/engine/run/state.ts';
import { board } from '../../support/board.ts';
import { anyMoves, playMoves } from '../../support/moves.ts';
import { beginEndless, onFile, shoveUntil } from './recording-runs.ts';

function seekableOf(transcript) {
  const indexing = indexReplay(transcript);
  let step = indexing.next();
  while (!step.done) step = indexing.next();
  return step.value;
}

test('saving and loading at any points of any moves changes nothing', () => {
  fc.assert(
    fc.property(fc.nat(), anyMoves, fc.infiniteStream(fc.boolean()), (seed, moves, reloads) => {
      const reloaded = (run) => (reloads.next().value ? resume(recordingFrom(onFile(run))) : run);
      let broken = beginEndless(seed);
      for (const [wait, action] of moves) {
        advance(broken, wait);
        broken = reloaded(broken);
        play(broken, action);
        broken = reloaded(broken);
      }
      expect(onFile(broken)).toEqual(onFile(playMoves(beginEndless(seed), moves)));
    }),
    { seed: 1, numRuns: 5 },
  );
});

test('a seek gives the run as it stood at that tick, and a link the whole of it', async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(), anyMoves, fc.nat(), async (seed, moves, pick) => {
      const whole = playMoves(shoveUntil(beginEndless(seed), 120), moves);
      const transcript = await unpack(await pack(recordingOf(whole)));
      const seekable = seekableOf(transcript);
      expect(onFile(seek(seekable, seekable.lastTick))).toEqual(onFile(whole));

      const slow = beginRun(transcript.setup);
      const ticks = [0, 99, 100, 101, pick % seekable.lastTick];
      for (const tick of playBack(slow, transcript)) {
        if (ticks.includes(tick)) expect(onFile(seek(seekable, tick))).toEqual(onFile(slow));
      }
    }),
    { seed: 2, numRuns: 5 },
  );
});

test('a board with moves of its own is saved, replayed and sought like any run', () => {
  const actions = [0, 100, 130].map((tick) => [tick, 'shove', 1, 1]);
  const run = shoveUntil(board({ 3: '0000@0000' }, { actions }), 120);
  const resumed = shoveUntil(resume(recordingFrom(onFile(run))), 150);
  const recording = recordingFrom(onFile(shoveUntil(run, 150)));
  for (const same of [resumed, replay(recording), seek(seekableOf(transcriptOf(recording)), 150)]) {
    expect(stateOf(same)).toEqual(stateOf(run));
  }
});

test('a seekable replay counts every storm, eye and ring once', () => {
  const ring = '0'.repeat(48);
  const run = board({ 2: ring, 4: '0' }, { charge: 1, weather: true });
  const counted = { storm: 0, eye: 0, ring: 0 };
  for (let done = 0; done < 500; done++) {
    advance(run);
    for (const { kind } of run.world.news) if (kind in counted) counted[kind]++;
  }
  const { spans } = seekableOf(transcriptOf(recordingOf(run)));
  for (const [kind, count] of Object.entries(counted)) {
    expect(count).toBeGreaterThan(0);
    expect(spans.reduce((sum, span) => sum + span[kind], 0)).toBe(count);
  }
  expect(spans.at(-1)).toMatchObject({ tick: 500, thread: run.world.Tunnel.thread });
});

describe('an altered recording', () => {
  const honest = onFile(shoveUntil(beginEndless('honest'), 350));
  const moveAt = (tick) => honest.actions.findIndex(([made]) => made === tick);
  const swap = (list, a, b) => list.splice(a, 1, ...list.splice(b, 1, list[a]));
  const altered = (alter) => {
    const copy = structuredClone(honest);
    alter(copy);
    return copy;
  };

  test.each([
    ['a move changed', (run) => (run.actions[moveAt(155)][3] = -1), 200, 100, 'moves are not those'],
    ['a move dropped', (run) => run.actions.splice(moveAt(255), 1), 300, 200, 'moves are not those'],
    ['two moves swapped to no effect', (run) => swap(run.actions, 0, 1), 100, null, 'moves are not those'],
    ['the last two swapped', (run) => swap(run.actions, moveAt(345), moveAt(345) + 1), 350, 300, 'seal'],
    ['the last move dropped', (run) => run.actions.pop(), 350, 300, 'final hash'],
    ['a move out of order', (run) => run.actions.push([123, 'shove', 0, 1]), 123, 100, 'out of order'],
    ['a move after the end', (run) => run.actions.push([351, 'shove', 0, 1]), 350, 300, 'after the end'],
    ['a move that is refused', (run) => run.actions.splice(2, 0, [7, 'lens']), 7, null, 'refuse'],
    ['an early ending', (run) => run.actions.splice(2, 0, [7, 'resign']), 7, null, 'game ends here'],
    ['a changed check', (run) => (run.checks[1][1] = '0'.repeat(16)), 200, 100, 'another world'],
    ['a dropped check', (run) => run.checks.splice(1, 1), 200, 100, 'check is missing'],
    ['an added check', (run) => run.checks.push(run.checks[0]), 350, 300, 'check comes after'],
    ['a changed snapshot', (run) => run.snapshot.thread++, 350, 300, 'final snapshot'],
    ['a changed tally', (run) => run.tally.vortexBirths++, 350, 300, 'final tally'],
    ['a changed rule', (run) => (run.rules.friction /= 2), 100, null, 'another world'],
    ['a changed seed', (run) => (run.seed = 'other'), 100, null, 'another world'],
  ])('%s is a desync at its tick, and will not resume', (_, alter, tick, agreed, cause) => {
    const recording = recordingFrom(altered(alter));
    const desync = { name: 'Desync', tick, agreed, message: expect.stringContaining(cause) };
    expect(() => replay(recording)).toThrow(expect.objectContaining(desync));
    expect(() => resume(recording)).toThrow('has changed since it was saved');
  });
});
