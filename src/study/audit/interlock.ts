import { CORE_FIELDS } from '../../../components/fields.ts';
import type { Field } from '../../../components/stores.ts';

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

/** Every field, in the order of the stores. */
export function allFields(): string[] {
  return CORE_FIELDS.map(({ name }) => name);
}
