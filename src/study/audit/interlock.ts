import { CORE_FIELDS } from '../../../components/fields.ts';
import type { Quirk } from '../../../components/quirk.ts';
import type { Field } from '../../../components/stores.ts';
import { SYSTEMS } from '../../../systems/order.ts';

/** The fields that a system touches, as declared or as observed. */
export interface Access {
  readonly name: string;
  readonly reads: readonly string[];
  readonly writes: readonly string[];
}

/** A system's access, and the rule systems that those fields tie it to. */
export interface Tied extends Access {
  readonly readsFrom: readonly string[];
  readonly writesTo: readonly string[];
}

/** Sharing only the random stream or the tick count does not tie two systems together. */
export const BOOKKEEPING: readonly string[] = ['Tunnel.random', 'Tunnel.tick'] satisfies Field[];

/** The five systems of the design. Each must read from, write to and move `LEAST_TIES` others. */
export const INTERLOCKED: readonly string[] = ['spin', 'matter', 'crystallization', 'watchers', 'glitch'];
export const LEAST_TIES = 2;

/** The fields through which one system acts on another. */
export function fieldsBetween(writer: Access, reader: Access): string[] {
  if (writer.name === reader.name) return [];
  return writer.writes.filter((field) => reader.reads.includes(field) && !BOOKKEEPING.includes(field));
}

/** One system feeding another, and the fields behind that. */
export interface Tie {
  readonly from: string;
  readonly to: string;
  readonly fields: readonly string[];
}

export function tiesAmong(rules: readonly Access[]): Tie[] {
  return rules
    .flatMap((writer) =>
      rules.map((reader) => ({ from: writer.name, to: reader.name, fields: fieldsBetween(writer, reader) })),
    )
    .filter(({ fields }) => fields.length > 0);
}

export function tie(system: Access, rules: readonly Access[]): Tied {
  const { name, reads, writes } = system;
  return {
    name,
    reads,
    writes,
    readsFrom: rules.filter((other) => fieldsBetween(other, system).length > 0).map((other) => other.name),
    writesTo: rules.filter((other) => fieldsBetween(system, other).length > 0).map((other) => other.name),
  };
}

/** The core system that a quirk's code runs just before, by index. A tick's reactions come before the last. */
function slotOf({ system }: Quirk): number {
  const beside = SYSTEMS.findIndex(({ name }) => name === (system?.after ?? system?.before));
  return system ? beside + (system.after ? 1 : 0) : SYSTEMS.length - 1;
}

/** The systems with the quirks among them, in the order of a tick. A quirk that only reacts stands before the last. */
export function inTickOrder<Node>(
  systems: readonly Node[],
  quirks: readonly (readonly [Quirk, Node])[],
): Node[] {
  const before = (slot: number): Node[] =>
    quirks.filter(([quirk]) => slotOf(quirk) === slot).map(([, node]) => node);
  return [...systems.flatMap((system, slot) => [...before(slot), system]), ...before(systems.length)];
}

/** The fields that two quirks both write, if they ever run with no core system between them. */
export function sharedWrites(one: Quirk, other: Quirk): string[] {
  const [ours, theirs] = [one, other].map((quirk) => [
    ...(quirk.system ? [slotOf(quirk)] : []),
    ...(quirk.onNews ? [SYSTEMS.length - 1] : []),
    ...(quirk.onMove || quirk.onNews ? ['after a move'] : []),
  ]);
  if (one === other || !ours.some((slot) => theirs.includes(slot))) return [];
  return (one.writes ?? []).filter((field) => other.writes?.includes(field) && !BOOKKEEPING.includes(field));
}

/** Every field, in the order of the stores. */
export function allFields(): string[] {
  return CORE_FIELDS.map(({ name }) => name);
}
