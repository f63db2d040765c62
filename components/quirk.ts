import type { Action } from './action.ts';
import type { Dial } from './dial.ts';
import type { News, NewsKind } from './news.ts';
import type { Laws } from './ruleset.ts';
import type { Field } from './stores.ts';
import type { World } from './world.ts';

type Dials = Readonly<Record<string, Dial>>;

/** What a quirk's own dials read. */
export type DialsOf<Own extends Dials = Dials> = {
  readonly [Name in keyof Own]: Widened<Own[Name]['standard']>;
};
type Widened<Value> = Value extends boolean ? boolean : number;

// Functions are declared as methods, whose parameters are bivariant, so that a quirk with named fields and dials is
// still a `Quirk`.
type Bend<Value, Read> = { bend(usual: Value, dials: Read): Value }['bend'];
type Reaction<Mine> = { react(world: World, cell: number, own: Mine, news: News): void }['react'];

/** For each law that a quirk bends: its new value, or a function from the old value to the new. */
export type Bends<Read = DialsOf> = { readonly [Name in keyof Laws]?: Laws[Name] | Bend<Laws[Name], Read> };

/** A number that a quirk keeps for every cell or every band. It starts at `initial`, or 0. */
export interface QuirkField {
  readonly per: 'cell' | 'band';
  readonly initial?: number;
  readonly show?: Show;
}

/** How the board shows a field, wherever it is above `min`, which is 0 unless given. */
export type Show = { readonly colour?: string; readonly min?: number } & (
  | { readonly as: 'tint'; readonly max?: number }
  | { readonly as: 'mark'; readonly glyph?: string }
  | { readonly as: 'number' }
);

export type QuirkStore<Key extends string = string> = Record<Key, Float64Array>;

/** A quirk's bands, fields and dials in one world. */
export interface Own<Key extends string = string, Read = DialsOf> {
  /** The bands that carry its tag, outermost first. */
  readonly bands: readonly number[];
  readonly fields: QuirkStore<Key>;
  readonly dials: Read;
}

/** A quirk is itself the bitECS tag that a band entity carries. */
export interface Quirk<Key extends string = string, Tuned extends Dials = Dials, Read = DialsOf<Tuned>> {
  /** Lower-case, as `--quirks` and links spell it. */
  readonly name: string;
  /** One line, for the help page. */
  readonly law: string;
  /** One character, for the band's marker. */
  readonly glyph: string;
  /** For people. A run records it, beside a digest of the code. */
  readonly version?: string;
  /** Its own rules, which flags, files and links set as `NAME.DIAL`. */
  readonly dials?: Tuned;
  readonly bends?: Bends<Read>;

  /** Saved, hashed, copied and audited like the core's. */
  readonly fields?: Readonly<Record<Key, QuirkField>>;
  /** What its system and reactions touch, besides its own fields. */
  readonly reads?: readonly Field[];
  readonly writes?: readonly Field[];
  /** Runs once, when a world has been dealt with the tag on a band. */
  onDeal?(world: World, own: Own<Key, Read>): void;
  /** Runs once a tick while any band carries the tag, just after or just before the core system that it names. */
  readonly system?: {
    readonly after?: string;
    readonly before?: string;
    run(world: World, own: Own<Key, Read>): void;
  };
  /** Follows each move that applies in one of its bands. */
  onMove?(world: World, move: Action, own: Own<Key, Read>): void;
  /** Each follows its kind of event in one of the quirk's bands. */
  readonly onNews?: { readonly [Kind in NewsKind]?: Reaction<Own<Key, Read>> };
}

/** A quirk that is plain data, and so can travel in a link or a recording. */
export interface HomemadeQuirk extends Pick<Quirk, 'name' | 'law' | 'glyph'> {
  readonly bends: Partial<Laws>;
}

/** Only gives the quirk its type. It is validated on installation, when an error can name its file. */
export function defineQuirk<Key extends string = string, Tuned extends Dials = Dials>(
  quirk: Quirk<Key, Tuned, NoInfer<DialsOf<Tuned>>>,
): Quirk<Key, Tuned> {
  return quirk;
}

export const QUIRK_NAME = /^[a-z][a-z0-9-]{0,23}$/;

/** Whether a quirk runs code of its own, and does not only change laws. */
export function acts({ onDeal, system, onMove, onNews }: Quirk): boolean {
  return Boolean(onDeal ?? system ?? onMove ?? onNews);
}
