import { hasHelix } from '../../../../components/chain.ts';
import { turns, type World } from '../../../../components/world.ts';
import { act } from '../../../../systems/moves/act.ts';
import { tick } from '../../../../systems/tick.ts';
import type { Gesture } from './gesture.ts';
import type { Layout } from './layout.ts';
import type { Outlook } from './outlook.ts';
import { readyAt, spend } from './recipe.ts';
import { ticksToClose } from './reckoning.ts';
import { reflexOf } from './reflexes.ts';
import type { Style } from './style.ts';
import { gestureOf, type Turning } from './turnings.ts';

interface Step {
  readonly tick: number;
  readonly gesture: Gesture;
  /** Given if the gesture is a turn or a wait that was chosen, and not a spend. */
  readonly turning?: Turning;
}

/** Some play on a guess at the world, toward one layout. */
export interface Line {
  readonly layout: Layout;
  readonly steps: readonly Step[];
  /** The tick that it has come to, and the one at which it wins or is reckoned to close. */
  readonly reached: number;
  readonly ends: number;
  readonly won: boolean;
  /** The position at its end, if it can go on from there. */
  readonly outlook?: Outlook;
}

/** All that it takes to play on from a line. */
export type Start = Pick<Line, 'layout' | 'steps' | 'outlook'>;

/** Plays a line on in `world`, a copy of where it ends: through a turn and its spends, and any hold that follows. */
export function playOn(world: World, style: Style, line: Start, turning?: Turning): Line {
  const { Tunnel } = world;
  const { layout } = line;
  const steps = [...line.steps];
  function make(gesture: Gesture, chosen?: Turning): boolean {
    steps.push({ tick: Tunnel.tick, gesture, turning: chosen });
    return gesture.moves.every((move) => act(world, move) === null);
  }
  const ready = line.outlook ? readyAt(line.outlook) : Infinity;
  function react(): void {
    const reflex = reflexOf(world, style, layout.joint, ready);
    if (reflex) make(reflex);
  }
  function runTo(least: number, going: () => boolean): void {
    while (Tunnel.outcome === 'playing' && (Tunnel.tick < least || going())) {
      tick(world);
      react();
    }
  }

  if (turning && line.outlook) make(gestureOf(line.outlook, turning), turning);
  else react();
  runTo(Tunnel.tick + (turning?.wait ?? 0), () => turns(world).length > 0);
  let outlook = Tunnel.held > 0 ? undefined : spend(world, style, layout, make);
  if (hasHelix(world)) {
    runTo(Tunnel.tick + 1, () => Tunnel.held > 0);
    outlook = spend(world, style, layout, make);
  }
  if (Tunnel.outcome !== 'playing') outlook = undefined;
  const won = Tunnel.outcome === 'octave';
  const ends = Tunnel.tick + (won ? 0 : outlook ? ticksToClose(outlook) : Infinity);
  return { layout: outlook ?? layout, steps, reached: Tunnel.tick, ends, won, outlook };
}
