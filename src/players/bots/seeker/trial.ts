import type { Action } from '../../../../components/action.ts';
import type { World } from '../../../../components/world.ts';
import { act } from '../../../../systems/moves/act.ts';
import { tick } from '../../../../systems/tick.ts';
import type { Run } from '../../../engine/run/run.ts';
import type { TimedAction } from '../../../engine/setup/action.ts';
import { copyInto, copyOf } from '../../../engine/snapshot/copy.ts';
import { afterMove, afterTick, type Standing, type Verdict } from '../../../modes/puzzle/judge.ts';

/** Where a search begins: a world, and if it is a puzzle's, its standing and the moves that the board makes itself. */
export interface Start {
  readonly world: World;
  readonly standing?: Standing | null;
  readonly script?: Run['script'];
  /** Those that led here, if the search is taking up a line of its own. */
  readonly moves?: readonly TimedAction[];
}

/** One line of play, on a copy of the world. */
export class Trial {
  readonly world: World;
  standing: Standing | null;
  moves: TimedAction[];
  readonly script: Start['script'];

  constructor({ world, standing = null, script, moves = [] }: Start) {
    this.world = copyOf(world);
    this.standing = standing;
    this.script = script;
    this.moves = [...moves];
  }

  get verdict(): Verdict {
    if (this.standing) return this.standing.verdict;
    const { outcome } = this.world.Tunnel;
    return outcome === 'playing' ? 'open' : outcome === 'octave' ? 'won' : 'lost';
  }

  /** Overwrites this trial with the state of another. */
  follow(other: Trial): void {
    copyInto(this.world, other.world);
    this.standing = other.standing;
    this.moves = [...other.moves];
  }

  play(action: Action): boolean {
    const { world } = this;
    const old = world.news.length;
    if (this.verdict !== 'open' || act(world, action)) return false;
    this.moves.push([world.Tunnel.tick, ...action]);
    this.standing &&= afterMove(this.standing, world, world.news.slice(old));
    return true;
  }

  wait(): void {
    const { world } = this;
    if (this.verdict !== 'open') return;
    tick(world);
    for (const action of this.script?.get(world.Tunnel.tick) ?? []) act(world, action);
    this.standing &&= afterTick(this.standing, world);
  }
}
