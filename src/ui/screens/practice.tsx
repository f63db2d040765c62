import type { VNode } from 'preact';
import type { Run } from '../../engine/run/run.ts';
import { useInput } from '../hud/play.tsx';
import { useOn } from '../kit/hooks.ts';
import type { Clock } from '../session/session.ts';
import { Game } from './game/game.tsx';
import { useKeptPractice } from './game/practice.ts';
import { PuzzleScreen } from './puzzle/puzzle.tsx';

/** An unscored run. One that has a goal is shown as a puzzle, and may be played on past its verdict. */
export function Practice({ run, clock = 'paused' }: { run: Run; clock?: Clock }): VNode {
  const input = useInput(run, { clock, rewinds: run.standing !== undefined });
  const { session } = input;
  useKeptPractice(session);
  useOn(session.events, 'tick', () => {
    const { standing, world } = session.run;
    if (standing && standing.verdict !== 'open' && standing.ticks === world.Tunnel.tick) session.pause();
  });
  return run.standing ? (
    <PuzzleScreen input={input} kind="Practice, unscored" />
  ) : (
    <Game input={input} kind="practice" />
  );
}
