import { type Laid, laidIn, placed } from '../../../components/band-quirks.ts';
import { bend } from '../../../components/bend.ts';
import type { Dial } from '../../../components/dial.ts';
import type { Quirk } from '../../../components/quirk.ts';
import { DIALS, type Ruleset } from '../../../components/ruleset.ts';
import type { World } from '../../../components/world.ts';
import { quirkNamed } from '../../engine/quirks/installed.ts';
import type { Run } from '../../engine/run/run.ts';
import { genesis } from '../../engine/setup/genesis.ts';
import type { History } from '../../engine/setup/mode.ts';
import { dealQuirks } from '../../engine/setup/pool.ts';
import type { Setup } from '../../engine/setup/setup.ts';
import type { Hardship } from './edition.ts';
import { descentOf } from './editions.ts';
import { dealFrom } from './offers.ts';
import { type Fall, fallsOf, offersAfter } from './progress.ts';

// `depth` counts the falls that lead to a tunnel, so the first is at 0.

/** Of the thread in hand at a fall, this share is carried down, up to as much again as a tunnel opens with. */
const CARRIED_SHARE = 0.5;

/** A tunnel at its first tick, with every pick so far laid on it. `from` is the tunnel that was just cleared. */
export function tunnelAfter({ setup, log }: History, from?: World): World {
  // A Descent that lacks a quirk is refused at its start, and not half an hour in.
  for (const name of [...setup.pool, ...(setup.descent?.offers ?? [])]) quirkNamed(name, setup.homemade);
  const falls = fallsOf(setup, log);
  return openTunnel(setup, falls.length, falls.at(-1)?.tick ?? 0, falls, from);
}

/** New bands are added outside the old, so that a pick keeps its distance from the seam. */
function keptAt(setup: Setup, falls: readonly Fall[], depth: number): Laid[] {
  const { stages } = descentOf(setup);
  const { bands } = stages[depth].shape;
  return falls.map(({ band, quirk }, index) => [band + bands - stages[index + 1].shape.bands, quirk]);
}

function openTunnel(setup: Setup, depth: number, tick: number, falls: readonly Fall[], from?: World): World {
  const world = genesis({
    ...setup,
    seed: seedAt(setup, depth),
    shape: descentOf(setup).stages[depth].shape,
    rules: rulesAt(setup, depth, tick),
    quirks: placed([...ownQuirksAt(setup, depth), ...keptAt(setup, falls, depth)]),
  });
  world.Tunnel.tick = tick;
  if (from) {
    world.Tunnel.thread += carriedFrom(from);
    world.Tunnel.earned = from.Tunnel.earned;
  }
  return world;
}

function seedAt({ seed }: Setup, depth: number): string {
  return `${seed} / ${depth + 1}`;
}

export function ownQuirksAt(setup: Setup, depth: number): Laid[] {
  const { quirks, shape } = descentOf(setup).stages[depth];
  // Leave out quirks that make rain climb. They would keep rain from the seam, where most picks are laid.
  const pool = setup.pool.filter((name) => !bend(setup.rules, quirkNamed(name, setup.homemade)).rainClimbs);
  return laidIn(dealQuirks(seedAt(setup, depth), pool, quirks, shape));
}

/** One deal serves the whole run, so no hardship comes twice. */
export function hardshipsAt(setup: Setup, depth: number): Hardship[] {
  const { stages, hardships } = descentOf(setup);
  const met = stages.slice(0, depth).reduce((sum, stage) => sum + stage.hardships, 0);
  return dealFrom(`hardships of ${setup.seed}`, hardships, met + stages[depth].hardships).slice(met);
}

function rulesAt(setup: Setup, depth: number, tick: number): Ruleset {
  const { lightTicks, longerVoices, dearerWeave, vortexLife } = descentOf(setup).stages[depth];
  const hard = hardshipsAt(setup, depth).reduce((rules, { turn }) => turned(rules, turn(rules)), setup.rules);
  return turned(hard, {
    voiceLength: hard.voiceLength + longerVoices,
    weaveCost: hard.weaveCost + dearerWeave,
    catchCost: hard.catchCost + dearerWeave,
    vortexSpends: hard.vortexSpends / vortexLife,
    nightfall: tick + lightTicks,
  });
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

function carriedFrom({ Tunnel, rules }: World): number {
  return Math.min(rules.openingThread, Math.floor(Tunnel.thread * CARRIED_SHARE));
}

/** The preview of the next tunnel, from which a player makes a pick. */
export interface Prospect {
  /** From 1. */
  readonly tunnel: number;
  /** The next tunnel as it will open, but for the pick. */
  readonly world: World;
  readonly offers: readonly Quirk[];
  /** The names of the quirks picked before. */
  readonly kept: readonly string[];
  readonly hardships: readonly Hardship[];
  readonly lightTicks: number;
  readonly carried: number;
}

/** For a run that awaits its pick. */
export function prospectOf({ setup, log, world }: Run): Prospect {
  const falls = fallsOf(setup, log);
  const depth = falls.length + 1;
  return {
    tunnel: depth + 1,
    world: openTunnel(setup, depth, world.Tunnel.tick, falls, world),
    offers: offersAfter(setup, falls).map((name) => quirkNamed(name, setup.homemade)),
    kept: falls.map(({ quirk }) => quirk),
    hardships: hardshipsAt(setup, depth),
    lightTicks: descentOf(setup).stages[depth].lightTicks,
    carried: carriedFrom(world),
  };
}
