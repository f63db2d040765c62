import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Run } from '../../../engine/run/run.ts';
import { type Clause, COSTS, type Costs, clausesOf, PUZZLE_TICKS } from '../../../modes/puzzle/goal.ts';
import { meets, type Standing, shareOf } from '../../../modes/puzzle/judge.ts';
import { nameOfClause, nameOfCost, spellCause, spellReading } from '../../../modes/puzzle/words.ts';
import { RunActions } from '../../hud/actions.tsx';
import { Play, type PlayProps } from '../../hud/play.tsx';
import { Slider } from '../../hud/slider.tsx';
import { CONTROLS } from '../../input/controls.ts';
import type { Surface } from '../../input/surface.ts';
import { Button, IconButton } from '../../kit/button.tsx';
import { useOnce } from '../../kit/hooks.ts';
import { Medal } from '../../menu/etude-list.tsx';
import { stage } from '../../stage/stage.ts';
import { PuzzleMarks } from './marks.tsx';
import { Tries } from './tries.ts';
import './puzzle.css';

const HINT_LABELS = { thought: 'Hint', pointed: 'Point', shown: 'Show' };

interface PuzzleProps extends Pick<PlayProps, 'input' | 'kind' | 'caption'> {
  /** A button to stand beside the clock. */
  exit?: VNode;
  /** Hears of the player's win. */
  onWin?(run: Run, standing: Standing): void;
  /** The buttons that lead on from a win. */
  children?: ComponentChildren;
}

/** Any board with a goal: its brief, a clock that runs both ways, and the hint. */
export function PuzzleScreen({ input, kind, caption = '', exit, onWin, children }: PuzzleProps): VNode {
  const { session } = input;
  const { run } = session;
  const standing = run.standing as Standing;
  const { puzzle, verdict } = standing;
  const { limit = PUZZLE_TICKS } = puzzle;
  const tries = useOnce(() => new Tries(session, puzzle));
  const now = Math.min(limit, run.world.Tunnel.tick);
  const won = verdict === 'won' && !tries.wasShown;
  const hint = tries.hint.value;

  useLayoutEffect(() => void (won && onWin?.(run, standing)), [won, standing]);
  // An empty outer band is left off the screen, so that the cells in play are larger. An Octave leaves the camera anywhere.
  const { cells = [], watchers = [], springs = [] } = run.setup.board ?? {};
  const outermost = watchers.some(([band]) => band <= 1) || springs.some(({ band }) => band === 0);
  const mouth = outermost || /[^.]/.test(cells[0]) ? 0 : 1;
  const playing = run.world.Tunnel.outcome === 'playing';
  useLayoutEffect(() => void (playing && stage.zoomTo(mouth)), [playing, mouth]);

  const panel = (
    <section class="panel puzzle" aria-label="Puzzle" data-verdict={verdict}>
      <Brief {...standing} />
      <div class="transport">
        <div class="track">
          <div class="pips" aria-hidden="true">
            {[...new Set(tries.tape.value.map(([tick]) => tick))].map((tick) => (
              <i style={`--at: ${tick / limit}`} />
            ))}
          </div>
          <Slider label="Tick" max={limit} value={now} set={(tick) => tries.seek(tick)} />
        </div>
        <span class="clock">{`${now}/${limit}`}</span>
        <IconButton
          icon="back"
          label="Back a tick"
          disabled={now === 0}
          onClick={() => tries.seek(now - 1)}
        />
        <Button
          class="to-play"
          first={verdict === 'open'}
          icon={session.running ? 'pause' : 'play'}
          disabled={verdict !== 'open'}
          onClick={() => session.togglePause()}
        >
          {session.running ? 'Pause' : 'Play'}
        </Button>
        <IconButton
          icon="step"
          label="On a tick"
          disabled={verdict !== 'open'}
          onClick={() => CONTROLS.step.use(input)}
        />
        <Button class="to-retry" first={verdict === 'lost'} onClick={() => tries.retry()}>
          Retry
        </Button>
        <Button class="to-hint" disabled={!tries.nextHint} onClick={() => tries.askHint()}>
          {HINT_LABELS[tries.nextHint ?? 'thought']}
        </Button>
        {exit}
      </div>
      <p class="hint" role="status">
        {verdict !== 'won' && hint?.text}
      </p>
      <div class="result" role="status">
        {verdict === 'lost' && (
          <p>
            {spellCause(standing)}. {run.log.length > 0 ? 'Undo, drag' : 'Drag'} the clock back, or retry.
          </p>
        )}
        {verdict === 'won' && !won && <p>That is one way. Retry, and make it your own.</p>}
        {won && (
          <>
            <h2>Solved</h2>
            <MedalTable costs={standing} par={puzzle.par} turns={run.world.rules.turns} />
            <div class="row">{children}</div>
          </>
        )}
      </div>
    </section>
  );
  const marks = (surface: Surface): VNode => (
    <PuzzleMarks session={session} surface={surface} step={hint?.step} />
  );
  return (
    <Play
      input={input}
      name="puzzle"
      kind={kind}
      caption={caption}
      guide=""
      loom="roomy"
      panel={panel}
      marks={marks}
      actions={<RunActions session={session} />}
    />
  );
}

/** A puzzle's title, its line, and a gauge for each part of its goal. */
function Brief({ puzzle: { title = 'Puzzle', text, goal }, values, streak }: Standing): VNode {
  const hold: Clause[] = goal.hold ? [{ of: 'tick', least: goal.hold, say: 'Ticks held' }] : [];
  const gauges = [...clausesOf(goal), ...hold].map((clause, index) => {
    const value = values[index] ?? streak;
    const kept = goal.keep?.includes(clause) || undefined;
    return (
      <li data-kept={kept} data-met={meets(clause, value)} style={`--fill: ${shareOf(clause, value)}`}>
        <span>{nameOfClause(clause)}</span>
        {!(kept && clause.say) && <b>{spellReading(clause, value)}</b>}
      </li>
    );
  });
  return (
    <div class="brief">
      <h2>{title}</h2>
      <p>{text}</p>
      <ul>{gauges}</ul>
    </div>
  );
}

/** A win's costs, each beside its par. */
function MedalTable({ costs, par = costs, turns }: { costs: Costs; par?: Costs; turns: boolean }): VNode {
  return (
    <ul class="medal-table">
      {COSTS.map((cost, place) => (
        <li style={`--place: ${place}`}>
          <Medal cost={cost} won={costs[cost] <= par[cost]} />
          <b>{`${costs[cost]} ${nameOfCost(cost, turns, costs[cost])}`}</b>
          <small>{`${costs[cost] < par[cost] ? 'under par' : 'par'} ${par[cost]}`}</small>
        </li>
      ))}
    </ul>
  );
}
