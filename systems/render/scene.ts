import { BLEMISH_CELLS } from '../../assets-gen/haze.ts';
import { BANDS, CELL_END, COLUMNS, cellAt, wrap } from '../../components/fixed-geometry.ts';
import { digest } from '../../components/random.ts';
import type { World } from '../../components/world.ts';
import { type Signals, signalsOf } from '../mood.ts';
import type { Camera } from './camera.ts';
import { SEED_MASK } from './tiles.ts';

/** The player's settings for the picture. */
export interface Look {
  calm: boolean;
  /** Each band is this many times as wide as the next one in, 1.22 to 2. */
  depth: number;
  /** Scales aberration, scanlines and tearing, 0 to 1. */
  effects: number;
}

export const STANDARD_LOOK: Readonly<Look> = { calm: false, depth: 1.22, effects: 1 };

/** With band 4 at the mouth, the opening arc is on a large ring, and the rain above it is in view. */
export const OPENING_ZOOM = 4;

/** A strand of thread on its way from an arc to the throat. */
export interface Strand {
  readonly first: number;
  readonly length: number;
  /** From 0 to 1. */
  gone: number;
}

/** A world as it is being shown: everything that a frame depends on. The world itself is only read. */
export interface Scene {
  readonly world: World;
  look: Look;
  /** The band that the camera turns with, or null for the mean of all seven. */
  lock: number | null;
  readonly camera: Camera;
  /** Bands of zoom still to travel. */
  dive: number;
  readonly signals: Signals;
  /** Where the signals are heading. */
  mood: Signals;

  /** The tick that was last noticed, and the tick as shown, which glides after it. */
  tick: number;
  shownTick: number;
  glideLeft: number;
  /** Seconds for which rain has fallen and storms have turned. */
  clock: number;
  endingSeconds: number;
  /** Something has changed since the last frame was drawn. */
  stale: boolean;

  // By cell, as last noticed.
  readonly phase: Uint8Array;
  readonly torrent: Uint8Array;
  readonly chirality: Int8Array;
  /** The seed of the face that is there or on its way, or 0. */
  readonly face: Int32Array;
  readonly watched: Uint8Array;
  /** How many links along the shining chain, from 1; 0 off it. */
  readonly chain: Uint16Array;
  chainLength: number;

  // By cell, and easing.
  readonly charge: Float32Array;
  readonly frost: Float32Array;
  readonly formed: Float32Array;
  /** These two die away from 1. */
  readonly melt: Float32Array;
  readonly flash: Float32Array;
  /** What rain did on the last tick, as a `Passage`, and how far through the cell it has got. */
  readonly passage: Uint8Array;
  passed: number;
  strands: Strand[];

  readonly pace: Pace;
  readonly blemish: { readonly seed: number; readonly first: number };
}

export const Passage = { None: 0, Arrived: 1, RainLeft: 2, TorrentLeft: 3 } as const;

/** How fast the picture has lately been changing, and how far it is flattened so that it cannot flash. */
export interface Pace {
  /** By band: the columns that have lately passed a point of the screen. */
  readonly travel: Float64Array;
  /** The bands that have lately passed it. */
  zoomed: number;
  /** Ticks and cuts since the last frame, and lately. */
  jumps: number;
  churn: number;
  /** By band, 0 to 1, in the order in which they fade: the flash of an arc, the patterns in cells, whole cells. */
  readonly hush: Float64Array;
  readonly blur: Float64Array;
  readonly wash: Float64Array;
}

function createPace(): Pace {
  const [travel, hush, blur, wash] = [0, 0, 0, 0].map(() => new Float64Array(BANDS));
  return { travel, zoomed: 0, jumps: 0, churn: 0, hush, blur, wash };
}

export function meanOf(position: Float64Array): number {
  let sum = 0;
  for (let band = 0; band < BANDS; band++) sum += position[band];
  return sum / BANDS;
}

/** A scene that has not yet looked at its cells: `sceneOf` is the way in. */
export function emptyScene(world: World, look: Look, zoom: number): Scene {
  const position = world.Band.position.slice();
  const mood = signalsOf(world);
  const mark = digest(world.seed, BLEMISH_CELLS);
  return {
    world,
    look,
    lock: null,
    // Column 0 starts at the top.
    camera: { zoom, depth: look.depth, turn: meanOf(position) + COLUMNS / 4, position },
    dive: 0,
    signals: { ...mood },
    mood,
    tick: world.Tunnel.tick,
    shownTick: world.Tunnel.tick,
    glideLeft: 0,
    clock: 0,
    endingSeconds: 0,
    stale: true,
    phase: new Uint8Array(CELL_END),
    torrent: new Uint8Array(CELL_END),
    chirality: new Int8Array(CELL_END),
    face: new Int32Array(CELL_END),
    watched: new Uint8Array(CELL_END),
    chain: new Uint16Array(CELL_END),
    chainLength: 0,
    charge: new Float32Array(CELL_END),
    frost: new Float32Array(CELL_END),
    formed: new Float32Array(CELL_END),
    melt: new Float32Array(CELL_END),
    flash: new Float32Array(CELL_END),
    passage: new Uint8Array(CELL_END),
    passed: 1,
    strands: [],
    pace: createPace(),
    blemish: {
      seed: mark & SEED_MASK,
      first: cellAt(wrap(OPENING_ZOOM + (mark >>> 31), BANDS), mark >>> 20),
    },
  };
}
