import { BLEMISH_CELLS } from '../../assets-gen/haze.ts';
import { type Theme, themeFor } from '../../assets-gen/themes.ts';
import { cellAt, type Shaped, wrap } from '../../components/geometry.ts';
import { digest } from '../../components/random.ts';
import type { Stretch } from '../../components/stretches.ts';
import type { World } from '../../components/world.ts';
import { type Signals, signalsOf } from '../mood.ts';
import { type Camera, STANDARD_DEPTH } from './camera.ts';
import type { ShownSpring } from './springs.ts';
import { type Thread, threadOf } from './thread.ts';
import { SEED_MASK } from './tiles.ts';

/** The player's settings for the picture. */
export interface Look {
  calm: boolean;
  /** In a tunnel of 7×48, each band is this many times as wide as the next one in: 1.22 to 2. */
  depth: number;
  /** Scales aberration, scanlines and tearing, 0 to 1. */
  effects: number;
}

export const STANDARD_LOOK: Readonly<Look> = { calm: false, depth: STANDARD_DEPTH, effects: 1 };

/** Two bands above the seam's, so that the opening weave is on a large ring, and the rain above it is in view. */
export function openingZoom({ shape }: Shaped): number {
  return shape.seamBand - 2;
}

/** Something that happened to a stretch, and is still being shown. */
export interface Moment extends Stretch {
  /** An arc pays, a whole ring pays, a voice joins the chain, a vortex is born, the helix holds for a tick. */
  readonly kind: 'arc' | 'ring' | 'voice' | 'storm' | 'hold';
  /** From 0 to 1. */
  gone: number;
}

/** A world as it is being shown: everything that a frame depends on. The world itself is only read. */
export interface Scene {
  readonly world: World;
  readonly theme: Theme;
  look: Look;
  /** The band that the camera turns with, or null for the mean of them all. */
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
  /** Seconds for which rain has fallen and vortices have turned. */
  clock: number;
  endingSeconds: number;
  /** The won tunnel out of whose throat this one is opening, and how far it has opened, 0 to 1. */
  above: Scene | null;
  opened: number;
  /** Something has changed since the last frame was drawn. */
  stale: boolean;

  // As last noticed.
  thread: Thread;
  held: number;
  springs: ShownSpring[];
  /** The cells of drops that belong to no fall. */
  drops: number[];
  /** The cells that rest against a run which theirs is about to follow. */
  pressed: number[];
  // By cell, as last noticed.
  readonly phase: Uint8Array;
  readonly torrent: Uint8Array;
  readonly chirality: Int8Array;
  /** The seed of the face that is there or on its way, or 0. */
  readonly face: Int32Array;
  readonly watched: Uint8Array;
  /** How many links along a helix that holds, from 1; 0 off it. */
  readonly helix: Uint16Array;
  helixLength: number;
  /** The charge to show. For weave it jumps between three levels: dull, a voice, and paying. */
  readonly chargeAim: Float32Array;

  // By cell, and easing.
  readonly charge: Float32Array;
  readonly frost: Float32Array;
  readonly formed: Float32Array;
  /** The look of its weave, and the seconds until a new one that is running along the row gets here. */
  readonly cloth: Uint8Array;
  readonly clothWait: Float32Array;
  /** These two die away from 1. */
  readonly melt: Float32Array;
  readonly flash: Float32Array;
  /** What rain did on the last tick, as a `Passage`, and how far through the cell it has got. */
  readonly passage: Uint8Array;
  passed: number;
  moments: Moment[];

  readonly pace: Pace;
  readonly blemish: { readonly seed: number; readonly first: number };
}

export const Passage = { None: 0, Arrived: 1, RainLeft: 2, TorrentLeft: 3 } as const;

/** How fast the picture has lately been changing, and what it gives up so that it cannot flash. */
export interface Pace {
  /** By band: the columns that have lately passed a point of the screen. */
  readonly travel: Float64Array;
  /** The bands that have lately passed it. */
  zoomed: number;
  /** Ticks and cuts since the last frame, and lately. */
  jumps: number;
  churn: number;
  /**
   * By band, 0 to 1, in the order in which they come: arcs stop flashing; weave streaks, and other patterns lose
   * contrast; weave loses contrast too; whole cells do.
   */
  readonly quietArcs: Float64Array;
  readonly blur: Float64Array;
  readonly dull: Float64Array;
  readonly wash: Float64Array;
}

function createPace(bands: number): Pace {
  const [travel, quietArcs, blur, dull, wash] = [0, 0, 0, 0, 0].map(() => new Float64Array(bands));
  return { travel, zoomed: 0, jumps: 0, churn: 0, quietArcs, blur, dull, wash };
}

export function meanOf(position: Float64Array): number {
  let sum = 0;
  for (const each of position) sum += each;
  return sum / position.length;
}

/** A scene with no cell data yet. Callers use `sceneOf`, which fills it. */
export function emptyScene(world: World, look: Look, zoom: number): Scene {
  const { shape } = world;
  const { bands, columns, cellEnd } = shape;
  const position = world.Band.position.slice(0, bands);
  const mood = signalsOf(world);
  const mark = digest(world.seed, BLEMISH_CELLS);
  // Column 0 starts at the top.
  const turn = (world.rules.turns ? 0 : meanOf(position)) + columns / 4;
  return {
    world,
    theme: themeFor(bands, mark),
    look,
    lock: null,
    camera: { shape, zoom, depth: look.depth, turn, position, lean: new Float32Array(bands) },
    dive: 0,
    signals: { ...mood },
    mood,
    tick: world.Tunnel.tick,
    shownTick: world.Tunnel.tick,
    glideLeft: 0,
    clock: 0,
    endingSeconds: 0,
    above: null,
    opened: 1,
    stale: true,
    thread: threadOf(world),
    held: world.Tunnel.held,
    springs: [],
    drops: [],
    pressed: [],
    phase: new Uint8Array(cellEnd),
    torrent: new Uint8Array(cellEnd),
    chirality: new Int8Array(cellEnd),
    face: new Int32Array(cellEnd),
    watched: new Uint8Array(cellEnd),
    helix: new Uint16Array(cellEnd),
    helixLength: 0,
    chargeAim: new Float32Array(cellEnd),
    charge: new Float32Array(cellEnd),
    frost: new Float32Array(cellEnd),
    formed: new Float32Array(cellEnd),
    cloth: new Uint8Array(cellEnd),
    clothWait: new Float32Array(cellEnd),
    melt: new Float32Array(cellEnd),
    flash: new Float32Array(cellEnd),
    passage: new Uint8Array(cellEnd),
    passed: 1,
    moments: [],
    pace: createPace(bands),
    blemish: {
      seed: mark & SEED_MASK,
      first: cellAt(world, wrap(openingZoom(world) + (mark >>> 31), bands), mark >>> 20),
    },
  };
}
