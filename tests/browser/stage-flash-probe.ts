// Runs in Chromium: plays clips on a fake clock and measures their flashes.
import { advance, beginRun, play } from '../../src/engine/run/run.ts';
import { setupFrom } from '../../src/engine/setup/setup.ts';
import { situationFrom } from '../../src/modes/puzzle/situation.ts';
import { animate, zoomBy } from '../../systems/render/animate.ts';
import { render } from '../../systems/render/render.ts';
import { STANDARD_LOOK } from '../../systems/render/scene.ts';
import { createScreen } from '../../systems/render/screen.ts';
import { cutTo, fallInto, sceneOf, syncScene } from '../../systems/render/sync-scene.ts';
import { FlashMeter, HEIGHT, WIDTH } from './stage-flash-meter.ts';

const screen = createScreen(WIDTH, HEIGHT);

/** A rectangle in the corner that swaps between two colours. */
export function strobe({ hertz, colours, width = WIDTH, height = HEIGHT }) {
  const meter = new FlashMeter(24);
  screen.pixels.fill(0);
  for (let frame = 0; frame < 36; frame++) {
    const [red, green, blue] = colours[Math.floor((2 * hertz * frame) / 24) % 2];
    for (let y = 0; y < height; y++)
      screen.pixels.fill(red | (green << 8) | (blue << 16), y * WIDTH, y * WIDTH + width);
    meter.see(screen.bytes);
  }
  return meter.worst;
}

/** `shoves` and `zooms` are lists that start with a second; `dive` is a steady zoom; `cuts` seeks so often a second. */
export function clip({
  situation,
  seed,
  from = 0,
  seconds,
  fps = 30,
  ticksPerSecond = 2,
  shoves = [],
  zooms = [],
  dive = 0,
  cuts = 0,
  look = {},
  lock = null,
  glitch = false,
  unguarded = false,
  ended = 0,
  fall = false,
}) {
  const run = beginRun(seed ? setupFrom({ seed, edition: 1 }) : situationFrom(situation));
  advance(run, from);
  let scene = sceneOf(run.world, { ...STANDARD_LOOK, ...look });
  scene.endingSeconds = ended;
  if (fall) scene = fallInto(scene, beginRun(setupFrom({ seed: 'next', edition: 2 })).world);
  const meter = new FlashMeter(fps);
  const times = (rate, frame) => Math.floor(((frame + 1) * rate) / fps) - Math.floor((frame * rate) / fps);
  for (let frame = 0; frame < seconds * fps; frame++) {
    const isNow = ([second]) => Math.round(second * fps) === frame;
    for (const [, band, turn] of shoves.filter(isNow)) {
      play(run, ['shove', band, turn]);
      syncScene(scene, [], 0);
    }
    for (const [, bands] of zooms.filter(isNow)) zoomBy(scene, bands);
    zoomBy(scene, dive / fps);
    for (let due = times(ticksPerSecond, frame); due > 0 && run.world.Tunnel.outcome === 'playing'; due--) {
      advance(run);
      syncScene(scene, run.world.news, 1 / ticksPerSecond);
    }
    if (times(cuts, frame)) {
      advance(run, 9);
      scene = cutTo(scene, run.world);
    }
    scene.lock = lock;
    animate(scene, 1 / fps, true);
    if (glitch) scene.signals.glitch = 1;
    if (unguarded) for (const step of ['blur', 'dull', 'wash']) scene.pace[step].fill(0);
    render(screen, scene);
    meter.see(screen.bytes);
  }
  return { worst: meter.worst, at: meter.worstSecond, outcome: run.world.Tunnel.outcome };
}
