import { signal } from '@preact/signals';
import { wrap } from '../../../components/geometry.ts';
import type { News } from '../../../components/news.ts';
import type { World } from '../../../components/world.ts';
import type { Signals } from '../../../systems/mood.ts';
import { animate, zoomBy } from '../../../systems/render/animate.ts';
import { type Camera, mouthOf, pick, pitchOf, radiusOf } from '../../../systems/render/camera.ts';
import type { Scene } from '../../../systems/render/scene.ts';
import { emptyTunnel } from '../../../systems/render/self-check.ts';
import {
  centreOf,
  mainRing,
  outlineOf,
  type Point,
  type Spot,
  spotOf,
  zoomToReveal,
} from '../../../systems/render/spots.ts';
import { cutTo, fallInto, sceneOf, syncScene } from '../../../systems/render/sync-scene.ts';
import { settings } from '../browser/settings.ts';
import { type Box, Canvas } from './canvas.ts';
import { Crew } from './crew.ts';
import { Governor, SCALES } from './governor.ts';
import type { Order, Painted, Size } from './strip-painter.ts';
import { Unrolled } from './unrolled.ts';

/** Once the clock and the camera have stood for this long, the picture is drawn at full resolution. */
const SHARPEN_SECONDS = 0.4;
/** A tunnel of fewer lines has no cell wider than a rough tile. */
const ROUGH_LINES = 450;

