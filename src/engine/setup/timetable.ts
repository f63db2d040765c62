import * as v from 'valibot';
import { cellAt, type Place, placeOf } from '../../../components/geometry.ts';
import { DIALS } from '../../../components/ruleset.ts';
import { SPRING_LIMIT, TURN_LIMIT } from '../../../components/stores.ts';
import { type QueuedTurn, queuedTurns } from '../../../components/turns.ts';
import { lids, springs, type World } from '../../../components/world.ts';
import { spawn } from '../../../systems/spawn.ts';
import { queueTurn } from '../../../systems/spin-turns.ts';
import { fields, wholeBetween } from '../input/checked.ts';
import { allApart, placeItems, TICK_LIMIT, TickSchema } from './action.ts';
import type { Frame } from './frame.ts';

/** A spring that runs from tick `from` until tick `until`. */
export interface TimedSpring {
  readonly band: number;
  readonly column: number;
  readonly from: number;
  readonly until: number;
}

/** What is running or yet to come, as boards and states list it. A world that has no use for a list leaves it out. */
export interface Timetable {
  readonly springs?: readonly TimedSpring[];
  readonly turns?: readonly QueuedTurn[];
  /** Eyes that are shut, and the ticks until each opens. */
  readonly lids?: readonly (readonly [...Place, left: number])[];
}

/** With its ticks counted from `start`. */
export function timetableOf(world: World, start = 0): Timetable {
  const { Lid, Spring, rules } = world;
  const shut = lids(world).map((lid) => [...placeOf(world, Lid.cell[lid]), Lid.left[lid]] as const);
  const listed = springs(world).map((spring) => {
    const [band, column] = placeOf(world, Spring.cell[spring]);
    return {
      band,
      column,
      from: Math.max(0, Spring.from[spring] - start),
      until: Spring.until[spring] - start,
    };
  });
  return {
    ...((rules.turns || listed.length > 0) && { springs: listed }),
    ...(rules.turns && { turns: queuedTurns(world) }),
    ...(shut.length > 0 && { lids: shut }),
  };
}

export function timetableEntries(frame: Frame) {
  const [band, column] = placeItems(frame);
  const { columns } = frame.shape;
  const spring = v.pipe(
    fields({
      band,
      column,
      from: v.optional(TickSchema, 0),
      until: v.optional(wholeBetween(1, 2 * TICK_LIMIT), TICK_LIMIT),
    }),
    v.check(({ from, until }) => from < until, 'must have "from" before "until"'),
  );
  const turn = v.strictTuple([band, wholeBetween(-columns, columns)]);
  return {
    springs: v.exactOptional(v.pipe(v.array(spring), v.maxLength(SPRING_LIMIT))),
    lids: v.exactOptional(
      v.pipe(
        v.array(v.strictTuple([band, column, wholeBetween(1, DIALS.lidTicks.max)])),
        v.check((shut) => allApart(shut), 'has two on one cell'),
      ),
    ),
    turns: v.exactOptional(
      v.pipe(
        v.array(turn),
        v.maxLength(TURN_LIMIT),
        v.check((queue) => frame.rules.turns || queue.length === 0, 'needs rules in which bands are turned'),
      ),
    ),
  };
}

export function layTimetable(world: World, timetable: Timetable): void {
  for (const { band, column, from, until } of timetable.springs ?? [])
    spawn(world, 'Spring', { cell: cellAt(world, band, column), from, until });
  for (const [band, column, left] of timetable.lids ?? [])
    spawn(world, 'Lid', { cell: cellAt(world, band, column), left });
  for (const [band, columns] of timetable.turns ?? []) if (columns !== 0) queueTurn(world, band, columns);
}
