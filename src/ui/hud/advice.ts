import { bandOf, beside, innerBand, NOWHERE, outerBand } from '../../../components/geometry.ts';
import { inwardLink, isFabric, Link } from '../../../components/links.ts';
import { slip } from '../../../components/momentum.ts';
import { countPhase } from '../../../components/phases.ts';
import { Phase } from '../../../components/stores.ts';
import { type Stretch, stretches } from '../../../components/stretches.ts';
import { inward, outward } from '../../../components/topology.ts';
import { bands, vortices, type World, watchers } from '../../../components/world.ts';
import type { ChainSurvey } from '../../insight/survey.ts';
import { counted } from './words.ts';

// What a player should do next, in one line. It reads only what the picture shows, and plans nothing.

export interface Advice {
  readonly kind: string;
  readonly text: string;
  /** Where to do it, or NOWHERE. */
  readonly cell: number;
}

type Rule = (world: World, survey: ChainSurvey) => Advice | null;

function advice(kind: string, text: string, cell = NOWHERE): Advice {
  return { kind, text, cell };
}

/** The warning that outranks anything else on the line. */
export function perilOf(world: World): Advice | null {
  const { Tunnel, rules } = world;
  if (Tunnel.dissolving === 0) return null;
  const missing = rules.dissolutionWeave - countPhase(world, Phase.Weave);
  const left = counted(rules.dissolutionTicks - Tunnel.dissolving, 'tick');
  return missing > 0 ? advice('peril', `Dissolving! Weave ${counted(missing, 'cell')} within ${left}`) : null;
}

const hold: Rule = ({ Tunnel, rules }) =>
  Tunnel.held > 0
    ? advice('hold', `Hold it together for ${counted(rules.holdTicks - Tunnel.held, 'more tick')}`)
    : null;

const eye: Rule = (world, { chain }) => {
  const { Cell, Watcher } = world;
  const iced = chain.cells
    .flatMap((cell) => around(world, cell))
    .find((cell) => Cell.frozen[cell] && Cell.phase[cell] >= Phase.Weave);
  if (iced === undefined) return null;
  const apart = (cell: number): number => Math.abs((cell - iced) % world.shape.columns || 0);
  const [nearest] = watchers(world)
    .map((watcher) => Watcher.cell[watcher])
    .filter((cell) => touches(world, bandOf(world, cell), bandOf(world, iced)))
    .sort((a, b) => apart(a) - apart(b));
  return nearest === undefined
    ? null
    : advice('eye', 'An eye has frozen your weave. Press it to shut it', nearest);
};

/** Where the chain lies against weave that it would join, were the two bands not sliding. */
const slipping: Rule = (world, { chain, passes }) => {
  for (const cell of chain.cells) {
    for (const outer of [cell, outward(world, cell)]) {
      const band = bandOf(world, outer);
      const inner = innerBand(world, band);
      const fast = Math.abs(slip(world, band)) >= world.Band.borderLaws[band].strainSlip;
      const link = inwardLink(world, outer);
      if (!fast || link === Link.None || link === Link.Conductive || (passes[band] && passes[inner]))
        continue;
      return advice('slip', `Bands ${band} and ${inner} are slipping. Match them with the shove tool`, outer);
    }
  }
  return null;
};

const poor: Rule = (world) => {
  if (world.Tunnel.thread >= world.rules.weaveCost) return null;
  const earns = bands(world).some((band) =>
    stretches(world, band, 0).some(({ length }) => length >= world.Band.laws[band].arcLength),
  );
  return advice(
    'poor',
    earns
      ? 'Out of thread. Let time run: rain makes long rows pay'
      : `Out of thread. Only a row of ${world.rules.arcLength} earns more`,
  );
};

/** A band that the chain passes through with too short a row to sing. */
const short: Rule = (world, survey) => {
  if (!world.rules.voices) return null;
  for (const band of chainBands(world, survey)) {
    const row = longestOnChain(world, survey, band);
    const missing = world.Band.laws[band].voiceLength - (row?.length ?? 0);
    if (missing <= 0) continue;
    const from = row ?? {
      first: survey.chain.cells.find((cell) => bandOf(world, cell) === band) ?? 0,
      length: 1,
    };
    const ends = [beside(world, from.first, from.length), beside(world, from.first, -1)];
    const cell = ends.find((end) => world.Cell.phase[end] < Phase.Weave) ?? ends[0];
    return advice(
      'short',
      `Give band ${band} a voice: make its row ${counted(missing, 'cell')} longer`,
      cell,
    );
  }
  return null;
};

const onward: Rule = (world, { chain, next }) => {
  if (chain.reach === world.shape.bands) return null;
  const band = bandOf(world, next);
  const verb = isFabric(world, next) ? 'Comb' : 'Weave';
  return advice('onward', `${verb} the marked cell to carry the chain into band ${band}`, next);
};

const join: Rule = (world, { chain, next }) => {
  if (chain.closed) return null;
  const stormy = chain.cells.some((cell) => world.Cell.phase[cell] === Phase.Vortex);
  if (stormy) return advice('join', 'The chain has its storm. Now join its two ends', next);
  const [storm] = vortices(world);
  return storm === undefined
    ? advice('storm', 'Only a storm can join the ends. Let rain overfill a lone cell', next)
    : advice('reach', 'Only a storm can join the ends. Weave both to this one', world.Vortex.cell[storm]);
};

const dim: Rule = (world, survey) => {
  const band = world.rules.voices ? survey.sings.indexOf(false) : -1;
  if (band < 0) return null;
  const text = `Band ${band} is too dull to sing. Widen it to catch more rain`;
  return advice('dim', text, longestOnChain(world, survey, band)?.first);
};

/** Most pressing first. */
const RULES = [hold, eye, slipping, poor, short, onward, join, dim];

export function adviceFor(world: World, survey: ChainSurvey | null): Advice {
  if (!survey) return advice('begin', `Drag along a band to weave a row of ${world.rules.arcLength}`);
  for (const rule of RULES) {
    const found = rule(world, survey);
    if (found) return found;
  }
  return advice('hold', 'The chain is closed. Let time run, and hold it');
}

function around(world: World, cell: number): number[] {
  return [beside(world, cell, 1), beside(world, cell, -1), inward(world, cell), outward(world, cell)];
}

function touches(world: World, band: number, other: number): boolean {
  return [band, innerBand(world, band), outerBand(world, band)].includes(other);
}

/** From the chain's outer end to its inner. */
function chainBands(world: World, { chain }: ChainSurvey): number[] {
  return Array.from({ length: chain.reach }, (_, step) => (chain.top + step) % world.shape.bands);
}

function longestOnChain(world: World, { chain }: ChainSurvey, band: number): Stretch | undefined {
  return stretches(world, band, 0)
    .filter(({ first }) => chain.cells.includes(first))
    .sort((a, b) => b.length - a.length)[0];
}
