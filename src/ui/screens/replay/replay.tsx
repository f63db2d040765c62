import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { outcomeIn, type Recording } from '../../../engine/files/recording.ts';
import { movesDue } from '../../../engine/files/replay.ts';
import { LANDMARKS, type SeekableReplay, seek } from '../../../engine/files/seekable.ts';
import { isOver } from '../../../engine/run/run.ts';
import { untimed } from '../../../engine/setup/action.ts';
import { go } from '../../browser/address.ts';
import { RunActions } from '../../hud/actions.tsx';
import { Play, useInput } from '../../hud/play.tsx';
import { Slider } from '../../hud/slider.tsx';
import { SpeedButton } from '../../hud/toolbar.tsx';
import { CONTROLS } from '../../input/controls.ts';
import type { Input } from '../../input/input.ts';
import { Button, GoButton, IconButton } from '../../kit/button.tsx';
import { useOn, useOnce } from '../../kit/hooks.ts';
import { keepReplayTick } from '../../saves/tab.ts';
import { marksOf, verdictOn } from '../../saves/verdict.ts';
import { stage } from '../../stage/stage.ts';
import { plot } from './plot.tsx';
import './replay.css';

interface ReplayProps {
  /** It was opened from a result, which has said what the world is. */
  aside?: boolean;
  seekable: SeekableReplay;
  recording: Recording;
  /** It is paused at a tick, or plays from its start. */
  from: number | 'playing';
}

/** A recorded run, with its score, its plot with a slider over it, and its buttons. */
export function Replay({ seekable, recording, from, aside }: ReplayProps): VNode {
  const { lastTick, whole } = seekable;
  const input: Input = useInput(() => seek(seekable, from === 'playing' ? 0 : from), {
    playable: false,
    clock: from === 'playing' && lastTick > 0 ? 'running' : 'paused',
    // The world would go on past the end of an unfinished run, but that is no longer the run.
    halts: ({ world }) => world.Tunnel.tick >= lastTick,
    again: () => seek(seekable, 0),
    bot: {
      aim: 'replay',
      move(_, play) {
        for (const move of movesDue(input.session.run, whole.log)) play(untimed(move));
      },
    },
  });
  const { session } = input;
  const now = session.world.Tunnel.tick;
  const show = (tick: number): void => session.open(seek(seekable, tick));

  // The moves of the last tick have no tick after them for the bot to make them before.
  useOn(
    session.events,
    'tick',
    () =>
      session.world.Tunnel.tick >= lastTick && session.run.log.length < whole.log.length && show(lastTick),
  );
  const { rules, shape } = session.world;
  useLayoutEffect(() => void (rules.turns && stage.zoomTo(0)), [rules.turns, shape.bands]);
  useLayoutEffect(() => keepReplayTick(recording, now), [recording, now]);

  const ended = now >= lastTick;
  const caption = aside ? recording.name : undefined;
  const dock = (
    <section class="panel timeline" aria-label="Timeline">
      {aside && (
        <IconButton class="back" icon="back" label="Back to the result" onClick={() => history.back()} />
      )}
      <p data-result={outcomeIn(recording)}>{verdictOn(recording)}</p>
      <small>
        {[recording.name, ...(aside ? [] : [recording.seed, ...marksOf(recording)])]
          .filter(Boolean)
          .join(' · ')}
      </small>
      <div class="track">
        <ul aria-hidden="true">
          {LANDMARKS.map((name) => (
            <li class={name}>{name}s</li>
          ))}
          <li class="thread">thread</li>
          <li class="weave">weave</li>
        </ul>
        <div>
          {useOnce(() => plot(seekable))}
          <Slider label="Tick" max={lastTick} value={now} set={show} />
        </div>
      </div>
      <div class="row">
        <Button class="pause" first={ended} onClick={() => session.togglePause()}>
          {session.running ? 'pause' : ended ? 'watch' : 'play'}
        </Button>
        <Button aria-label="−1 tick" onClick={() => show(Math.max(0, now - 1))}>
          −1
        </Button>
        <Button aria-label="+1 tick" onClick={() => CONTROLS.step.use(input)}>
          +1
        </Button>
        <SpeedButton session={session} />
        <Button
          class="branch"
          disabled={isOver(session.run)}
          onClick={() =>
            go({ to: 'practice', run: seek(seekable, now), aside: aside ? { caption } : undefined })
          }
        >
          Practise from here
        </Button>
      </div>
    </section>
  );
  const actions = (
    <>
      {!recording.board && (
        <GoButton icon="world" route={{ to: 'world', setup: whole.setup }}>
          Play this world
        </GoButton>
      )}
      <RunActions session={session} recording={() => recording} />
    </>
  );
  return (
    <Play
      input={input}
      name="watch"
      kind="Watching"
      caption={caption}
      loom="roomy"
      dock={dock}
      actions={actions}
    />
  );
}
