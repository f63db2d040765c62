import { hasField } from '../../engine/input/json.ts';
import { installMode } from '../../engine/setup/mode.ts';
import type { Puzzle } from './goal.ts';
import { afterMove, afterTick, firstStanding, type GoalState, goalStateOf, type Standing } from './judge.ts';
import { puzzleSchema } from './schema.ts';
import { tryMoves } from './tries.ts';

declare module '../../engine/setup/mode.ts' {
  interface ModeBoard {
    readonly puzzle?: Puzzle;
  }
  interface ModeRun {
    standing?: Standing;
  }
  interface ModeState {
    readonly standing?: GoalState;
  }
}

/** A board laid by hand, with a goal. */
installMode({
  claims: (input) => hasField(input, 'board') && hasField(input.board, 'puzzle'),
  boardFields: (frame) => ({ puzzle: puzzleSchema(frame) }),
  judge: {
    start(run) {
      const { board } = run.setup;
      run.standing = board?.puzzle && firstStanding(board.puzzle, run.world);
    },
    afterMove(run, news) {
      run.standing &&= afterMove(run.standing, run.world, news);
    },
    afterTick(run) {
      run.standing &&= afterTick(run.standing, run.world);
    },
    restore(run) {
      run.standing = tryMoves(run.setup, run.log, run.world.Tunnel.tick).standing;
    },
  },
  state: ({ standing }) => (standing ? { standing: goalStateOf(standing) } : {}),
});
