/// <reference path="./wasm.d.ts" />
import code from '../../kernel/index.ts?wasm';
import { Atlas } from './atlas.ts';
import { Tiles } from './tiles.ts';

type Table = 'ZONES' | 'ROWS' | 'GLOWS' | 'AIR_ROWS' | 'SHEEN' | 'BEAM' | 'ATLAS' | 'PIXELS';

/** The exports of kernel/index.ts, which says what each does. */
interface Kernel extends Record<Table, WebAssembly.Global> {
  readonly memory: WebAssembly.Memory;
  bytesFor(width: number, height: number): number;
  fit(width: number, height: number): void;
  surveyTunnel(lightY: number, bend: number, rowsPerPixel: number): void;
  surveyFlat(anglePerPixel: number, rowsPerPixel: number): void;
  spreadRamp(ramp: number, part: number, ...colours: [number, number, number, number, number]): void;
  lightAir(columns: number, spread: number, drift: number): void;
  drawSoft(columns: number, centre: number, radius: number, dim: number, drift: number): void;
  drawSharp(columns: number, centre: number, radius: number, scanlines: number): void;
  stroke(
    ...line: [...ends: Four, gauge: number, reach: number, core: number, halo: number, shadow: number]
  ): void;
}
type Four = [x: number, y: number, toX: number, toY: number];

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
  /** Names the layout that the memory now has. */
  surveyed = '';

  /** It has room for screens of about this many pixels. The memory never grows again, so views of it stay good. */
  constructor(width: number, height: number) {
    const kernel = new WebAssembly.Instance(compiledKernel()).exports as unknown as Kernel;
    kernel.memory.grow(Math.ceil(kernel.bytesFor(width, height) / PAGE_BYTES));
    const { buffer } = kernel.memory;
    this.kernel = kernel;
    this.tiles = new Tiles(
      new Atlas(new Uint8Array(buffer, kernel.ATLAS.value, kernel.PIXELS.value - kernel.ATLAS.value)),
    );
    this.zones = new Int32Array(buffer, kernel.ZONES.value);
    this.rows = new Uint16Array(buffer, kernel.ROWS.value);
    this.glows = new Int32Array(buffer, kernel.GLOWS.value);
    this.airRows = new Int32Array(buffer, kernel.AIR_ROWS.value);
    this.sheen = new Int32Array(buffer, kernel.SHEEN.value);
    this.beam = new Int32Array(buffer, kernel.BEAM.value);
  }

  holds(width: number, height: number): boolean {
    return this.kernel.bytesFor(width, height) <= this.kernel.memory.buffer.byteLength;
  }
}
