import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { unpack } from '../../../src/engine/files/packed.ts';
import { recordingFrom, resume } from '../../../src/engine/files/recording.ts';
import { replay } from '../../../src/engine/files/replay.ts';
import { advance } from '../../../src/engine/run/run.ts';
import { stateOf } from '../../../src/engine/run/state.ts';
import { setupOf } from '../../../src/engine/setup/setup.ts';
import { routeFrom } from '../../../src/ui/browser/link.ts';

// These files stand for the ones that players hold. If a test here fails, mend the game and leave the files alone.
const fixture = (name) => readFileSync(`tests/fixtures/${name}`, 'utf8');
const recording = recordingFrom(JSON.parse(fixture('format-1.json')));

test('a run of format 1, with quirks and every spend, replays and resumes to one future', () => {
  expect(new Set(recording.actions.map(([, verb]) => verb))).toEqual(
    new Set(['weave', 'comb', 'shove', 'lens']),
  );
  const [replayed, resumed] = [replay(recording), resume(recording)];
  expect(Object.keys(stateOf(replayed).quirks)).toHaveLength(3);
  for (const run of [replayed, resumed]) advance(run, 100);
  expect(stateOf(resumed)).toEqual(stateOf(replayed));
});

test('a link of format 1 holds the same run', async () => {
  expect(await unpack(routeFrom(fixture('format-1-link.txt').trim()).value)).toEqual({
    setup: setupOf(recording),
    bends: {},
    actions: recording.actions,
    lastTick: recording.snapshot.tick,
    claims: { hash: recording.hash },
  });
});
