import { bestChain, type Chain, hasVoice, voicesOn } from '../../../components/chain.ts';
import { cone } from '../../../components/gaze.ts';
import { bandOf, beside, innerBand } from '../../../components/geometry.ts';
import { inwardLink, Link } from '../../../components/links.ts';
import { slip } from '../../../components/momentum.ts';
import { countPhase } from '../../../components/phases.ts';
import { Phase } from '../../../components/stores.ts';
import { longestStretch } from '../../../components/stretches.ts';
import { inward, outward } from '../../../components/topology.ts';
import { bands, lens, type World, watchers } from '../../../components/world.ts';
import { counted } from '../hud/words.ts';
import { jointAdvice } from './joint.ts';
import { bandsOf, line, neighboursOf, rowOf } from './rows.ts';
import { stepInward, stepOutward } from './stair.ts';

// What a player might do next, in one line. It keeps no plan: each is read afresh from the best chain as it stands.

export interface Advice {
  readonly kind: string;
  readonly text: string;
  /** Where to do it, in the order of a drag. */
  readonly cells: readonly number[];
}

type Rule = (world: World, chain: Chain) => Advice | null;

/** With this many voices the player has a plan of their own, and is not sent back to the roof. */
const UNDER_WAY = 3;
const ROOF_DRAG = 6;
/** Bands inside the seam that the stair reaches from the roof, and not from its other end. */
const SHELTERED = 2;

export function advice(kind: string, text: string, cells: readonly number[] = []): Advice {
  return { kind, text, cells };
}

/** The warning that outranks anything else on the line. */
export function perilOf(world: World): Advice | null {
  const { Tunnel, rules } = world;
  if (Tunnel.dissolving === 0) return null;
  const missing = rules.dissolutionWeave - countPhase(world, Phase.Weave);
  const left = counted(rules.dissolutionTicks - Tunnel.dissolving, 'tick');
  return missing > 0 ? advice('peril', `Dissolving! Weave ${counted(missing, 'cell')} within ${left}`) : null;
}

/** The goal alone, for a player who wants no hints. */
export function aimOf({ shape, rules }: World): string {
  return `Close a chain through all ${shape.bands} bands${rules.voices ? ', with a voice in each' : ''}`;
}

const hold: Rule = ({ Tunnel, rules }) => {
  const left = counted(rules.holdTicks - Tunnel.held, 'more tick');
  return Tunnel.held > 0 ? advice('hold', `Hold for ${left}. Match any band that slips`) : null;
};

/** How to free a frozen cell: shut the eye that sees it, or else lift the Lens. */
function thawing(world: World, cell: number): Advice {
  const eyes = watchers(world).map((watcher) => world.Watcher.cell[watcher]);
  const eye = eyes.find((at) => cone(world, at).includes(cell));
  return eye === undefined
    ? advice('thaw', 'Your Lens is in the way. Press it to lift it', [world.Lens.cell[lens(world)]])
    : advice('eye', 'An eye has frozen your weave. Press it to shut it', [eye]);
}

const eye: Rule = (world, chain) => {
  const { frozen, phase } = world.Cell;
  const iced = chain.cells
    .flatMap((cell) => neighboursOf(world, cell))
    .filter((cell) => frozen[cell] && phase[cell] >= Phase.Weave);
  return iced.map((cell) => thawing(world, cell)).find(({ kind }) => kind === 'eye') ?? null;
};

/** The chain lies against more weave, but the border between them moves too fast to conduct. */
const slipping: Rule = (world, chain) => {
  for (const outer of chain.cells.flatMap((cell) => [cell, outward(world, cell)])) {
    const band = bandOf(world, outer);
    const link = inwardLink(world, outer);
    if (link === Link.None || link === Link.Conductive) continue;
    if (Math.abs(slip(world, band)) < world.Band.borderLaws[band].strainSlip) continue;
    const text = `Bands ${band} and ${innerBand(world, band)} are slipping. Tap one with Shove`;
    return advice('slip', text, [outer, inward(world, outer)]);
  }
  return null;
};

