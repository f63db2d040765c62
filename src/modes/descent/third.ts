import type { Shape } from '../../../components/geometry.ts';
import { springs, type World } from '../../../components/world.ts';
import { lightLeft } from '../../../systems/light.ts';
import { dayOf } from '../../engine/editions/calendar.ts';
import type { Setup } from '../../engine/setup/setup.ts';
import type { DescentEdition, Par, Tunnel } from './edition.ts';
import { IDEAS, type Idea, type IdeaName } from './ideas.ts';
import { dealFrom, ownQuirks } from './offers.ts';
import stored from './third.json';

/** A deal that `seeker` has vouched for. `npm run tunnels` writes the file of them. */
export interface Proven {
  readonly depth: number;
  readonly idea: IdeaName;
  readonly seed: string;
  readonly par: Par;
}

export const PROVEN = stored as unknown as readonly Proven[];

/** A tunnel gives its par times `factor`. The first adds `start`, since it is short, and no pick helps there. */
export const LIGHTS = {
  gentle: { factor: 3, start: 100 },
  standard: { factor: 1.15, start: 40 },
  harsh: { factor: 1, start: 0 },
};
export type Light = keyof typeof LIGHTS;

/** Thread left at an Octave becomes light. The rate is more than falls earn in a tick, so waiting for it never pays. */
export const KINDLING = { threadPerTick: 4, mostTicks: 20 };

const WAYS = 2;

const STAGES: readonly { shape: Shape; quirks: number }[] = [
  { shape: { bands: 5, columns: 32, torsion: 3 }, quirks: 0 },
  { shape: { bands: 6, columns: 40, torsion: 5 }, quirks: 0 },
  { shape: { bands: 7, columns: 48, torsion: 3 }, quirks: 1 },
  { shape: { bands: 9, columns: 48, torsion: 2 }, quirks: 1 },
  { shape: { bands: 11, columns: 48, torsion: 4 }, quirks: 2 },
];

/** In the dark, weave lasts about ten ticks: time to finish a hold, and no more. */
const NIGHT = { duskTicks: 24, nightWear: 0.01 };

/** The first tunnel forgives what the later ones punish. */
const SHELTER = {
  name: 'Sheltered',
  law: 'In this first tunnel a storm lasts three times as long, torrent is slow to tear, and a shut eye stays shut.',
  ending:
    'The shelter ends here: storms last a third as long, torrent tears in three drops, and shut eyes open again.',
  dials: { vortexSpends: 0.0125, tearDrops: 0, lidTicks: 0, openingThread: 70, openingGuards: 2 },
};

/** The tunnel of a deal, which has no light or par until it is proven. */
export function tunnelOf(setup: Setup, { depth, idea, seed }: Omit<Proven, 'par'>): Tunnel {
  const { shape, quirks } = STAGES[depth];
  const trait: Idea = IDEAS[idea];
  const laid = trait.quirks?.(shape);
  return {
    seed,
    dials: { ...NIGHT, ...(depth === 0 && SHELTER.dials), ...trait.dials },
    quirks: laid ?? ownQuirks(setup, seed, quirks, shape),
    traits: depth === 0 ? [trait, SHELTER] : [trait],
    light: 0,
  };
}

/** One deal for the first tunnel, and two for each later one. No idea comes twice. */
function dealsAt(seed: string, depth: number, met: readonly Proven[] = [], at = 0): Proven[] {
  const fresh = PROVEN.filter((each) => each.depth === at && !met.some(({ idea }) => idea === each.idea));
  const ideas = [...new Set(fresh.map(({ idea }) => idea))];
  const deals = dealFrom(`ideas ${at} of ${seed}`, ideas, at === 0 ? 1 : WAYS).flatMap((idea) =>
    dealFrom(
      `${idea} of ${seed}`,
      fresh.filter((each) => each.idea === idea),
      1,
    ),
  );
  return at === depth ? deals : dealsAt(seed, depth, [...met, ...deals], at + 1);
}

/** The ticks of light that the thread in hand would become. */
export function kindled({ Tunnel }: World): number {
  return Math.min(KINDLING.mostTicks, Math.floor(Tunnel.thread / KINDLING.threadPerTick));
}

export const THIRD_DESCENT: DescentEdition = {
  shapes: STAGES.map(({ shape }) => shape),
  ways: WAYS,
  offers: ['crown', 'ember', 'feather', 'flax', 'fountain', 'ivy', 'poppy', 'terse'],
  lit: true,
  daily: { from: '2027-02-01', seedOn: dayOf },
  tunnelsAt(setup, depth) {
    const { factor, start } = LIGHTS[setup.descent?.light ?? 'standard'];
    return dealsAt(setup.seed, depth).map((deal) => ({
      ...tunnelOf(setup, deal),
      light: (depth === 0 ? start : 0) + Math.round(deal.par.ticks * factor),
      par: deal.par,
    }));
  },
  carry(from, to) {
    const { Spring, Tunnel } = to;
    Tunnel.afterglow = Math.max(0, lightLeft(from)) + kindled(from);
    // It was dealt at tick 0, and must play as it did when it was proven.
    Tunnel.dawn = Tunnel.tick;
    for (const spring of springs(to)) {
      Spring.from[spring] += Tunnel.dawn;
      Spring.until[spring] += Tunnel.dawn;
    }
  },
};
