// What it costs to save, load, replay and seek, and how that grows with the run.
import { BadInput } from '../../components/bad-input.ts';
import { recordingFrom, recordingOf, resume } from '../../src/engine/files/recording.ts';
import { transcriptOf } from '../../src/engine/files/replay.ts';
import { indexReplay, type SeekableReplay, seek } from '../../src/engine/files/seekable.ts';
import { parseJson } from '../../src/engine/input/json.ts';
import { advance, beginRun, play, type Run } from '../../src/engine/run/run.ts';
import { ACTION_LIMIT } from '../../src/engine/setup/action.ts';
import { setupFrom } from '../../src/engine/setup/setup.ts';
import type { Figure } from './measure.ts';

/** At two ticks a second. */
export const HOUR = 7200;
const LONGER = 10;
/** Linear growth gives `LONGER`, and quadratic its square. */
const GROWTH_BAR = 1.5 * LONGER;
const SEEK_BAR = 0.05;

/** A move every tick, which is more than a player makes. */
export function busyRun(ticks: number): Run {
  const run = beginRun(
    setupFrom({ seed: 'load', edition: 1, rules: { dissolutionWeave: 0, holdTicks: 1000 } }),
  );
  for (let tick = 0; tick < ticks; tick++) {
    play(run, ['shove', (tick >> 1) % run.world.shape.bands, tick % 2 ? 1 : -1]);
    advance(run);
  }
  return run;
}

function bestMs(tries: number, work: () => unknown): number {
  let best = Number.POSITIVE_INFINITY;
  for (let tried = 0; tried < tries; tried++) {
    const start = performance.now();
    work();
    best = Math.min(best, performance.now() - start);
  }
  return best;
}

function seekableOf(run: Run): SeekableReplay {
  const indexing = indexReplay(transcriptOf(recordingOf(run)));
  for (;;) {
    const step = indexing.next();
    if (step.done) return step.value;
  }
}

function load(text: string): Run {
  return resume(recordingFrom(parseJson(text, 'run')));
}

function growth(name: string, [short, long]: number[]): Figure {
  const value = `${short.toFixed(1)} ms, ${long.toFixed(1)} ms: ${(long / short).toFixed(1)}×`;
  return {
    name: `${name}, 1 and ${LONGER} hours`,
    value,
    bar: `≤ ${GROWTH_BAR}×`,
    met: long / short <= GROWTH_BAR,
  };
}

/** The slowest seeks are to the tick just before a keyframe. */
function seeking(run: Run, replayMs: number): Figure {
  const seekable = seekableOf(run);
  const ticks = seekable.keyframes.slice(1).map(({ snapshot }) => snapshot.tick - 1);
  const worst = Math.max(...ticks.map((tick) => bestMs(3, () => seek(seekable, tick))));
  return {
    name: 'slowest seek in 1 hour',
    value: `${worst.toFixed(1)} ms: ${(worst / replayMs).toFixed(3)} of a replay`,
    bar: `≤ ${SEEK_BAR}`,
    met: worst / replayMs <= SEEK_BAR,
  };
}

function refusing(run: Run): Figure {
  const [full, over] = [ACTION_LIMIT, ACTION_LIMIT + 1].map((count) =>
    JSON.stringify(recordingOf({ ...run, log: Array(count).fill([0, 'shove', 0, 1]) })),
  );
  const loadMs = bestMs(3, () => load(full));
  const refuseMs = bestMs(3, () => {
    try {
      load(over);
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
    }
  });
  return {
    name: 'load at the limit on actions, refuse one more',
    value: `${loadMs.toFixed(0)} ms, ${refuseMs.toFixed(0)} ms`,
    bar: 'refusal under half',
    met: refuseMs < loadMs / 2,
  };
}

export async function measure(): Promise<Figure[]> {
  const runs = [HOUR, LONGER * HOUR].map(busyRun);
  const save = (run: Run): string => JSON.stringify(recordingOf(run));
  const texts = runs.map(save);
  const saves = runs.map((run) => bestMs(15, () => save(run)));
  const loads = texts.map((text) => bestMs(15, () => load(text)));
  const replays = runs.map((run) => bestMs(2, () => seekableOf(run)));
  return [
    {
      name: `file, 1 and ${LONGER} hours`,
      value: texts.map(({ length }) => `${Math.round(length / 1024)} KB`).join(', '),
    },
    growth('save', saves),
    growth('load', loads),
    growth('replay', replays),
    seeking(runs[0], replays[0]),
    refusing(runs[0]),
  ];
}