/** The tunnel on a canvas. Points are in client CSS pixels, and a component that asks for one follows it. */
class Stage {
  /** The band that the camera turns with, or null for the tunnel's mean spin. */
  readonly lock = signal<number | null>(null);
  /** The same scene, laid flat. */
  readonly loom = new Unrolled(() => this.#camera());
  /** Where the readouts lay over the board when last measured. */
  covers: readonly Box[] = [];

  readonly #canvas = new Canvas();
  readonly #governor = new Governor();
  readonly #crew = new Crew();
  #scene: Scene = sceneOf(emptyTunnel(''));
  /** Rises when anything may have moved on the screen. */
  readonly #version = signal(0);
  #layout = '';
  #stillSeconds = Infinity;
  /** The camera as the last frame of the display left it, and as the canvases show it. */
  #pose = { latest: '', shown: '' };
  /** What the last frame was asked to be. */
  #asked = { level: 0, window: this.loom.window.peek() };
  /** A frame is with the workers. It is `outdated` if another has been drawn meanwhile. */
  #awaited: { outdated: boolean } | undefined;

  attach(canvas: HTMLCanvasElement): void {
    this.#canvas.attach(canvas);
    this.lock.value = null;
  }

  shows(world: World): boolean {
    return this.#tracked().world === world;
  }

  get signals(): Signals {
    return this.#scene.signals;
  }

  /** How long the ending has played. */
  get endingSeconds(): number {
    return this.#scene.endingSeconds;
  }

  /** Where the canvas was when last measured. */
  get box(): Box {
    return this.#canvas.box;
  }

  /** The light at the far end. The tunnel bends, so each ring has a centre of its own: see `ringOf`. */
  get centre(): Point {
    this.#tracked();
    return centreOf(this.box, 0);
  }

  /** How deep the mouth of the tunnel is, in bands. */
  get zoom(): number {
    return this.#scene.camera.zoom;
  }

  /** One ring's radius over the next one's. */
  get ratio(): number {
    return Math.exp(pitchOf(this.#camera()));
  }

  /** Reads the layout. That is free before a frame has written to the DOM, and slow after. */
  measure(): void {
    this.#canvas.measure();
    this.covers = [...document.querySelectorAll('#game .panel')].map((panel) =>
      panel.getBoundingClientRect(),
    );
    const layout = JSON.stringify([this.box, this.covers]);
    if (layout !== this.#layout) this.#version.value++;
    this.#layout = layout;
  }

  /** Cuts to another world, or to the same one after a seek. The zoom stays. */
  show(world: World): void {
    this.#scene = cutTo(this.#current(), world);
    this.#version.value++;
  }

  /** Opens the next tunnel of a Descent out of the throat of this one. */
  fallInto(world: World): void {
    this.#scene = fallInto(this.#current(), world);
    this.#version.value++;
  }

  /** Call after every tick and every action, with only the new news. */
  notice(news: readonly News[], glideSeconds: number): void {
    syncScene(this.#current(), news, glideSeconds);
  }

  /** Lets one display frame's time pass. */
  animate(seconds: number, running: boolean): void {
    const scene = this.#current();
    animate(scene, seconds, running);
    const pose = poseOf(scene.camera);
    const still = !running && !scene.above && (pose === this.#pose.latest || !this.#pose.latest);
    this.#stillSeconds = still ? this.#stillSeconds + seconds : 0;
    this.#pose.latest = pose;
  }

  /** Asks the workers for a frame, if they are free and the picture has changed. It ends when that is on the canvas. */
  async paint(level = this.#stillSeconds > SHARPEN_SECONDS ? 0 : this.#governor.level): Promise<void> {
    if (!this.#pose.shown) this.#draft();
    const order = !this.#awaited && this.#order(level);
    if (!order) return;
    const [awaited, governed] = [{ outdated: false }, level === this.#governor.level];
    this.#awaited = awaited;
    const strips = await this.#crew.paint(order).finally(() => (this.#awaited = undefined));
    if (strips.length === 0) this.#scene.stale = true;
    else if (!awaited.outdated) this.#present(strips, order.tunnel && governed);
  }

  /** One whole frame now, on this thread and at full resolution. */
  draw(): void {
    this.measure();
    this.#scene.stale = true;
    if (this.#awaited) this.#awaited.outdated = true;
    const order = this.#order(0);
    if (order) this.#present([this.#crew.paintHere(order)]);
  }

  /** Positive dives inward. */
  zoomBy(bands: number): void {
    zoomBy(this.#scene, bands);
  }

  /** Zooms as little as will bring a band to a comfortable ring. */
  reveal(band: number): void {
    this.zoomBy(zoomToReveal(this.#camera(), this.zoom + this.#scene.dive, band));
  }

  /** Zooms the shorter way to where a band is the mouth. */
  zoomTo(band: number): void {
    const { bands } = this.#scene.world.shape;
    this.zoomBy(wrap(band + bands / 2 - this.zoom - this.#scene.dive, bands) - bands / 2);
  }

  /** The cell drawn at a point, on any lap, or NOWHERE in the throat. */
  cellAt(clientX: number, clientY: number): number {
    const { x, y } = centreOf(this.box, 1);
    const mouth = mouthOf(this.box.width, this.box.height);
    return pick(this.#camera(), (clientX - x) / mouth, (clientY - y) / mouth);
  }

  /** The centre of a cell: on the lap nearest to `near`, or else on the largest that is on screen. */
  spotOf(cell: number, near?: Point): Spot {
    return spotOf(this.#camera(), this.box, cell, near);
  }

  outlineOf(cell: number, near?: Point): [x: number, y: number][] {
    return outlineOf(this.#camera(), this.box, cell, near);
  }

  /** The centre and the radii of a band's main lap. */
  ringOf(band: number): Point & { inner: number; outer: number } {
    const camera = this.#camera();
    const mouth = mouthOf(this.box.width, this.box.height);
    const [outer, middle, inner] = [0, 0.5, 1].map((down) => radiusOf(camera, mainRing(camera, band), down));
    return { ...centreOf(this.box, middle), inner: inner * mouth, outer: outer * mouth };
  }

  #camera(): Camera {
    return this.#tracked().camera;
  }

  #tracked(): Scene {
    void this.#version.value;
    return this.#current();
  }

  /** The scene, with the settings as they now stand. */
  #current(): Scene {
    const scene = this.#scene;
    const { calm, depth, effects } = settings.peek();
    scene.lock = this.lock.peek();
    if (calm !== scene.look.calm || depth !== scene.look.depth || effects !== scene.look.effects) {
      scene.look = { calm, depth, effects };
      scene.camera.depth = depth;
      scene.stale = true;
    }
    return scene;
  }

  /** The views that need drawing, which from now on count as drawn. */
  #order(level: number): Order | undefined {
    const [scene, window, asked] = [this.#current(), this.loom.window.peek(), this.#asked];
    const changed = scene.stale || level < asked.level;
    const canvases = [this.#canvas, this.loom.canvas];
    const [tunnel, loom] = canvases.map(
      (canvas, flat) =>
        canvas.shown && (canvas.lacksPicture() || changed || (flat && window !== asked.window)),
    );
    if (!tunnel && !loom) return undefined;
    scene.stale = false;
    this.#asked = { level: changed ? level : Math.max(level, asked.level), window };
    const sizes = canvases.filter(({ shown }) => shown).map((canvas) => canvas.sizeAt(0));
    const most = (side: keyof Size): number => Math.max(...sizes.map((size) => size[side]));
    return {
      scene,
      room: { width: most('width'), height: most('height') },
      rough: level > 0 && this.#canvas.sizeAt(level).height < ROUGH_LINES,
      tunnel: tunnel ? this.#canvas.sizeAt(level) : undefined,
      loom: loom ? { ...this.loom.canvas.sizeAt(level), window } : undefined,
    };
  }

  /** The very first frame is small and rough, and does not wait for the workers to start and paint their tiles. */
  #draft(): void {
    const order = this.#order(SCALES.length - 1);
    if (!order) return;
    this.#present([this.#crew.paintHere({ ...order, rough: true })]);
    this.#scene.stale = true;
  }

  #present(strips: readonly Painted[], governed = false): void {
    const start = performance.now();
    for (const lines of strips.flatMap(({ lines }) => lines))
      (lines.view === 'loom' ? this.loom.canvas : this.#canvas).show(lines);
    if (governed) this.#governor.record(Math.max(...strips.map(({ ms }) => ms)) + performance.now() - start);
    // The marks move when the picture under them does.
    const pose = poseOf(this.#scene.camera);
    if (pose !== this.#pose.shown) this.#version.value++;
    this.#pose.shown = pose;
  }
}

function poseOf({ zoom, depth, turn, position, lean }: Camera): string {
  return `${zoom} ${depth} ${turn} ${position} ${lean}`;
}

/** One stage serves every screen, so the camera glides on from one to the next. */
export const stage = new Stage();
