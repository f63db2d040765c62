import { draw, type Stream } from '../../../../components/random.ts';
import { vortices } from '../../../../components/world.ts';
import { untimed } from '../../../engine/setup/action.ts';
import { planner } from '../planner/planner.ts';
import { HEADLONG } from '../planner/styles.ts';
import { closeAndHold } from './close-and-hold.ts';
import { drawGuess } from './ideas.ts';
import { type Start, Trial } from './trial.ts';

/** Builds at full speed under a roof of some size, and tries to end early through any vortex that comes. */
export function playOut(start: Start, roofShare: number, lastTick: number, stream: Stream): Trial {
  const [trial, ending, scratch] = [new Trial(start), new Trial(start), new Trial(start)];
  const { world } = trial;
  const builder = planner({ ...HEADLONG, roofShare });
  while (trial.verdict === 'open' && world.Tunnel.tick < lastTick) {
    if (vortices(world).length > 0 && draw(stream) < 0.5) {
      ending.follow(trial);
      closeAndHold(ending, scratch, drawGuess(world, stream), stream);
      if (ending.verdict === 'won') return ending;
    }
    builder.move(world, (action) => trial.play(action));
    trial.wait();
  }
  return trial;
}

/** A line of play as it stood at an earlier tick. */
export function rewound(start: Start, { moves }: Trial, tick: number): Trial {
  const trial = new Trial(start);
  for (let now = trial.world.Tunnel.tick; now < tick; now++) {
    for (const move of moves) if (move[0] === now) trial.play(untimed(move));
    trial.wait();
  }
  return trial;
}
