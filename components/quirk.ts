import type { Action } from './action.ts';
import type { NewsKind } from './news.ts';
import type { Laws } from './ruleset.ts';
import type { Field } from './stores.ts';
import type { World } from './world.ts';

/** For each law that a quirk bends: its new value, or a function from the old value to the new. */
export type Bends = { readonly [Name in keyof Laws]?: Laws[Name] | ((usual: Laws[Name]) => Laws[Name]) };

/** A number that a quirk keeps for every cell or every band. It starts at `initial`, or 0. */
export interface QuirkField {
  readonly per: 'cell' | 'band';
  readonly initial?: number;
}

export type QuirkStore<Key extends string = string> = Record<Key, Float64Array>;

/** A quirk's bands and fields in one world. */
export interface Own<Key extends string = string> {
  /** The bands that carry its tag, outermost first. */
  readonly bands: readonly number[];
  readonly fields: QuirkStore<Key>;
}

/** A quirk is itself the bitECS tag that a band entity carries. */
export interface Quirk<Key extends string = string> {
  /** Lower-case, as `--quirks` and links spell it. */
  readonly name: string;
  /** One line, for the help page. */
  readonly law: string;
  /** One character, for the band's marker. */
  readonly glyph: string;
  readonly bends?: Bends;

  /** Saved, hashed, copied and audited like the core's. */
  readonly fields?: Readonly<Record<Key, QuirkField>>;
  /** What its system and reactions touch, besides its own fields. */
  readonly reads?: readonly Field[];
  readonly writes?: readonly Field[];
  /** Runs once a tick while any band carries the tag, just after or just before the core system that it names. */
  readonly system?: {
    readonly after?: string;
    readonly before?: string;
    run(world: World, own: Own<Key>): void;
  };
  /** Follows each move that applies in one of its bands. */
  onMove?(world: World, move: Action, own: Own<Key>): void;
  /** Each follows its kind of event in one of the quirk's bands. */
  readonly onNews?: { readonly [Kind in NewsKind]?: Reaction<Key> };
}

// Declared as a method, whose parameters are bivariant, so that a quirk with named fields is still a `Quirk`.
type Reaction<Key extends string> = { react(world: World, cell: number, own: Own<Key>): void }['react'];

/** A quirk that is plain data, and so can travel in a link or a recording. */
export interface HomemadeQuirk extends Pick<Quirk, 'name' | 'law' | 'glyph'> {
  readonly bends: Partial<Laws>;
}

/** Only gives the quirk its type. It is validated on installation, when an error can name its file. */
export function defineQuirk<Key extends string = string>(quirk: Quirk<Key>): Quirk<Key> {
  return quirk;
}

export const QUIRK_NAME = /^[a-z][a-z0-9-]{0,23}$/;

/** Whether a quirk runs code of its own, and does not only change laws. */
export function acts({ system, onMove, onNews }: Quirk): boolean {
  return Boolean(system ?? onMove ?? onNews);
}
