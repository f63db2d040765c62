import { STANDARD_SHAPE } from '../../../components/geometry.ts';
import type { News } from '../../../components/news.ts';
import { STANDARD_RULES } from '../../../components/ruleset.ts';
import { createWorld, type World } from '../../../components/world.ts';
import type { Signals } from '../../../systems/mood.ts';
import { layQuirks } from '../../../systems/quirk-laws.ts';
import { animate, zoomBy } from '../../../systems/render/animate.ts';
import { type Camera, mouthOf, pick, radiusOf } from '../../../systems/render/camera.ts';
import { rehearsal } from '../../../systems/render/rehearsal.ts';
import { type Look, type Scene, STANDARD_LOOK } from '../../../systems/render/scene.ts';
import {
  mainRing,
  outlineOf,
  type Point,
  type Spot,
  spotOf,
  zoomToReveal,
} from '../../../systems/render/spots.ts';
import { cutTo, sceneOf, syncScene } from '../../../systems/render/sync-scene.ts';
import { Governor } from './governor.ts';
import { Surface } from './surface.ts';

export type { Look, Spot };

/** A picture that has been still for this long is drawn once more, at full resolution. */
const SHARPEN_SECONDS = 0.4;

function emptyTunnel(): World {
  const world = createWorld({
    seed: '',
    edition: 1,
    shape: STANDARD_SHAPE,
    rules: STANDARD_RULES,
    homemade: [],
  });
  layQuirks(world, () => []);
  return world;
}

/** The tunnel on a canvas. Points are in client CSS pixels. */
export class Stage {
  look: Look = { ...STANDARD_LOOK };
  /** The band that the camera turns with, or null for the tunnel's mean spin. */
  lock: number | null = null;

  readonly #surface: Surface;
  readonly #governor = new Governor();
  readonly #rehearsal = rehearsal();
  #scene: Scene = sceneOf(emptyTunnel());
  #drawnLevel = 0;
  #stillSeconds = 0;

  constructor(canvas: HTMLCanvasElement) {
    this.#surface = new Surface(canvas);
  }

  get signals(): Signals {
    return this.#scene.signals;
  }

  /** How long the ending has played. */
  get endingSeconds(): number {
    return this.#scene.endingSeconds;
  }

  /** Where the canvas was when last measured. */
  get box(): DOMRect {
    return this.#surface.box;
  }

  get centre(): Point {
    const { left, top, width, height } = this.box;
    return { x: left + width / 2, y: top + height / 2 };
  }

  measure(): void {
    this.#surface.measure();
  }

  /** Cuts to another world, or to the same one after a seek. The zoom stays. */
  show(world: World): void {
    this.#scene = cutTo(this.#current(), world);
  }

  /** Call after every tick and every action, with only the new news. */
  notice(news: readonly News[], glideSeconds: number): void {
    syncScene(this.#current(), news, glideSeconds);
  }

  /** One display frame, `seconds` after the last. It draws only if the picture has changed. */
  frame(seconds: number, running: boolean): void {
    this.animate(seconds, running);
    this.#stillSeconds += seconds;
    if (this.#surface.fit() || this.#scene.stale) {
      const start = performance.now();
      this.#drawAt(this.#governor.level);
      this.#governor.record(performance.now() - start);
    } else if (this.#drawnLevel > 0 && this.#stillSeconds > SHARPEN_SECONDS) this.#drawAt(0);
    else this.#rehearsal.next();
  }

  /** Lets time pass without drawing, for a caller with a clock of its own. */
  animate(seconds: number, running: boolean): void {
    animate(this.#current(), seconds, running);
  }

  /** One whole frame now, at full resolution. */
  draw(): void {
    this.measure();
    this.#surface.fit();
    this.#drawAt(0);
  }

  /** Positive dives inward. */
  zoomBy(bands: number): void {
    zoomBy(this.#scene, bands);
  }

  /** Zooms as little as will bring a band to a comfortable ring. */
  reveal(band: number): void {
    this.zoomBy(zoomToReveal(this.#scene.camera.zoom + this.#scene.dive, this.look.depth, band));
  }

  /** The cell drawn at a point, on any lap, or NOWHERE in the throat. */
  cellAt(clientX: number, clientY: number): number {
    const { x, y } = this.centre;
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

  /** The radii of a band's main lap, from the centre of the canvas. */
  ringOf(band: number): { inner: number; outer: number } {
    const camera = this.#camera();
    const { width, height } = this.box;
    const outer = radiusOf(camera, mainRing(camera, band), 0) * mouthOf(width, height);
    return { inner: outer / camera.depth, outer };
  }

  #camera(): Camera {
    return this.#current().camera;
  }

  /** The scene, with the settings as they now stand. */
  #current(): Scene {
    const scene = this.#scene;
    const { calm, depth, effects } = this.look;
    scene.lock = this.lock;
    if (calm !== scene.look.calm || depth !== scene.look.depth || effects !== scene.look.effects) {
      scene.look = { calm, depth, effects };
      scene.camera.depth = depth;
      scene.stale = true;
    }
    return scene;
  }

  #drawAt(level: number): void {
    this.#surface.show(this.#current(), level);
    this.#scene.stale = false;
    this.#drawnLevel = level;
    this.#stillSeconds = 0;
  }
}
