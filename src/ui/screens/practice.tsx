import type { VNode } from 'preact';
import type { Run } from '../../engine/run/run.ts';
import type { Route } from '../browser/link.ts';
import { useInput } from '../hud/play.tsx';
import { Button } from '../kit/button.tsx';
import { useOn } from '../kit/hooks.ts';
import { Game } from './game/game.tsx';
import { useKeptPractice } from './game/practice.ts';
import { PuzzleScreen } from './puzzle/puzzle.tsx';

type PracticeProps = Extract<Route, { to: 'practice' }> & { run: Run };

/** An unscored run. One that has a goal is shown as a puzzle, and may be played on past its verdict. */
export function Practice({ run, aside, ...route }: PracticeProps): VNode {
  // Where bands are turned, a paused clock would only queue the first drag.
  const clock = route.clock ?? (run.world.rules.turns ? 'waiting' : 'paused');
  const input = useInput(run, { clock, rewinds: run.standing !== undefined });
  const { session } = input;
  useKeptPractice(session);
  useOn(session.events, 'tick', () => {
    const { standing, world } = session.run;
    if (standing && standing.verdict !== 'open' && standing.ticks === world.Tunnel.tick) session.pause();
  });
  const back = aside && (
    <Button class="panel" icon="back" onClick={() => history.go(-2)}>
      Back to the result
    </Button>
  );
  return run.standing ? (
    <PuzzleScreen input={input} kind="Practice, unscored" />
  ) : (
    <Game input={input} kind="practice" caption={aside?.caption} panel={back} />
  );
}
