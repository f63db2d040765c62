import { type Laid, placed } from '../../../components/band-quirks.ts';
import type { Dial } from '../../../components/dial.ts';
import type { Quirk } from '../../../components/quirk.ts';
import { DIALS, type Ruleset } from '../../../components/ruleset.ts';
import type { World } from '../../../components/world.ts';
import { quirkNamed } from '../../engine/quirks/installed.ts';
import type { Run } from '../../engine/run/run.ts';
import { genesis } from '../../engine/setup/genesis.ts';
import type { History } from '../../engine/setup/mode.ts';
import type { Setup } from '../../engine/setup/setup.ts';
import type { Tunnel } from './edition.ts';
import { descentOf } from './editions.ts';
import { type Fall, fallsOf, offersAfter, type QuirkPick } from './progress.ts';

/** The tunnels that a run has entered, in order. */
export function tunnelsOf({ setup, log }: History): Tunnel[] {
  const ways = [0, ...fallsOf(setup, log).map(({ way }) => way)];
  return ways.map((way, depth) => descentOf(setup).tunnelsAt(setup, depth)[way]);
}

/** A tunnel as a single world, with no pick and no nightfall. */
export function setupOfTunnel({ descent: _, ...setup }: Setup, depth: number, tunnel: Tunnel): Setup {
  return {
    ...setup,
    seed: tunnel.seed,
    shape: descentOf(setup).shapes[depth],
    rules: turned(setup.rules, tunnel.dials),
    quirks: placed(tunnel.quirks),
  };
}

/** A tunnel at its first tick, with every pick so far laid on it. `from` is the tunnel that was just cleared. */
export function tunnelAfter({ setup, log }: History, from?: World): World {
  // A Descent that lacks a quirk is refused at its start, and not half an hour in.
  for (const name of [...setup.pool, ...(setup.descent?.offers ?? [])]) quirkNamed(name, setup.homemade);
  const falls = fallsOf(setup, log);
  const { tick = 0, way = 0 } = falls.at(-1) ?? {};
  return openTunnel(setup, { depth: falls.length, tick, way }, falls, from);
}

interface Entry {
  readonly depth: number;
  readonly tick: number;
  readonly way: number;
}

function openTunnel(setup: Setup, { depth, tick, way }: Entry, falls: readonly Fall[], from?: World): World {
  const { shapes, tunnelsAt, carry } = descentOf(setup);
  const tunnel = tunnelsAt(setup, depth)[way];
  // New bands are added outside the old, so that a pick keeps its distance from the seam.
  const kept = falls.map(
    ({ band, quirk }, index): Laid => [band + shapes[depth].bands - shapes[index + 1].bands, quirk],
  );
  const dials = { ...tunnel.dials, nightfall: tick + tunnel.light };
  const world = genesis(
    setupOfTunnel(setup, depth, { ...tunnel, dials, quirks: [...tunnel.quirks, ...kept] }),
  );
  world.Tunnel.tick = tick;
  if (from) {
    world.Tunnel.earned = from.Tunnel.earned;
    carry(from, world);
  }
  return world;
}

/** Applies changes to the rules, clamping each dial to its range. */
function turned(rules: Ruleset, changes: Partial<Ruleset>): Ruleset {
  const held = Object.entries(changes).map(([name, value]) => {
    const dial: Dial = DIALS[name as keyof Ruleset];
    if (dial.kind === 'switch') return [name, value];
    const amount = dial.kind === 'count' ? Math.round(Number(value)) : Number(value);
    return [name, Math.max(dial.min, Math.min(dial.max, amount))];
  });
  return { ...rules, ...Object.fromEntries(held) };
}

/** A tunnel that a fall may lead to. */
export interface Way extends Tunnel {
  /** As it will open, but for the pick. */
  readonly world: World;
}

/** What a player sees before a pick. */
export interface Prospect {
  /** From 1. */
  readonly tunnel: number;
  readonly ways: readonly Way[];
  /** The first way's. */
  readonly world: World;
  readonly offers: readonly Quirk[];
  /** The names of the quirks picked before. */
  readonly kept: readonly string[];
  /** The next tunnel as it would open after this pick. */
  after(pick: QuirkPick): World;
}

/** For a run that awaits its pick. */
export function prospectOf({ setup, log, world }: Run): Prospect {
  const falls = fallsOf(setup, log);
  const [depth, { tick }] = [falls.length + 1, world.Tunnel];
  const ways = descentOf(setup)
    .tunnelsAt(setup, depth)
    .map((tunnel, way) => ({ ...tunnel, world: openTunnel(setup, { depth, tick, way }, falls, world) }));
  return {
    tunnel: depth + 1,
    ways,
    world: ways[0].world,
    offers: offersAfter(setup, falls).map((name) => quirkNamed(name, setup.homemade)),
    kept: falls.map(({ quirk }) => quirk),
    after: (pick) => tunnelAfter({ setup, log: [...log, [tick, ...pick]] }, world),
  };
}
