import { bestChain, type Chain, hasVoice, voicesOn } from '../../../components/chain.ts';
import { cone } from '../../../components/gaze.ts';
import { bandOf, beside, cellAt, innerBand, NOWHERE, outerBand } from '../../../components/geometry.ts';
import { inwardLink, Link } from '../../../components/links.ts';
import { slip } from '../../../components/momentum.ts';
import { countPhase, lawsAt } from '../../../components/phases.ts';
import { Phase } from '../../../components/stores.ts';
import { longestStretch, stretches } from '../../../components/stretches.ts';
import { inward, outward } from '../../../components/topology.ts';
import { bands, type World, watchers } from '../../../components/world.ts';
import { isWoven, type Piece, row } from '../bots/pieces.ts';
import { focusOn, lensCell } from '../bots/planner/joint.ts';
import { type Plan, planHelix } from '../bots/planner/plan.ts';
import { foundRoof, type Roof } from '../bots/planner/roof.ts';
import type { Stroke } from '../insight/plan.ts';
import { matching } from '../insight/steering.ts';
import { counted } from './counted.ts';

// What a player might do next, in one line. It remembers nothing: each is a step toward the cheapest helix
// that the weave on the board could become, so it follows whatever the player has built.

type Tool = Extract<Stroke['tool'], 'weave' | 'comb' | 'lens' | 'shove'>;

export interface Advice {
  readonly kind: string;
  readonly text: string;
  /** Where to do it, in the order of a drag. */
  readonly cells: readonly number[];
  /** With what, if it is more than to wait. */
  readonly tool?: Tool;
}

interface Prospect {
  readonly world: World;
  readonly chain: Chain | undefined;
  readonly roof: Roof;
  readonly plan: Plan | undefined;
}

type Rule = (prospect: Prospect) => Advice | undefined;

/** Cells of the roof that it asks for at a time. */
const ROOF_DRAG = 6;
/** It waits for thread enough for this many cells, so that the line does not change with every drop. */
const SHORTEST_DRAG = 3;
/** With this many voices on a chain the player has a plan of their own, and is not sent back to the roof. */
const UNDER_WAY = 3;
/** Cells in each row beyond what a voice needs. */
const SPARE_CELLS = 1;

export function advice(kind: string, text: string, cells: readonly number[] = [], tool?: Tool): Advice {
  return { kind, text, cells, tool };
}

/** The warning that outranks anything else on the line. */
export function perilOf(world: World): Advice | undefined {
  const { Tunnel, rules } = world;
  const missing = Tunnel.dissolving > 0 ? rules.dissolutionWeave - countPhase(world, Phase.Weave) : 0;
  const left = counted(rules.dissolutionTicks - Tunnel.dissolving, 'tick');
  return missing > 0
    ? advice('peril', `Dissolving! Weave ${counted(missing, 'cell')} within ${left}`)
    : undefined;
}

/** The goal alone, for a player who wants no hints. */
export function aimOf({ shape, rules, Tunnel }: World): Advice {
  if (Tunnel.held > 0)
    return advice('hold', `Hold it for ${counted(rules.holdTicks - Tunnel.held, 'more tick')}`);
  return advice(
    'aim',
    `Close a chain through all ${shape.bands} bands${rules.voices ? ', with a voice in each' : ''}`,
  );
}

/** A border that the chain lies on, and that moves too fast to conduct or, in the hold, nearly so. */
const slipping: Rule = ({ world, chain }) => {
  const margin = chain?.closed ? 0.6 : 1;
  for (const outer of chain?.cells.flatMap((cell) => [cell, outward(world, cell)]) ?? []) {
    const border = bandOf(world, outer);
    if (Math.abs(slip(world, border)) < margin * world.Band.borderLaws[border].strainSlip) continue;
    const link = inwardLink(world, outer);
    if (link === Link.None || (link === Link.Conductive && !chain?.closed)) continue;
    const need = (band: number): number =>
      matching(world, band).reduce((sum, [, move]) => sum + Math.abs(move[2] ?? 0), 0);
    const cell = need(border) >= need(innerBand(world, border)) ? outer : inward(world, outer);
    const band = bandOf(world, cell);
    if (need(band) === 0) continue;
    return advice('slip', `Band ${band} is slipping. Take Shove and press the dashes`, [cell], 'shove');
  }
  return undefined;
};

