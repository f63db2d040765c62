import { voicesOf } from '../../../components/chain.ts';
import { vortices, type World } from '../../../components/world.ts';
import { act } from '../../../systems/moves/act.ts';
import { tick } from '../../../systems/tick.ts';
import { ScratchWorld } from '../../engine/snapshot/scratch.ts';
import { Forecaster, isLegible, type OmenKind } from './foresight.ts';
import { isDusk, LONGEST_SKIP, type Moment, NOTICE_TICKS } from './moment.ts';
import { nextDecision } from './next-decision.ts';
import type { Due } from './steering.ts';

/** The omens that stop a skip. A bite that the weave survives is not one. */
const HARMS: readonly OmenKind[] = ['unravelled', 'snap', 'slip', 'eye', 'spent'];

/** The next tick that is worth a look, if no move is made but `moves`. */
export function nextMoment(world: World, moves: readonly Due[] = []): Moment {
  if (world.rules.turns) return nextDecision(world);
  const copy = new ScratchWorld().of(world);
  const forecaster = new Forecaster();
  const { Tunnel, rules } = copy;
  const sung = voicesOf(world);
  // Stop when there is thread for half a voice, one or two. Beyond that, the player is not waiting for thread.
  const price = rules.weaveCost * rules.voiceLength;
  const wanted = [price / 2, price, 2 * price].find((enough) => enough > Tunnel.thread) ?? Infinity;

  for (let wait = 1; wait < LONGEST_SKIP; wait++) {
    tick(copy);
    for (const [due, action] of moves) if (due === wait) act(copy, action);
    if (Tunnel.outcome !== 'playing') return { wait, why: 'over' };
    if (Tunnel.dissolving === 1) return { wait, why: 'dissolving' };
    if (isDusk(copy)) return { wait, why: 'dusk' };
    if (Tunnel.held === 1) return { wait, why: 'hold' };
    const born = copy.news.find(({ kind, cell }) => kind === 'storm' && isLegible(copy, cell));
    // Stop only for the first vortex, since it is a chance to close the chain.
    if (born && vortices(copy).length === 1) return { wait, why: 'storm', cell: born.cell };

    const left = moves.filter(([due]) => due > wait).map(([due, action]): Due => [due - wait, action]);
    const { omens, prospect } = forecaster.forecast(copy, left, copy, NOTICE_TICKS);
    // Harm that is nearer than this was already on show when the player chose to skip.
    if (prospect?.kind === 'breaks' && prospect.wait === NOTICE_TICKS)
      return { wait, why: 'breaks', cell: prospect.cause?.cell };
    const harm = omens.find((omen) => omen.own && omen.wait === NOTICE_TICKS && HARMS.includes(omen.kind));
    if (harm) return { wait, why: harm.kind, cell: harm.cell };
    if (world.Tunnel.held > 0 && Tunnel.held === 0) return { wait, why: 'breaks' };
    if (rules.voices && voicesOf(copy) > sung) return { wait, why: 'voice' };
    if (Tunnel.thread >= wanted) return { wait, why: 'thread' };
  }
  return { wait: LONGEST_SKIP, why: 'quiet' };
}
