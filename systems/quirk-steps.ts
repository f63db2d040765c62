import type { Action } from '../components/action.ts';
import { bandsWith } from '../components/band-quirks.ts';
import { byName, fieldsOfQuirk, quirkStore } from '../components/fields.ts';
import { bandOf } from '../components/geometry.ts';
import { withinLaps } from '../components/laps.ts';
import { acts, type Own, type Quirk } from '../components/quirk.ts';
import { dialsOf } from '../components/quirk-dials.ts';
import { QuirkFault } from '../components/quirk-fault.ts';
import type { World } from '../components/world.ts';
import type { Step } from './system.ts';

// A quirk's system and reactions, as steps that run and are audited like any other.

/** The quirks in this world that run code of their own, sorted by name. */
export function actingQuirks(world: World): Quirk[] {
  const acting: Quirk[] = [];
  for (const quirks of world.Band.quirks) {
    for (const quirk of quirks) if (acts(quirk) && !acting.includes(quirk)) acting.push(quirk);
  }
  return acting.sort(byName);
}

export function reactionsToDeal(quirks: readonly Quirk[]): Step[] {
  return quirks
    .filter(({ onDeal }) => onDeal)
    .map((quirk) => stepOf(quirk, (world, own) => quirk.onDeal?.(world, own)));
}

/** The quirks' systems that asked for this side of a core system. */
export function systemsBeside(quirks: readonly Quirk[], side: 'before' | 'after', name: string): Step[] {
  return quirks
    .filter(({ system }) => system?.[side] === name)
    .map((quirk) => stepOf(quirk, (world, own) => quirk.system?.run(world, own)));
}

export function reactionsToMove(quirks: readonly Quirk[], move: Action): Step[] {
  return quirks
    .filter(({ onMove }) => onMove)
    .map((quirk) =>
      stepOf(quirk, (world, own) => {
        if (move.length > 1 && own.bands.includes(move[1] as number)) quirk.onMove?.(world, move, own);
      }),
    );
}

/** Each quirk reacts to the news from index `first` on. It never sees the news that it makes itself, so it cannot loop. */
export function reactionsToNews(quirks: readonly Quirk[], first: number): Step[] {
  return quirks
    .filter(({ onNews }) => onNews)
    .map((quirk) =>
      stepOf(quirk, (world, own) => {
        for (const news of world.news.slice(first)) {
          const { kind, cell } = news;
          if (own.bands.includes(bandOf(world, cell))) quirk.onNews?.[kind]?.(world, cell, own, news);
        }
      }),
    );
}

function stepOf(quirk: Quirk, run: (world: World, own: Own) => void): Step {
  const ownFields = fieldsOfQuirk(quirk).map(({ name }) => name);
  return {
    name: quirk.name,
    quirk,
    reads: [...(quirk.reads ?? []), ...ownFields],
    writes: [...(quirk.writes ?? []), ...ownFields],
    run(world) {
      try {
        withinLaps(() => run(world, ownOf(world, quirk)));
      } catch (error) {
        throw error instanceof QuirkFault
          ? error
          : new QuirkFault(quirk, world.Tunnel.tick, String(error), error);
      }
    },
  };
}

/** A quirk's bands, fields and dials, as its own code is given them. */
export function ownOf(world: World, quirk: Quirk): Own {
  return {
    bands: bandsWith(world, quirk),
    fields: quirkStore(world, quirk),
    dials: dialsOf(quirk, world.rules),
  };
}
