import type { Action } from '../../../components/action.ts';
import { fieldsIn } from '../../../components/fields.ts';
import type { Quirk } from '../../../components/quirk.ts';
import type { World } from '../../../components/world.ts';
import { act } from '../../../systems/moves/act.ts';
import { SYSTEMS } from '../../../systems/order.ts';
import { actingQuirks } from '../../../systems/quirk-steps.ts';
import type { Perform, Step } from '../../../systems/system.ts';
import { tick } from '../../../systems/tick.ts';
import { copyInto, copyOf } from '../../engine/snapshot/copy.ts';
import { columnOf } from './changes.ts';
import { gamesWith } from './games.ts';
import { type Access, sharedWrites } from './interlock.ts';
import { type Game, playThrough } from './play.ts';

/** Two quirks that run one after the other, and leave `fields` otherwise if they change places. */
export interface Clash {
  readonly quirks: readonly [string, string];
  readonly fields: readonly string[];
  /** Where that was first seen. */
  readonly game: string;
  readonly tick: number;
}

type Pair = readonly [Quirk, Quirk];

/** Tries each pair that might clash: on one band of the audit's own boards, and in any of `given` that has both. */
export function clashesAmong(
  quirks: readonly Quirk[],
  seen: readonly Access[],
  given: readonly Game[],
): Clash[] {
  const seenToAct = quirks.map((quirk, index) => ({ ...quirk, writes: seen[index].writes }) as Quirk);
  return quirks.flatMap((one, first) =>
    quirks.flatMap((other, second) => {
      const shared = first < second ? sharedWrites(seenToAct[first], seenToAct[second]) : [];
      if (shared.length === 0) return [];
      for (const game of [...gamesWith(one.name, other.name), ...given]) {
        const clash = firstClash([one, other], shared, game);
        if (clash) return clash;
      }
      return [];
    }),
  );
}

function firstClash(pair: Pair, shared: readonly string[], game: Game): Clash | undefined {
  let clash: Clash | undefined;
  playThrough(game, (world) => {
    const copies = [copyOf(world), copyOf(world)];
    function tryBothWays(work: (world: World, perform?: Perform) => unknown): void {
      if (clash) return;
      if (pair.every((quirk) => actingQuirks(world).includes(quirk))) {
        const [one, other] = pair.map((last, way) => withLast(last, copyInto(copies[way], world), work));
        const fields = shared.filter((name) => differ(one, other, name));
        const quirks = [pair[0].name, pair[1].name].sort() as [string, string];
        if (fields.length > 0) clash = { quirks, fields, game: game.name, tick: one.Tunnel.tick };
      }
      work(world);
    }
    return {
      move: (action: Action) => tryBothWays((played, perform) => act(played, action, perform)),
      tick: () => tryBothWays((played, perform) => tick(played, SYSTEMS, perform)),
    };
  });
  return clash;
}

/** Does `work`, with one quirk's steps put off until the other quirks beside them have run. */
function withLast(last: Quirk, world: World, work: (world: World, perform: Perform) => unknown): World {
  const waiting: Step[] = [];
  const catchUp = (): void => {
    for (const step of waiting.splice(0)) step.run(world);
  };
  work(world, (step) => {
    if (!step.quirk) catchUp();
    if (step.quirk === last) waiting.push(step);
    else step.run(world);
  });
  catchUp();
  return world;
}

/** Sums taken in another order may differ by this much. */
const ROUNDING = 1e-9;

function differ(one: World, other: World, name: string): boolean {
  const field = fieldsIn(one).find((each) => each.name === name);
  if (!field) return false;
  const [left, right] = [columnOf(one, field), columnOf(other, field)];
  return Array.from({ length: Math.max(left.length, right.length) }).some(
    (_, at) => left[at] !== right[at] && !(Math.abs(Number(left[at]) - Number(right[at])) < ROUNDING),
  );
}
