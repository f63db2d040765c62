// npm run pictures: draws docs/pictures afresh from games of the third edition that `weaver` plays.
import '../src/modes/modes.ts';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { STANDARD_SHAPE } from '../components/geometry.ts';
import { recordingOf } from '../src/engine/files/recording.ts';
import { beginRun, isOver } from '../src/engine/run/run.ts';
import { setupFrom } from '../src/engine/setup/setup.ts';
import { letPlay } from '../src/players/bots/bot.ts';
import { botNamed } from '../src/players/bots/bots.ts';
import { animate } from '../systems/render/animate.ts';
import { blend } from '../systems/render/ramps.ts';
import { render } from '../systems/render/render.ts';
import { Renderer } from '../systems/render/renderer.ts';
import { type Look, type Scene, STANDARD_LOOK } from '../systems/render/scene.ts';
import { createScreen, type Screen } from '../systems/render/screen.ts';
import { sceneOf, syncScene } from '../systems/render/sync-scene.ts';
import { installTap } from './bench/page-probe.ts';
import { launchChromium } from './browser.ts';

const FOLDER = 'docs/pictures';
const SEED = 'silk';
const TICK_SECONDS = 0.5;
const LAST_TICK = 3000;
/** It starts so many ticks before the end of the game. */
const FILM = { width: 1120, height: 760, ticksLeft: 18, frames: 36, frameMs: 125 };

const scratch = mkdtempSync(join(tmpdir(), 'octave-'));
const renderer = new Renderer(2400, 1350);

function pass(scene: Scene, seconds: number): Scene {
  for (let step = 0; step < 20 * seconds; step++) animate(scene, 0.05, true);
  return scene;
}

/** A game, watched until `wanted` holds at the end of a tick. */
function watched(wanted: (scene: Scene) => boolean, shape = STANDARD_SHAPE, look: Partial<Look> = {}): Scene {
  const run = beginRun(setupFrom({ seed: SEED, edition: 3, shape }));
  const bot = botNamed('weaver');
  const scene = sceneOf(run.world, { ...STANDARD_LOOK, ...look });
  for (let tick = 1; !wanted(scene); tick++) {
    if (isOver(run) || tick > LAST_TICK) throw new Error(`The game of "${SEED}" never comes to ${wanted}.`);
    letPlay(bot, run, tick);
    syncScene(scene, run.world.news, TICK_SECONDS);
    pass(scene, TICK_SECONDS);
  }
  return scene;
}

/** The chain has so many voices, and no cell is melting. */
function singsWith(voices: number): (scene: Scene) => boolean {
  return ({ thread, melt }) =>
    thread.voices.filter(({ joined }) => joined).length >= voices && melt.every((share) => share === 0);
}

function holds({ held }: Scene): boolean {
  return held === 8;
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

function still(name: string, scene: Scene, width = 720): void {
  encode(name, ['-q', '70', snap(createScreen(2 * width, (9 * width) / 8, renderer), scene, name)]);
}

/** The built page, as it plays the moves that end the game. */
async function film(): Promise<void> {
  const run = beginRun(setupFrom({ seed: SEED, edition: 3 }));
  letPlay(botNamed('weaver'), run, LAST_TICK);
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport: FILM });
  await page.addInitScript(installTap);
  await page.goto(`${pathToFileURL('dist/index.html')}#seed=${SEED}&edition=3`);
  await page.waitForFunction(() => window.tap.firstFrame, null, { polling: 50 });
  const moves = [...recordingOf(run).actions];
  async function makeMoves(): Promise<void> {
    const tick = await page.evaluate(() => window.octave.state().tick);
    while (moves[0]?.[0] === tick)
      await page.evaluate(`octave.act(${JSON.stringify(moves.shift()?.slice(1))})`);
  }
  for (let tick = 0; tick < run.world.Tunnel.tick - FILM.ticksLeft; tick++) {
    await makeMoves();
    await page.evaluate('octave.step()');
  }
  await page.evaluate('tap.drive(40, 100)');
  await page.keyboard.press('Space');
  const frames = Array.from({ length: FILM.frames }, (_, frame) => join(scratch, `play-${frame}.png`));
  for (const path of frames) {
    await makeMoves();
    await page.evaluate(`tap.drive(1, ${FILM.frameMs}); octave.draw()`);
    await page.screenshot({ path });
  }
  await browser.close();
  encode('play', ['-q', '20', '-m', '6', '-d', String(FILM.frameMs), ...frames]);
}

try {
  mkdirSync(FOLDER, { recursive: true });
  still('stair', watched(singsWith(5)), 1200);
  still('hold', watched(holds));
  still(
    'octave',
    pass(
      watched(({ world }) => world.Tunnel.outcome === 'octave'),
      9,
    ),
  );
  still('four-bands', watched(singsWith(2), { ...STANDARD_SHAPE, bands: 4, columns: 24 }));
  still('eleven-bands', watched(singsWith(6), { ...STANDARD_SHAPE, bands: 11 }));
  still('calm', watched(singsWith(5), STANDARD_SHAPE, { calm: true }));
  await film();
} catch (error) {
  if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
  console.error('There is no img2webp: install the webp package.');
  process.exitCode = 1;
} finally {
  rmSync(scratch, { recursive: true });
}
