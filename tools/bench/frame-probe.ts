// Runs in Chromium, for the frame suite.
import { TAU } from '../../assets-gen/curves.ts';
import { NOWHERE, STANDARD_SHAPE } from '../../components/geometry.ts';
import { Phase } from '../../components/stores.ts';
import { cells, lens, looseVortices, vortices } from '../../components/world.ts';
import { advance, beginRun, type Run } from '../../src/engine/run/run.ts';
import { setupFrom } from '../../src/engine/setup/setup.ts';
import { situationFrom } from '../../src/modes/puzzle/situation.ts';
import { letPlay } from '../../src/players/bots/bot.ts';
import { botNamed } from '../../src/players/bots/bots.ts';
import { springsOf } from '../../src/players/insight/countdowns.ts';
import { median } from '../../src/study/statistics.ts';
import { Canvas } from '../../src/ui/stage/canvas.ts';
import { stage } from '../../src/ui/stage/stage.ts';
import lateGame from '../../tests/situations/scenes/late-game.json';

const WIDTH = 1920;
const HEIGHT = 1080;
/** The baseline's texture has this many texels to a cell, each way. */
const PLAIN_TILE = 24;
/** Frames that are not timed, in which the browser compiles the painters' code. */
const WARMING_FRAMES = 360;
const FRAMES = 360;
const FRAMES_PER_TICK = 30;

/** The third edition's game is shown from this many ticks before its end. */
const LAST_TICKS = 14;

export interface FrameCosts {
  /** Medians, in milliseconds by the wall clock. A frame lasts from asking for it until it is on the canvas. */
  readonly gather: number;
  readonly frame: number;
  /** The part of that in which the page's own thread is busy. */
  readonly main: number;
  /** What the picture holds at the end. */
  readonly shows: string;
}

const [ACROSS, DOWN] = [STANDARD_SHAPE.columns * PLAIN_TILE, STANDARD_SHAPE.bands * PLAIN_TILE];
const table = new Uint32Array(WIDTH * HEIGHT);
const out = new Uint32Array(WIDTH * HEIGHT);
const texture = Uint32Array.from({ length: ACROSS * DOWN }, (_, at) => at);

interface Game {
  readonly run: Run;
  tick(): void;
}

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

/** The end of a game that `weaver` wins, with the Lens put on bare haze so that it is drawn too. */
function thirdEdition(): Game {
  const start = (): Run => beginRun(setupFrom({ seed: 'bench', edition: 3 }));
  const [whole, run, bot] = [start(), start(), botNamed('weaver')];
  letPlay(botNamed('weaver'), whole, 1000);
  letPlay(bot, run, whole.world.Tunnel.tick - LAST_TICKS);
  const { world } = run;
  world.Lens.cell[lens(world)] =
    cells(world).find((cell) => world.Cell.phase[cell] === Phase.Haze) ?? NOWHERE;
  return { run, tick: () => letPlay(bot, run, world.Tunnel.tick + 1) };
}

function secondEdition(): Game {
  const run = beginRun(situationFrom({ ...lateGame, spin: [0.03, 0, 0.04, 0.02, 0, 0.03, 0] }));
  return { run, tick: () => advance(run) };
}

/** A late game that is being zoomed and torn, on a canvas that fills the window. */
export async function measureFrame(edition: 2 | 3): Promise<FrameCosts> {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  // Hidden, since with no GPU the browser would take one of the painters' cores to put it on the screen.
  canvas.style.cssText =
    'visibility: hidden; position: fixed; inset: 0; width: 100%; height: 100%; contain: size';
  const { run, tick } = edition === 3 ? thirdEdition() : secondEdition();
  const { world } = run;
  stage.attach(canvas);
  stage.show(world);
  let busy = 0;
  const { show } = Canvas.prototype;
  Canvas.prototype.show = function (lines) {
    busy += timed(() => show.call(this, lines));
  };
  const [gathers, frames, mains]: number[][] = [[], [], []];
  fillTable();
  // The two take turns, so that a busy spell of the machine slows both.
  for (let frame = -WARMING_FRAMES; frame < FRAMES; frame++) {
    if (frame >= 0 && frame % FRAMES_PER_TICK === 0) {
      tick();
      stage.notice(world.news, 0.5);
    }
    // Slow enough that the flash guard switches no effect off.
    stage.zoomBy(0.003);
    stage.animate(1 / 60, true);
    stage.signals.glitch = 1;
    gathers.push(timed(gather));
    const start = performance.now();
    const painted = stage.paint(0);
    busy = performance.now() - start;
    await painted;
    frames.push(performance.now() - start);
    mains.push(busy);
  }
  const falls = springsOf(world).filter(({ startsIn }) => startsIn === 0).length;
  const shows = `${falls} falls, ${looseVortices(world).length} of ${vortices(world).length} storms awake`;
  const [bare, frame, main] = [gathers, frames, mains].map((times) => median(times.slice(WARMING_FRAMES)));
  return { gather: bare, frame, main, shows };
}