const hold: Rule = ({ world }) => (world.Tunnel.held > 0 ? aimOf(world) : undefined);

const watched: Rule = ({ world, roof, plan }) =>
  blinking(world, [
    ...row(world, roof.first, roof.length),
    ...(plan?.arcs.flatMap(({ cells }) => cells) ?? []),
  ]);

/** If a watcher sees any of these cells. */
function blinking(world: World, cells: readonly number[]): Advice | undefined {
  const watcherCell = watchers(world)
    .map((watcher) => world.Watcher.cell[watcher])
    .find((at) => cone(world, at).some((cell) => cells.includes(cell)));
  return watcherCell === undefined
    ? undefined
    : advice('eye', 'An eye freezes what it sees. Press it to close it', [watcherCell], 'weave');
}

function thawing(world: World, cell: number): Advice {
  return blinking(world, [cell]) ?? lifting(world, 'The Lens is in the way');
}

/** Advice that there is not yet the thread for becomes advice to wait for it. */
function afforded(world: World, wanted: Advice): Advice {
  const { Tunnel, rules, Band } = world;
  const { kind, tool, cells } = wanted;
  if (!tool || tool === 'shove' || kind === 'eye' || kind === 'lift') return wanted;
  const { catchCost, combCost, lensCost } = lawsAt(world, cells[0]);
  const each = { weave: catchCost, comb: combCost, lens: lensCost }[tool];
  if (Tunnel.thread >= each * Math.min(cells.length, SHORTEST_DRAG)) return wanted;
  const earns = bands(world).some((band) => longestStretch(world, band, 0) >= Band.laws[band].arcLength);
  if (earns) return advice('poor', 'Let time run for more thread: rain makes long rows pay', cells);
  return Tunnel.thread >= each
    ? wanted
    : advice('stuck', `No thread, and no row of ${rules.arcLength} to earn it. Start again from the menu`);
}

/** The next drag that a piece needs: over empty cells to weave them, or over strays to comb them. */
function working(world: World, { cells, alignment }: Piece, kind: string, text: string): Advice | undefined {
  const { phase, frozen } = world.Cell;
  const todo = cells.filter((cell) => !isWoven(world, cell, alignment) && phase[cell] !== Phase.Vortex);
  if (todo.length === 0) return undefined;
  const [first] = todo;
  if (frozen[first]) return thawing(world, first);
  const combs = phase[first] === Phase.Weave;
  const end = todo.findIndex((cell) => (phase[cell] === Phase.Weave) !== combs);
  const drag = end < 0 ? todo : todo.slice(0, end);
  return combs
    ? advice('comb', 'Comb the stray weave in the dashes', drag, 'comb')
    : advice(kind, text, drag, 'weave');
}

function lifting(world: World, why: string): Advice {
  return advice('lift', `${why}. Take Lens and press it to lift it`, [lensCell(world)], 'lens');
}

/** A ring where most rain falls pays for the stair and shelters it, so it comes first. */
const roofing: Rule = ({ world, chain, roof }) => {
  const { columns } = world.shape;
  const band = bandOf(world, roof.first);
  // Scraps of wild weave carry a chain through many bands, so only the short game goes by its reach.
  const built = chain ? (world.rules.voices ? voicesOn(world, chain).length : chain.reach - 1) : 0;
  const wanted = built < UNDER_WAY ? columns : world.Band.laws[band].voiceLength;
  const cells = row(world, roof.first, Math.min(Math.max(wanted, roof.length), roof.length + ROOF_DRAG));
  const text = `Drag along the dashes to catch more rain in band ${band}`;
  return working(world, { cells, alignment: roof.alignment }, 'roof', text);
};

