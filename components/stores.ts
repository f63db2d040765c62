import { BANDS, CELL_END, CELLS, NOWHERE } from './fixed-geometry.ts';
import type { Laws } from './ruleset.ts';

export const Phase = { Haze: 0, Rain: 1, Weave: 2, Vortex: 3 } as const;
export type Phase = (typeof Phase)[keyof typeof Phase];

/** What rain did to a cell this tick. */
export const Touch = { None: 0, Stirred: 1, Struck: 2 } as const;

export type Outcome = 'playing' | 'octave' | 'dissolved';

/** Bands and cells, the Lens, and at most a watcher and a vortex on every cell. */
const ENTITY_LIMIT = CELL_END + 1 + 2 * CELLS;

export interface CellStore {
  phase: Uint8Array;
  charge: Float64Array;
  /** Of weave, 0–7. */
  alignment: Uint8Array;
  /** 1 for rain that has crossed the seam. */
  torrent: Uint8Array;
  /** How fast haze gathers charge here. */
  wetness: Float64Array;
  /** Ticks in a row that weave has been at full charge. */
  brimming: Uint16Array;
  /** A `Touch`, left by rain for the watchers to find. */
  touch: Uint8Array;
  /** Ticks in a row that the 3×3 neighbourhood has been still. */
  still: Uint16Array;
  /** 1 inside a gaze. */
  frozen: Uint8Array;
  /** 1 just past the tip of a gaze. */
  glare: Uint8Array;
  /** Glitch on the link to the next cell clockwise. */
  sideGlitch: Uint16Array;
  /** Glitch on the link inward. */
  inwardGlitch: Uint16Array;
}

export interface BandStore {
  /** x, in columns. It never wraps, so a picture can glide between two ticks. */
  position: Float64Array;
  /** ω, in columns a tick. */
  spin: Float64Array;
  /** φ: what the inward border adds to an alignment. */
  offset: Uint8Array;
  /** What the inward border adds to a column, as the two bands now stand. */
  shift: Uint8Array;
  /** Cells that are not haze. */
  matter: Uint8Array;
  /** Ticks on which the whole ring has paid. Only monuments read it. */
  rings: Uint32Array;
  /** The ruleset, as this band's quirk bends it. */
  laws: Laws[];
  /** The laws of the inward border, which obeys the quirks of both its bands. */
  borderLaws: Laws[];
}

export interface WatcherStore {
  cell: Int16Array;
  /** Ticks of stillness since it opened or last multiplied. */
  still: Uint16Array;
}

export interface VortexStore {
  cell: Int16Array;
  /** +1 spins its band clockwise, −1 counterclockwise. */
  chirality: Int8Array;
}

export interface LensStore {
  /** NOWHERE while lifted. */
  cell: Int16Array;
}

/** What there is only one of. */
export interface TunnelStore {
  tick: number;
  /** The state of the one random stream. */
  random: number;
  thread: number;
  earned: number;
  /** Ticks in a row that the helix has held. */
  held: number;
  /** Ticks in a row with too little weave. */
  dissolving: number;
  /** The cell where an eye is about to open, or NOWHERE. */
  omen: number;
  /** Ticks until an eye may next condense. */
  eyeWait: number;
  outcome: Outcome;
}

export interface Stores {
  readonly Cell: CellStore;
  readonly Band: BandStore;
  readonly Watcher: WatcherStore;
  readonly Vortex: VortexStore;
  readonly Lens: LensStore;
  readonly Tunnel: TunnelStore;
}

/** Every field of every store, as `Store.field`: what systems declare that they read and write. */
export type Field = { [Name in keyof Stores]: `${Name}.${keyof Stores[Name] & string}` }[keyof Stores];

export const STORE_NAMES = ['Cell', 'Band', 'Watcher', 'Vortex', 'Lens', 'Tunnel'] as const;

/** Each world owns its stores: entity ids repeat from one world to the next. */
export function createStores(): Stores {
  return {
    Cell: {
      phase: new Uint8Array(CELL_END),
      charge: new Float64Array(CELL_END),
      alignment: new Uint8Array(CELL_END),
      torrent: new Uint8Array(CELL_END),
      wetness: new Float64Array(CELL_END),
      brimming: new Uint16Array(CELL_END),
      touch: new Uint8Array(CELL_END),
      still: new Uint16Array(CELL_END),
      frozen: new Uint8Array(CELL_END),
      glare: new Uint8Array(CELL_END),
      sideGlitch: new Uint16Array(CELL_END),
      inwardGlitch: new Uint16Array(CELL_END),
    },
    Band: {
      position: new Float64Array(BANDS),
      spin: new Float64Array(BANDS),
      offset: new Uint8Array(BANDS),
      shift: new Uint8Array(BANDS),
      matter: new Uint8Array(BANDS),
      rings: new Uint32Array(BANDS),
      laws: [],
      borderLaws: [],
    },
    Watcher: { cell: new Int16Array(ENTITY_LIMIT), still: new Uint16Array(ENTITY_LIMIT) },
    Vortex: { cell: new Int16Array(ENTITY_LIMIT), chirality: new Int8Array(ENTITY_LIMIT) },
    Lens: { cell: new Int16Array(ENTITY_LIMIT).fill(NOWHERE) },
    Tunnel: {
      tick: 0,
      random: 0,
      thread: 0,
      earned: 0,
      held: 0,
      dissolving: 0,
      omen: NOWHERE,
      eyeWait: 0,
      outcome: 'playing',
    },
  };
}
