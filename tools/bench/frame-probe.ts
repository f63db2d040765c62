// Runs in Chromium, for the frame suite.
import { TAU } from '../../assets-gen/curves.ts';
import { STANDARD_SHAPE } from '../../components/geometry.ts';
import { advance, beginRun } from '../../src/engine/run/run.ts';
import { situationFrom } from '../../src/modes/puzzle/situation.ts';
import { median } from '../../src/study/statistics.ts';
import { Stage } from '../../src/ui/stage/stage.ts';
import lateGame from '../../tests/situations/scenes/late-game.json';

const WIDTH = 1920;
const HEIGHT = 1080;
/** The baseline's texture has this many texels to a cell, each way. */
const PLAIN_TILE = 24;
const ROUNDS = 24;
const FRAMES_PER_ROUND = 15;
const FRAMES_PER_TICK = 30;

export interface FrameCosts {
  /** Medians, in milliseconds by the wall clock. Frames include their ticks' passing effects. */
  readonly gather: number;

  readonly frame: number;
  readonly buffers: number;
}

const [ACROSS, DOWN] = [STANDARD_SHAPE.columns * PLAIN_TILE, STANDARD_SHAPE.bands * PLAIN_TILE];
const table = new Uint32Array(WIDTH * HEIGHT);
const out = new Uint32Array(WIDTH * HEIGHT);
const texture = Uint32Array.from({ length: ACROSS * DOWN }, (_, at) => at);

function fillTable(): void {
  const scale = PLAIN_TILE / Math.log(1.22) / 2;
  for (let y = 0.5 - HEIGHT / 2, at = 0; y < HEIGHT / 2; y++) {
    for (let x = 0.5 - WIDTH / 2; x < WIDTH / 2; x++) {
      const line = ((Math.log(x * x + y * y) * scale + DOWN) | 0) % DOWN;
      table[at++] = line * ACROSS + (((Math.atan2(y, x) / TAU + 0.5) * ACROSS) | 0);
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
  canvas.style.cssText = 'position: fixed; inset: 0; width: 100%; height: 100%; contain: size';
  const run = beginRun(situationFrom({ ...lateGame, spin: [0.03, 0, 0.04, 0.02, 0, 0.03, 0] }));
  const stage = new Stage();
  stage.attach(canvas);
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

export function buffersMadeByFrames(): number {
  const { stage, step } = lateGameStage();
  stage.draw();
  return buffersMadeBy(() => {
    for (let frame = 0; frame < 2 * FRAMES_PER_TICK; frame++) {
      step();
      stage.frame(0, true);
    }
  });
}

export async function measureFrame(): Promise<FrameCosts> {
  const { stage, step } = lateGameStage();
  const [gathers, frames]: number[][] = [[], []];
  fillTable();
  // The two take turns, so that a busy spell of the machine slows both.
  for (let round = 0; round < ROUNDS; round++) {
    for (let frame = 0; frame < FRAMES_PER_ROUND; frame++) {
      gathers.push(timed(gather));
      step();
      frames.push(timed(() => stage.draw()));
    }
    await new Promise(requestAnimationFrame);
  }
  return { gather: median(gathers), frame: median(frames), buffers: buffersMadeByFrames() };
}
