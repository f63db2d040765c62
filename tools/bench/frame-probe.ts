// Runs in Chromium, for the frame suite.
import { TAU } from '../../assets-gen/curves.ts';
import { BANDS, COLUMNS } from '../../components/fixed-geometry.ts';
import { advance, beginRun } from '../../src/run/run.ts';
import { situationFrom } from '../../src/setup/situation.ts';
import { Stage } from '../../src/ui/stage/stage.ts';
import lateGame from '../../tests/situations/scenes/late-game.json';

const WIDTH = 1920;
const HEIGHT = 1080;
/** The baseline's texture has this many texels to a cell, each way. */
const PLAIN_TILE = 24;
const ROUNDS = 12;
const FRAMES_PER_TICK = 30;

export interface FrameCosts {
  /** In milliseconds, each the best of its runs. */
  readonly gather: number;
  /** The gather run again and again, so that its tables never leave the cache. */
  readonly hotGather: number;
  readonly rebuild: number;
  readonly frame: number;
  /** Over all the frames, ticks and passing effects included. */
  readonly medianFrame: number;
  readonly buffers: number;
}

const table = new Uint32Array(WIDTH * HEIGHT);
const out = new Uint32Array(WIDTH * HEIGHT);
const texture = Uint32Array.from({ length: COLUMNS * BANDS * PLAIN_TILE ** 2 }, (_, at) => at);

function rebuild(): void {
  const [across, down] = [COLUMNS * PLAIN_TILE, BANDS * PLAIN_TILE];
  const scale = PLAIN_TILE / Math.log(1.22) / 2;
  for (let y = 0.5 - HEIGHT / 2, at = 0; y < HEIGHT / 2; y++) {
    for (let x = 0.5 - WIDTH / 2; x < WIDTH / 2; x++) {
      const line = ((Math.log(x * x + y * y) * scale + down) | 0) % down;
      table[at++] = line * across + (((Math.atan2(y, x) / TAU + 0.5) * across) | 0);
    }
  }
}

function gather(): void {
  for (let at = 0; at < out.length; at++) out[at] = texture[table[at]];
}

function timed(work: () => void): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Counts the buffers, typed arrays, views and images that `work` makes. */
export function buffersMadeBy(work: () => void): number {
  let made = 0;
  const counting: ProxyHandler<new () => object> = {
    construct: (target, args) => ++made && Reflect.construct(target, args),
    apply: (target, self, args) => ++made && Reflect.apply(target, self, args),
  };
  const typed = Object.getPrototypeOf(Int8Array.prototype);
  const makers = [
    ...Object.getOwnPropertyNames(globalThis)
      .filter((name) => /^\w+\d+\w*Array$|^ArrayBuffer$|^ImageData$/.test(name))
      .map((name) => [globalThis, name]),
    ...['slice', 'subarray', 'map'].map((name) => [typed, name]),
  ].map(([owner, name]) => [owner, name, owner[name]]);
  for (const [owner, name, maker] of makers) owner[name] = new Proxy(maker, counting);
  work();
  for (const [owner, name, maker] of makers) owner[name] = maker;
  return made;
}

/** A late game that is being zoomed, turned and torn, on a canvas that fills the window. */
function lateGameStage(): { stage: Stage; step(): void } {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  canvas.style.cssText = 'position: fixed; inset: 0; width: 100%; height: 100%';
  const run = beginRun(situationFrom({ ...lateGame, spin: [0.03, 0, 0.04, 0.02, 0, 0.03, 0] }));
  const stage = new Stage(canvas);
  stage.show(run.world);
  let frames = 0;
  function step(): void {
    if (frames++ % FRAMES_PER_TICK === 0) {
      advance(run);
      stage.notice(run.world.news, 0.5);
    }
    // Slow enough that the flash guard switches no effect off.
    stage.zoomBy(0.003);
    stage.animate(1 / 60, true);
    stage.signals.glitch = 1;
  }
  return { stage, step };
}

export async function measureFrame(): Promise<FrameCosts> {
  const { stage, step } = lateGameStage();
  const [rebuilds, gathers, frames]: number[][] = [[], [], []];
  // The three take turns, so that a busy spell of the machine slows them all.
  for (let round = 0; round < ROUNDS; round++) {
    rebuilds.push(timed(rebuild));
    for (let frame = 0; frame < FRAMES_PER_TICK / 2; frame++) {
      gathers.push(timed(gather));
      step();
      frames.push(timed(() => stage.draw()));
    }
    await new Promise(requestAnimationFrame);
  }
  const buffers = buffersMadeBy(() => {
    for (let frame = 0; frame < 2 * FRAMES_PER_TICK; frame++) {
      step();
      stage.frame(0, true);
    }
  });
  frames.sort((a, b) => a - b);
  return {
    gather: Math.min(...gathers),
    hotGather: Math.min(...gathers.map(() => timed(gather))),
    rebuild: Math.min(...rebuilds),
    frame: frames[0],
    medianFrame: frames[frames.length >> 1],
    buffers,
  };
}
