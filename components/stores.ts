import {
  CELL,
  COUNT,
  type Declared,
  dealt,
  derived,
  derivedList,
  each,
  FLAG,
  one,
  oneOf,
  SHORT_COUNT,
  upTo,
  within,
} from './field.ts';
import { ALIGNMENTS, LARGEST_SHAPE, NOWHERE } from './geometry.ts';
import type { Quirk } from './quirk.ts';
import type { Laws } from './ruleset.ts';

export const Phase = { Haze: 0, Rain: 1, Weave: 2, Vortex: 3 } as const;
export type Phase = (typeof Phase)[keyof typeof Phase];

/** What rain did to a cell this tick. */
export const Touch = { None: 0, Stirred: 1, Struck: 2 } as const;

/**
 * All the state of a world. A field's array, copy, snapshot, schema, hash and audit name are all generated from its
 * line here.
 */
export const STORES = {
  Cell: {
    phase: each(Uint8Array, upTo(Phase.Vortex)),
    charge: each(Float64Array, within(0, 1)),
    /** Of weave. */
    alignment: each(Uint8Array, upTo(ALIGNMENTS - 1)),
    /** 1 for rain that has crossed the seam. */
    torrent: each(Uint8Array, FLAG),
    /** How fast haze gathers charge here. */
    wetness: dealt(each(Float64Array, within(0, 1000))),
    /** Ticks in a row that weave has been at full charge. */
    brimming: each(Uint16Array, SHORT_COUNT),
    /** A `Touch`, left by rain for the watchers to find. */
    touch: each(Uint8Array, upTo(Touch.Struck)),
    /** Rises with each drop that strikes an eye or bites weave here, and falls between them. */
    soaked: each(Uint16Array, SHORT_COUNT),
    /** Ticks in a row that the 3×3 neighbourhood has been still. */
    still: each(Uint16Array, SHORT_COUNT),
    /** 1 inside a gaze. */
    frozen: derived(each(Uint8Array, FLAG)),
    /** 1 just past the tip of a gaze. */
    glare: derived(each(Uint8Array, FLAG)),
    /** Glitch on the link to the next cell clockwise. */
    sideGlitch: each(Uint16Array, SHORT_COUNT),
    /** Glitch on the link inward. */
    inwardGlitch: each(Uint16Array, SHORT_COUNT),
  },
  Band: {
    /** x, in columns. It never wraps, so a picture can glide between two ticks. */
    position: each(Float64Array, within(-1e15, 1e15)),
    /** ω, in columns a tick. */
    spin: each(Float64Array, within(-1e9, 1e9)),
    /** φ: what the inward border adds to an alignment. */
    offset: each(Uint8Array, upTo(ALIGNMENTS - 1)),
    /** What the inward border adds to a column, as the two bands now stand. */
    shift: derived(each(Uint8Array, COUNT)),
    /** Cells that are not haze. */
    matter: derived(each(Uint8Array, COUNT)),
    /** Ticks on which the whole ring has paid. Only monuments read it. */
    rings: each(Uint32Array, upTo(0xffff_ffff)),
    /** The tags that the band carried when its laws were last worked out. */
    quirks: derivedList<readonly Quirk[]>(),
    /** The ruleset, as this band's quirks bend it. */
    laws: derivedList<Laws>(),
    /** The laws of the inward border, which obeys the quirks of both its bands. */
    borderLaws: derivedList<Laws>(),
  },
  Watcher: {
    cell: each(Int16Array, CELL),
    /** Ticks of stillness since it opened or last multiplied. */
    still: each(Uint16Array, SHORT_COUNT),
  },
  /** A watcher that rain has shut for a while. */
  Lid: {
    cell: each(Int16Array, CELL, NOWHERE),
    /** Ticks until it opens again. */
    left: each(Uint16Array, SHORT_COUNT),
  },
  Vortex: {
    cell: each(Int16Array, CELL),
    /** +1 spins its band clockwise, −1 counterclockwise. */
    chirality: each(Int8Array, [1, -1], 1),
  },
  Spring: {
    cell: each(Int16Array, CELL, NOWHERE),
    /** The tick at which it starts to run. Before that it is only announced. */
    from: each(Uint32Array, upTo(0xffff_ffff)),
    /** The tick at which it is gone. */
    until: each(Uint32Array, upTo(0xffff_ffff)),
    /** Ticks until it may drop again. */
    wait: each(Uint8Array, upTo(0xff)),
  },
  /** A turn that is under way or queued. */
  Turn: {
    /** The lowest goes first. It starts from 1, so that a save always lists it. */
    order: each(Uint32Array, upTo(0xffff_ffff)),
    band: each(Uint8Array, upTo(LARGEST_SHAPE.bands - 1)),
    /** Still to go, counting the one that is under way. Positive is clockwise. */
    columns: each(Int8Array, { min: -LARGEST_SHAPE.columns, max: LARGEST_SHAPE.columns, whole: true }),
    /** Ticks spent on the column that is under way. */
    spent: each(Uint16Array, SHORT_COUNT),
  },
  Lens: {
    /** NOWHERE while lifted. */
    cell: each(Int16Array, CELL, NOWHERE),
  },
  /** Global state: one value for the whole world. */
  Tunnel: {
    tick: one(COUNT),
    /** The tick at which it opened, from which its springs keep time. */
    dawn: one(COUNT),
    /** Ticks of light brought from the tunnel before, which put off `nightfall`. */
    afterglow: one(COUNT),
    /** The state of the one random stream. */
    random: one({ min: -0x8000_0000, max: 0x7fff_ffff, whole: true }),
    thread: one(COUNT),
    earned: one(COUNT),
    /** Ticks in a row that the helix has held. */
    held: one(COUNT),
    /** Ticks in a row with too little weave. */
    dissolving: one(COUNT),
    /** The cell where a watcher is about to open, or NOWHERE. */
    omen: one(CELL, NOWHERE),
    /** Ticks until a watcher may next condense. */
    eyeWait: one(COUNT),
    outcome: oneOf('playing', 'octave', 'dissolved'),
  },
} satisfies Record<string, Record<string, Declared>>;

type Declaration = typeof STORES;
export type StoreName = keyof Declaration;

type StoreOf<Fields> = { [Key in keyof Fields]: Fields[Key] extends Declared<infer Value> ? Value : never };
export type Stores = { readonly [Name in StoreName]: StoreOf<Declaration[Name]> };

export type Outcome = Stores['Tunnel']['outcome'];

/** The fields that have one of some roles, as `Store.field`. */
export type FieldIn<Role> = {
  [Name in StoreName]: {
    [Key in keyof Declaration[Name] & string]: Declaration[Name][Key] extends { role: Role }
      ? `${Name}.${Key}`
      : never;
  }[keyof Declaration[Name] & string];
}[StoreName];

/** Every field of every store: what systems declare that they read and write. */
export type Field = FieldIn<string>;

export const STORE_NAMES = Object.keys(STORES) as StoreName[];

/** The entities that are created and removed in play. */
export const TRANSIENTS = ['Watcher', 'Lid', 'Vortex', 'Spring', 'Turn'] as const satisfies StoreName[];
export type Transient = (typeof TRANSIENTS)[number];

/** The most springs, and the most turns, that a world has room for. */
export const SPRING_LIMIT = 64;
export const TURN_LIMIT = 64;