/** Where the stair's tip is to touch the vortex. */
function contactOf(world: World, { site, tipOutside }: Plan): number {
  return (tipOutside ? outward : inward)(world, site);
}

const stair: Rule = ({ world, chain, plan }) => {
  if (!plan) return undefined;
  const voices = chain ? voicesOn(world, chain) : [];
  const sings = (band: number): boolean => voices.includes(band);
  const ends = [plan.site, contactOf(world, plan)].map((cell) => bandOf(world, cell));
  for (const arc of plan.arcs) {
    const band = bandOf(world, arc.cells[0]);
    // A row that sings between two others needs no padding, unless it is an end that must reach the vortex.
    const settled = [outerBand(world, band), band, innerBand(world, band)].every(sings);
    if (settled && !ends.includes(band)) continue;
    const joins = world.rules.voices ? `give band ${band} a voice` : `reach band ${band}`;
    const aim = sings(band) ? `lengthen the row in band ${band}` : joins;
    const found = working(world, arc, 'stair', `Drag along the dashes to ${aim}`);
    if (found) return found;
  }
  return undefined;
};

const raising: Rule = ({ world, plan }) => {
  if (!plan || world.Cell.phase[plan.site] === Phase.Vortex) return undefined;
  const { site } = plan;
  if (world.Cell.frozen[site]) return thawing(world, site);
  if (world.Cell.phase[site] !== Phase.Weave)
    return advice('seed', 'Only a storm can join the ends. Start one with a lone cell', [site], 'weave');
  if (world.rules.glareWarms > 0 && !world.Cell.glare[site])
    return advice(
      'warm',
      'Plant the Lens on the dashes, to heat the lone cell',
      [focusOn(world, site)],
      'lens',
    );
  return advice('wait', 'Let time run. The lone cell will fill up and storm', [site]);
};

const closing: Rule = ({ world, plan }) => {
  if (!plan) return undefined;
  if (lensCell(world) !== NOWHERE) return lifting(world, 'The Lens has done its work');
  const { site, way } = plan;
  const contact = contactOf(world, plan);
  const text = 'Weave both ends of the chain up to the storm';
  return (
    working(world, { cells: [beside(world, site, way)], alignment: plan.ownAlignment }, 'close', text) ??
    working(world, { cells: [contact], alignment: plan.tipAlignment }, 'close', text)
  );
};

/** Once the chain is closed the plan has nothing to add, and more weave by the vortex would only grind. */
const closed: Rule = ({ world, chain }) => {
  if (!chain?.closed) return undefined;
  const band = bands(world).find((each) => world.rules.voices && !hasVoice(world, chain, each));
  if (band === undefined) return advice('wait', 'The chain is closed. Let time run, and hold it');
  const { voiceLength } = world.Band.laws[band];
  const rows = stretches(world, band, 0).filter(({ first }) => chain.cells.includes(first));
  return (
    blinking(world, row(world, cellAt(world, band, 0), world.shape.columns)) ??
    (rows.some(({ length }) => length >= voiceLength)
      ? advice('dull', `Band ${band} is too dull to sing. It needs rain, or more weave`)
      : advice('dull', `Band ${band} needs ${voiceLength} like cells in a row to sing. Weave or comb them`))
  );
};

/** Most pressing first. */
const RULES = [slipping, hold, closed, watched, roofing, stair, raising, closing];

export function adviceFor(world: World): Advice {
  const roof = foundRoof(world);
  const prospect = { world, chain: bestChain(world), roof, plan: planHelix(world, roof, SPARE_CELLS) };
  for (const rule of RULES) {
    const found = rule(prospect);
    if (found) return afforded(world, found);
  }
  return advice('wait', 'Let time run, and keep the bands from slipping');
}
