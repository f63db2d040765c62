// Runs in Chromium, for the frame suite.
import { TAU } from '../../assets-gen/curves.ts';
import { STANDARD_SHAPE } from '../../components/geometry.ts';
import { advance, beginRun } from '../../src/engine/run/run.ts';
import { situationFrom } from '../../src/modes/puzzle/situation.ts';
import { Stage } from '../../src/ui/stage/stage.ts';
import lateGame from '../../tests/situations/scenes/late-game.json';
import { median } from './measure.ts';

/** What it takes to play a game on a canvas. The first release has the same four. */
const TODAY = { advance, beginRun, situationFrom, Stage };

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
  readonly released: number;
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
function lateGameStage(game: typeof TODAY): { stage: Stage; step(): void } {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  canvas.style.cssText = 'position: fixed; inset: 0; width: 100%; height: 100%';
  const run = game.beginRun(game.situationFrom({ ...lateGame, spin: [0.03, 0, 0.04, 0.02, 0, 0.03, 0] }));
  const stage = new game.Stage(canvas);
  stage.show(run.world);
  let frames = 0;
  function step(): void {
    if (frames++ % FRAMES_PER_TICK === 0) {
      game.advance(run);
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
  const { stage, step } = lateGameStage(TODAY);
  stage.draw();
  return buffersMadeBy(() => {
    for (let frame = 0; frame < 2 * FRAMES_PER_TICK; frame++) {
      step();
      stage.frame(0, true);
    }
  });
}

export async function measureFrame(release: typeof TODAY): Promise<FrameCosts> {
  const [today, released] = [TODAY, release].map((game) => ({
    ...lateGameStage(game),
    times: [] as number[],
  }));
  const gathers: number[] = [];
  fillTable();
  // The three take turns, so that a busy spell of the machine slows them all.
  for (let round = 0; round < ROUNDS; round++) {
    for (const { stage, step, times } of [today, released]) {
      for (let frame = 0; frame < FRAMES_PER_ROUND; frame++) {
        gathers.push(timed(gather));
        step();
        times.push(timed(() => stage.draw()));
      }
    }
    await new Promise(requestAnimationFrame);
  }
  const buffers = buffersMadeByFrames();
  return { gather: median(gathers), released: median(released.times), frame: median(today.times), buffers };
}
