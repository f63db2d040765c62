// Whether a deal of an idea earns a place in the Descent.

import { bandOf, cellAt } from '../../components/geometry.ts';
import type { News } from '../../components/news.ts';
import { Phase } from '../../components/stores.ts';
import { longestStretch } from '../../components/stretches.ts';
import { bands, eyesOf, vortices, type World } from '../../components/world.ts';
import { advance, beginRun, play } from '../engine/run/run.ts';
import { type TimedAction, untimed } from '../engine/setup/action.ts';
import { genesis } from '../engine/setup/genesis.ts';
import { type Setup, setupFrom } from '../engine/setup/setup.ts';
import type { Par } from '../modes/descent/edition.ts';
import type { IdeaName } from '../modes/descent/ideas.ts';
import { type Proven, tunnelOf } from '../modes/descent/third.ts';
import { setupOfTunnel } from '../modes/descent/tunnels.ts';
import { closedChain, stormOfHelix } from '../players/insight/causes.ts';
import { spoilsUntouched, winBy } from './par.ts';

type Deal = Omit<Proven, 'par'>;

/** A win, as the tests of an idea see it. */
interface Line {
  readonly opening: World;
  readonly log: readonly TimedAction[];
  readonly news: readonly (News & { readonly tick: number })[];
  /** The cells of the helix, and the storm among them. */
  readonly helix: readonly number[];
  readonly storm: number;
}

interface Test {
  /** Whether the opening poses the idea, where its dials alone do not see to that. */
  poses?(opening: World): boolean;
  usedBy(line: Line): boolean;
}

function sleepers(world: World): number[] {
  return vortices(world).map((vortex) => world.Vortex.cell[vortex]);
}

function guards(world: World): number[] {
  const cells = eyesOf(world);
  return cells.filter((cell) => world.Cell.phase[cell] === Phase.Weave);
}

/** The band with the longest run that is not frozen. */
function giantOf(world: World): number {
  const lengths = bands(world).map((band) => longestStretch(world, band, 0));
  return lengths.indexOf(Math.max(...lengths));
}

/** The share of all the columns turned that are in the turns that `counts`. */
function shareTurned({ log }: Line, counts: (band: number, columns: number) => boolean): number {
  let [counted, all] = [0, 0];
  for (const move of log) {
    if (move[1] !== 'turn') continue;
    all += Math.abs(move[3]);
    if (counts(move[2], move[3])) counted += Math.abs(move[3]);
  }
  return counted / all;
}

function did({ log }: Line, verb: string, band?: number): boolean {
  return log.some((move) => move[1] === verb && (band === undefined || move[2] === band));
}

const TESTS: Record<IdeaName, Test> = {
  // Only the giant is this long.
  giant: {
    usedBy: ({ opening, helix }) =>
      guards(opening).some(
        (guard) =>
          helix.includes(guard) &&
          helix.filter((cell) => bandOf(opening, cell) === bandOf(opening, guard)).length >= 15,
      ),
  },
  forge: {
    usedBy: ({ opening, log, storm }) =>
      log.some((move) => move[1] === 'weave' && cellAt(opening, move[2], move[3]) === storm),
  },
  millstones: { usedBy: (line) => shareTurned(line, (band) => band % 2 === 0) <= 0.25 },
  knots: {
    usedBy: (line) =>
      !did(line, 'comb') &&
      line.news.filter(({ kind, cell }) => kind === 'snap' && line.helix.includes(cell)).length >= 3,
  },
  ratchet: { usedBy: (line) => shareTurned(line, (_, columns) => columns > 0) <= 0.15 },
  undertow: {
    poses: (opening) => sleepers(opening).some((cell) => bandOf(opening, cell) <= 1),
    usedBy: ({ opening, storm }) => sleepers(opening).includes(storm),
  },
  // One spring both earns and shuts an eye.
  trickle: {
    usedBy({ opening, news }) {
      const springsOf = (kind: News['kind']): number[] =>
        news
          .filter((each) => each.kind === kind)
          .map(({ tick }) => Math.floor(tick / opening.rules.springTicks));
      return springsOf('blink').some((spring) => springsOf('arc').includes(spring));
    },
  },
  // The hidden pattern is never needed, since snaps bring it and the rest together.
  murk: {
    poses: (opening) => !opening.Band.laws[giantOf(opening)].legible,
    usedBy: (line) => !['comb', 'weave'].some((verb) => did(line, verb, giantOf(line.opening))),
  },
  vigil: {
    usedBy: ({ opening, helix }) => guards(opening).filter((cell) => helix.includes(cell)).length >= 2,
  },
  // The Lens parks the storm, or dams a fall.
  fuse: { usedBy: (line) => did(line, 'lens') },
  flood: { usedBy: (line) => did(line, 'lens') },
};

export function setupOfDeal(deal: Deal): Setup {
  const usual = setupFrom({ seed: deal.seed, edition: 3, descent: true });
  return setupOfTunnel(usual, deal.depth, tunnelOf(usual, deal));
}

/** Whether a line wins at its tick, by way of the deal's idea. */
export function winsByIdea(deal: Deal, { ticks, log }: Par): boolean {
  const setup = setupOfDeal(deal);
  const run = beginRun(setup);
  const { world } = run;
  const news: Line['news'][number][] = [];
  for (let tick = 0; tick < ticks; tick++) {
    for (const move of log) if (move[0] === tick) play(run, untimed(move));
    advance(run);
    news.push(...world.news.map((each) => ({ ...each, tick })));
  }
  const helix = closedChain(world)?.cells ?? [];
  const storm = stormOfHelix(world);
  if (world.Tunnel.outcome !== 'octave' || world.Tunnel.tick !== ticks || storm === undefined) return false;
  return TESTS[deal.idea].usedBy({ opening: genesis(setup), log, news, helix, storm });
}

/** The longest par, in ticks for each band; and after the first tunnel, the most that it may be of the recipe's ticks. */
const PAR = { perBand: 17, share: 2 / 3 };

/** The deal's par, if it waits for its player, and `seeker` wins it by its idea, well ahead of the recipe. */
export function vouchFor(deal: Deal): Par | undefined {
  const setup = setupOfDeal(deal);
  const opening = genesis(setup);
  // With no sleeping storm, any tunnel would be a Forge.
  if (deal.idea !== 'forge' && sleepers(opening).length === 0) return undefined;
  if (TESTS[deal.idea].poses?.(opening) === false || spoilsUntouched(setup)) return undefined;
  const longest = PAR.perBand * setup.shape.bands;
  const recipe = winBy('weaver', setup, 3 * longest)?.world.Tunnel.tick ?? 0;
  const bar = Math.min(longest, Math.floor(recipe * (deal.depth === 0 ? 1 : PAR.share)));
  // A search seldom meets a bar as low as this, and is too dear to try on the off chance.
  const run = bar < 0.75 * longest ? undefined : winBy('seeker', setup, bar);
  const par = run && { ticks: run.world.Tunnel.tick, log: run.log };
  return par && winsByIdea(deal, par) ? par : undefined;
}