const poor: Rule = (world) => {
  const { Tunnel, rules, Band } = world;
  if (Tunnel.thread >= rules.catchCost) return null;
  const earns = bands(world).some((band) => longestStretch(world, band, 0) >= Band.laws[band].arcLength);
  const next = earns ? 'Let time run: rain makes rows pay' : `Only a row of ${rules.arcLength} earns more`;
  return advice('poor', `Short of thread. ${next}`);
};

/** A band that the chain passes through with too short a row to sing. */
const short: Rule = (world, chain) => {
  for (const band of world.rules.voices ? bandsOf(world, chain) : []) {
    const row = rowOf(world, chain, band);
    const missing = world.Band.laws[band].voiceLength - row.length;
    if (missing <= 0) continue;
    const text = `Weave ${counted(missing, 'more cell')} to give band ${band} a voice`;
    return advice('short', text, extension(world, chain, band, missing));
  }
  return null;
};

/** Weave on the seam's band catches rain before it can turn to torrent, so it comes before the stair. */
const roof: Rule = (world, chain) => {
  const { seamBand, columns } = world.shape;
  if (!bandsOf(world, chain).includes(seamBand)) return stepInward(world, chain);
  const missing = columns - rowOf(world, chain, seamBand).length;
  if (missing === 0 || voicesOn(world, chain).length >= UNDER_WAY) return null;
  const cells = extension(world, chain, seamBand, Math.min(missing, ROOF_DRAG));
  return advice('roof', `Weave band ${seamBand} all the way round, to catch the rain`, cells);
};

/** Outward from the roof, where the rain is; and then the last steps in its shelter. */
const onward: Rule = (world, chain) => {
  if (chain.reach === world.shape.bands) return null;
  return chain.top > SHELTERED ? stepOutward(world, chain) : stepInward(world, chain);
};

const dull: Rule = (world, chain) => {
  const band = bands(world).find((each) => world.rules.voices && !hasVoice(world, chain, each));
  if (band === undefined) return null;
  const text = `Band ${band} is too dull to sing. Widen it to catch more rain`;
  return advice('dull', text, extension(world, chain, band, 2));
};

const join: Rule = (world, chain) => (chain.closed ? null : jointAdvice(world, chain));

/** Most pressing first. */
const RULES = [hold, eye, slipping, poor, roof, short, onward, join, dull];

/** The kinds that ask for the chain to be woven on through their cells. */
const WEAVING = ['roof', 'short', 'onward', 'dull', 'reach', 'close'];

/** Deals first with whatever lies on the first cell that has yet to join the chain. */
function pastObstacles(world: World, chain: Chain, wanted: Advice): Advice {
  const { phase, frozen } = world.Cell;
  const cells = wanted.cells.filter((cell) => !chain.cells.includes(cell));
  const [first] = cells;
  if (frozen[first]) return thawing(world, first);
  if (phase[first] === Phase.Vortex) return advice('wait', 'A storm is in the way. Let it burn out', [first]);
  if (phase[first] !== Phase.Weave) return wanted;
  const end = cells.findIndex((cell) => phase[cell] !== Phase.Weave);
  return advice('comb', 'Comb the marked weave to match your chain', end < 0 ? cells : cells.slice(0, end));
}

export function adviceFor(world: World): Advice {
  const chain = bestChain(world);
  if (!chain) return advice('begin', `Drag along a band to weave a row of ${world.rules.arcLength}`);
  for (const rule of RULES) {
    const found = rule(world, chain);
    if (found) return WEAVING.includes(found.kind) ? pastObstacles(world, chain, found) : found;
  }
  return advice('hold', 'The loop is closed. Let time run, and hold it');
}

/** More cells for the chain's row in a band: clockwise, unless something that cannot be woven is in the way. */
function extension(world: World, chain: Chain, band: number, count: number): number[] {
  const { Cell } = world;
  const row = rowOf(world, chain, band);
  const ahead = line(world, beside(world, row.first, row.length), count);
  const blocked = ahead.some((cell) => Cell.frozen[cell] || Cell.phase[cell] === Phase.Vortex);
  return blocked ? line(world, beside(world, row.first, -1), count, -1) : ahead;
}
