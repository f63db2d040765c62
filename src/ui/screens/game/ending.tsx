import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Recording } from '../../../engine/files/recording.ts';
import { beginRun } from '../../../engine/run/run.ts';
import { type Score, scoreOf } from '../../../engine/run/score.ts';
import { knownWin } from '../../../players/catalogue/catalogue.ts';
import { HORIZON } from '../../../players/insight/foresight.ts';
import { go } from '../../browser/address.ts';
import { ReplayButton } from '../../hud/actions.tsx';
import type { Input } from '../../input/input.ts';
import { Button, GoButton, IconButton } from '../../kit/button.tsx';
import { takeFocus, useDelay } from '../../kit/hooks.ts';
import { Table } from '../../kit/parts.tsx';
import { goToNewWorld } from '../../menu/more-ways.tsx';
import { ShareButton } from '../../share/share.tsx';
import type { GameKind } from './game.tsx';
import { practiseFrom } from './practice.ts';
import { storyOf } from './story.ts';
import './ending.css';

/** The ending has the screen to itself for this long. */
const SCORE_DELAY_MS = { octave: 4000, dissolved: 1800 };
/** Practice after a dissolution starts this many ticks before its count did. */
const RUN_UP = 2 * HORIZON;

export interface EndingProps {
  input: Input;
  kind: GameKind;
  recording(): Recording;
}

/** What happened at the end of a single world, its score, and the ways on from it. */
export function ScorePanel(props: EndingProps): VNode | null {
  const { session, foresight } = props.input;
  const { run, world, playable } = session;
  const [hidden, setHidden] = useState(false);
  if (!useDelay(SCORE_DELAY_MS[world.Tunnel.outcome === 'octave' ? 'octave' : 'dissolved']) || hidden)
    return null;

  const { title, what, advice } = storyOf(run, foresight.ruin);
  const line = (name: string, { ticks, thread, watchers }: Score): (string | number)[] => [
    name,
    ticks,
    thread,
    watchers,
  ];
  const par = playable && knownWin(run.setup)?.score;
  const lines = [
    line(
      { scored: run.hinted ? 'You, hinted' : 'You', practice: 'Practice', watch: 'The bot' }[props.kind],
      scoreOf(world),
    ),
    ...(par ? [line('Par', par)] : []),
  ];
  return (
    <section
      ref={playable ? takeFocus : undefined}
      class="panel score"
      tabIndex={-1}
      aria-label={`${title}: the score`}
      data-pad-menu
    >
      <header>
        <h2>{title}</h2>
        <IconButton
          class="close quiet"
          icon="close"
          label="Hide the score"
          data-pad-back
          onClick={() => setHidden(true)}
        />
      </header>
      <p>{what}</p>
      {playable && <p class="advice">{advice}</p>}
      <Table heads={['Score', 'Ticks', 'Thread', 'Open eyes']} rows={lines} />
      <div class="lesser">
        <WaysOn {...props} />
      </div>
    </section>
  );
}

export function WaysOn({ input: { session }, kind, recording }: EndingProps): VNode {
  const { run, playable } = session;
  const { setup } = run;
  const { dissolving } = run.world.Tunnel;
  const again = (): void =>
    go(
      kind === 'practice'
        ? { to: 'practice', run: beginRun(setup), clock: 'waiting' }
        : { to: 'world', setup },
    );
  return (
    <>
      <Button first={!setup.descent} icon={playable ? 'retry' : 'play'} onClick={again}>
        {playable ? (setup.descent ? 'Same Descent again' : 'Play again') : 'Try it yourself'}
      </Button>
      {playable && dissolving > 0 && !setup.descent && (
        <Button icon="undo" onClick={() => practiseFrom(run, dissolving + RUN_UP, kind)}>
          Practise the end
        </Button>
      )}
      {!setup.descent && (
        <Button icon="world" onClick={() => goToNewWorld(setup)}>
          New world
        </Button>
      )}
      {playable && knownWin(setup) && (
        <GoButton icon="garden" route={{ to: 'world', setup, bot: 'seeker' }}>
          {/* The earlier editions' pars were set by bots that are gone. */}
          {setup.rules.turns ? 'Watch the par' : 'Watch a bot'}
        </GoButton>
      )}
      <ReplayButton session={session} recording={recording} />
      <ShareButton recording={recording} />
    </>
  );
}
