// npm run pictures: draws docs/pictures afresh from the scenes in tests/situations/scenes.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BANDS } from '../components/fixed-geometry.ts';
import { advance, beginRun } from '../src/run/run.ts';
import { situationFrom } from '../src/setup/situation.ts';
import { animate } from '../systems/render/animate.ts';
import { blend } from '../systems/render/ramps.ts';
import { render } from '../systems/render/render.ts';
import { type Look, type Scene, STANDARD_LOOK } from '../systems/render/scene.ts';
import { createScreen, type Screen } from '../systems/render/screen.ts';
import { sceneOf, syncScene } from '../systems/render/sync-scene.ts';
import allPhases from '../tests/situations/scenes/all-phases.json';
import lateGame from '../tests/situations/scenes/late-game.json';
import octave from '../tests/situations/scenes/octave.json';
import stair from '../tests/situations/scenes/stair.json';
import winter from '../tests/situations/scenes/winter.json';

const FOLDER = 'docs/pictures';
const STEPS_PER_TICK = 10;
const STEP_SECONDS = 0.5 / STEPS_PER_TICK;
const LOOP_FRAMES = 196;
const LOOP_FRAME_MS = 75;
/** In this time rain, torrent and vortices all come round a whole number of times. */
const LOOP_CLOCK_SECONDS = 10;

const scratch = mkdtempSync(join(tmpdir(), 'octave-'));

/** A situation after it has been watched for `seconds`. */
function watched(situation: unknown, seconds: number, look: Partial<Look> = {}): Scene {
  const run = beginRun(situationFrom(situation));
  const scene = sceneOf(run.world, { ...STANDARD_LOOK, ...look });
  for (let step = 0; step < seconds / STEP_SECONDS; step++) {
    if (step % STEPS_PER_TICK === 0 && run.world.Tunnel.outcome === 'playing') {
      advance(run);
      syncScene(scene, run.world.news, STEPS_PER_TICK * STEP_SECONDS);
    }
    animate(scene, STEP_SECONDS, true);
  }
  return scene;
}

/** Draws a frame at twice the size, for smooth edges, into a file of raw pixels. Gives its path. */
function snap(screen: Screen, scene: Scene, name: string): string {
  render(screen, scene);
  const { pixels } = screen;
  const [width, height] = [screen.width / 2, screen.height / 2];
  const halved = Int32Array.from({ length: width * height }, (_, at) => {
    const upper = 2 * (at + Math.floor(at / width) * width);
    const lower = upper + screen.width;
    return blend(
      blend(pixels[upper], pixels[upper + 1], 128),
      blend(pixels[lower], pixels[lower + 1], 128),
      128,
    );
  });
  const path = join(scratch, `${name}.pam`);
  const header = `P7\nWIDTH ${width}\nHEIGHT ${height}\nDEPTH 4\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR\n`;
  writeFileSync(path, Buffer.concat([Buffer.from(header), Buffer.from(halved.buffer)]));
  return path;
}

function encode(name: string, flags: readonly string[]): void {
  execFileSync('img2webp', ['-kmax', '1', '-lossy', ...flags, '-o', join(FOLDER, `${name}.webp`)], {
    stdio: 'pipe',
  });
  console.log(join(FOLDER, `${name}.webp`));
}

function still(name: string, scene: Scene): void {
  encode(name, ['-q', '78', snap(createScreen(2880, 1620), scene, name)]);
}

/** One lap of zoom, which ends on the frame that it began with. */
function zoomLoop(): void {
  const scene = watched(stair, 0, { depth: 1.3, effects: 0 });
  const screen = createScreen(1024, 576);
  const frames = Array.from({ length: LOOP_FRAMES }, (_, frame) => {
    scene.camera.zoom += BANDS / LOOP_FRAMES;
    scene.clock += LOOP_CLOCK_SECONDS / LOOP_FRAMES;
    return snap(screen, scene, `zoom-${frame}`);
  });
  encode('zoom', ['-q', '35', '-d', String(LOOP_FRAME_MS), ...frames]);
}

try {
  mkdirSync(FOLDER, { recursive: true });
  still('all-phases', watched(allPhases, 0));
  still('late-game', watched(lateGame, 0.5));
  still('winter', watched(winter, 0, { depth: 1.3 }));
  still('octave', watched(octave, 10.6));
  still('calm', watched(allPhases, 0, { calm: true }));
  zoomLoop();
} catch (error) {
  if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
  console.error('There is no img2webp: install the webp package.');
  process.exitCode = 1;
} finally {
  rmSync(scratch, { recursive: true });
}
