import { signal } from '@preact/signals';
import { wrap } from '../../../components/geometry.ts';
import type { News } from '../../../components/news.ts';
import type { World } from '../../../components/world.ts';
import type { Signals } from '../../../systems/mood.ts';
import { animate, zoomBy } from '../../../systems/render/animate.ts';
import { type Camera, mouthOf, pick, pitchOf, radiusOf } from '../../../systems/render/camera.ts';
import { render } from '../../../systems/render/render.ts';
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
import { warmTiles } from '../../../systems/render/warm-tiles.ts';
import { settings } from '../browser/settings.ts';
import { type Box, Canvas } from './canvas.ts';
import { Governor } from './governor.ts';
import { Unrolled } from './unrolled.ts';

/** A picture that has been still for this long is drawn once more, at full resolution. */
const SHARPEN_SECONDS = 0.4;

/** The tunnel on a canvas. Points are in client CSS pixels, and a component that asks for one follows it. */
export class Stage {
  /** The band that the camera turns with, or null for the tunnel's mean spin. */
  readonly lock = signal<number | null>(null);
  /** The same scene, laid flat. */
  readonly loom = new Unrolled({ scene: () => this.#tracked(), version: () => this.#version.peek() });
  /** Where the readouts lay over the board when last measured. */
  covers: readonly Box[] = [];

  readonly #canvas = new Canvas();
  readonly #governor = new Governor();
  #warming: Generator<number> | undefined;
  #scene: Scene = sceneOf(emptyTunnel(''));
  /** Rises when anything may have moved on the screen. */
  readonly #version = signal(0);
  #layout = '';
  #drawnLevel = 0;
  #stillSeconds = 0;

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

  /** One display frame, `seconds` after the last. It draws only if the picture has changed. */
  frame(seconds: number, running: boolean): void {
    this.animate(seconds, running);
    this.#stillSeconds += seconds;
    if (this.#fit() || this.#scene.stale) {
      const start = performance.now();
      this.#drawAt(this.#governor.level);
      this.#governor.record(performance.now() - start);
    } else if (this.#drawnLevel > 0 && this.#stillSeconds > SHARPEN_SECONDS) this.#drawAt(0);
    else this.#warming?.next();
  }

  /** Lets time pass without drawing, for a caller with a clock of its own. */
  animate(seconds: number, running: boolean): void {
    animate(this.#current(), seconds, running);
  }

  /** One whole frame now, at full resolution. */
  draw(): void {
    this.measure();
    this.#fit();
    this.#drawAt(0);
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

  #fit(): boolean {
    const changed = this.#canvas.fit();
    if (changed) this.#warming = this.#canvas.renderer && warmTiles(this.#canvas.renderer.tiles);
    return changed;
  }

  #drawAt(level: number): void {
    this.#canvas.show(level, (screen) => render(screen, this.#current()));
    this.#version.value++;
    this.#scene.stale = false;
    this.#drawnLevel = level;
    this.#stillSeconds = 0;
  }
}

/** One stage serves every screen, so the camera glides on from one to the next. */
export const stage = new Stage();
