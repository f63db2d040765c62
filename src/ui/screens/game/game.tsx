import type { VNode } from 'preact';
import { type Recording, recordingOf } from '../../../engine/files/recording.ts';
import { isBetweenWorlds, isOver } from '../../../engine/run/run.ts';
import { settings } from '../../browser/settings.ts';
import { ReplayButton, RunActions } from '../../hud/actions.tsx';
import { Play, type PlayProps } from '../../hud/play.tsx';
import { Button } from '../../kit/button.tsx';
import { useOn } from '../../kit/hooks.ts';
import { Between, DescentResult } from './descent.tsx';
import { ScorePanel } from './ending.tsx';
import { practiseFrom } from './practice.ts';

/** Practice after a broken hold starts this many ticks before the break. */
const RUN_UP = 6;

export type GameKind = 'scored' | 'practice' | 'watch';

const KIND_NAMES = { scored: '', practice: 'Practice, unscored', watch: 'Watching' };

/** A single world or a Descent, with its endings. */
export function Game({
  kind,
  panel,
  actions,
  children,
  ...props
}: Omit<PlayProps, 'name'> & { kind: GameKind }): VNode {
  const { session, foresight } = props.input;
  const { run } = session;
  const recording = (): Recording => ({ ...recordingOf(session.run), scored: kind === 'scored' });
  const ending = { input: props.input, kind, recording };
  const broken = settings.value.pauseOnBreak && foresight.broken.value;

  useOn(
    session.events,
    'tick',
    () => settings.value.pauseOnBreak && foresight.broken.value && session.pause(),
  );

  const card = broken && (
    <section class="panel broken" aria-label="The hold broke" data-pad-menu>
      <Button first data-pad-back onClick={() => (foresight.broken.value = '')}>
        Play on
      </Button>
      <Button onClick={() => practiseFrom(run, RUN_UP, kind)}>Practise from just before</Button>
    </section>
  );
  const dock =
    session.playable &&
    run.setup.descent &&
    (isBetweenWorlds(run) ? <Between session={session} /> : isOver(run) && <DescentResult {...ending} />);

  return (
    <Play
      {...props}
      name={kind}
      kind={KIND_NAMES[kind]}
      panel={
        <>
          {card}
          {panel}
        </>
      }
      dock={dock}
      actions={
        <>
          {actions}
          <ReplayButton session={session} recording={recording} />
          <RunActions session={session} recording={recording} />
        </>
      }
    >
      {isOver(run) && !run.setup.descent && <ScorePanel {...ending} />}
      {children}
    </Play>
  );
}
