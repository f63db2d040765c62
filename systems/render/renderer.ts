/// <reference path="./wasm.d.ts" />
import code from '../../kernel/index.ts?wasm';
import { Atlas } from './atlas.ts';
import { type Tiles, tilesOf } from './tiles.ts';

type Table = 'ZONES' | 'ROWS' | 'GLOWS' | 'AIR_ROWS' | 'SHEEN' | 'BEAM' | 'WHIRLS' | 'ATLAS' | 'SCREENS';

/** The exports of kernel/index.ts, which says what each does. */
interface Kernel extends Record<Table, WebAssembly.Global> {
  readonly memory: WebAssembly.Memory;
  bytesFor(width: number, height: number): number;
  fit(at: number, width: number, height: number, top: number, bottom: number): number;
  viewTunnel(lightY: number, bend: number, rowsPerPixel: number): void;
  viewFlat(anglePerPixel: number, rowsPerPixel: number): void;
  survey(): void;
  spreadRamp(ramp: number, part: number, ...colours: [number, number, number, number, number]): void;
  lightAir(columns: number, spread: number, drift: number): void;
  drawSoft(columns: number, centre: number, radius: number, dim: number, drift: number): void;
  drawSharp(columns: number, centre: number, radius: number, scanlines: number): void;
  stroke(
    ...line: [...ends: Four, gauge: number, reach: number, core: number, halo: number, shadow: number]
  ): void;
  pour(
    ...length: [
      ...from: Cut,
      ...to: Cut,
      strands: number,
      step: number,
      time: number,
      contrast: number,
      ...Glow,
    ]
  ): void;
  spiral(
    ...spiral: [...Disc, arms: number, winding: number, turned: number, strength: number, ...Glow]
  ): void;
}
type Four = [x: number, y: number, toX: number, toY: number];
type Disc = [x: number, y: number, radius: number, eye: number];
export type Cut = readonly [
  x: number,
  y: number,
  bankX: number,
  bankY: number,
  strength: number,
  flowed: number,
];
/** The pixels that a sprite's light runs through, as it brightens. */
export type Glow = readonly [deep: number, bright: number, white: number];

/** A renderer has room for one screen of each kind. The glass is the small one inside the Lens. */
export const Berth = { Tunnel: 0, Loom: 1, Glass: 2 } as const;
export type Berth = (typeof Berth)[keyof typeof Berth];
export const LARGEST_GLASS = 160;

const PAGE_BYTES = 1 << 16;

let compiled: WebAssembly.Module | undefined;

/** Throws where WebAssembly is missing or forbidden. */
export function compiledKernel(): WebAssembly.Module {
  compiled ??= new WebAssembly.Module(code);
  return compiled;
}

/** All that drawing needs and keeps: the pixel loops, their memory, and the tiles painted so far. */
export class Renderer {
  readonly kernel: Kernel;
  readonly tiles: Tiles;
  readonly zones: Int32Array;
  readonly rows: Uint16Array;
  readonly glows: Int32Array;
  readonly airRows: Int32Array;
  readonly sheen: Int32Array;
  readonly beam: Int32Array;
  readonly whirls: Float32Array;
  /** By berth, names the view that its tables of places are for. */
  readonly surveyed: string[] = [];
  /** The bytes of a berth. */
  readonly #room: number;

  /** It has room for screens of about this many pixels. The memory never grows again, so views of it stay good. */
  constructor(width: number, height: number) {
    const kernel = new WebAssembly.Instance(compiledKernel()).exports as unknown as Kernel;
    this.#room = kernel.bytesFor(width, height);
    const bytes =
      kernel.SCREENS.value + Berth.Glass * this.#room + kernel.bytesFor(LARGEST_GLASS, LARGEST_GLASS);
    kernel.memory.grow(Math.ceil(bytes / PAGE_BYTES));
    const { buffer } = kernel.memory;
    this.kernel = kernel;
    this.tiles = tilesOf(
      new Atlas(new Uint8Array(buffer, kernel.ATLAS.value, kernel.SCREENS.value - kernel.ATLAS.value)),
    );
    this.zones = new Int32Array(buffer, kernel.ZONES.value);
    this.rows = new Uint16Array(buffer, kernel.ROWS.value);
    this.glows = new Int32Array(buffer, kernel.GLOWS.value);
    this.airRows = new Int32Array(buffer, kernel.AIR_ROWS.value);
    this.sheen = new Int32Array(buffer, kernel.SHEEN.value);
    this.beam = new Int32Array(buffer, kernel.BEAM.value);
    this.whirls = new Float32Array(buffer, kernel.WHIRLS.value);
  }

  holds(width: number, height: number): boolean {
    return this.kernel.bytesFor(width, height) <= this.#room;
  }

  addressOf(berth: Berth): number {
    return this.kernel.SCREENS.value + berth * this.#room;
  }
}
