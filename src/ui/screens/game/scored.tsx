import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { recordingOf } from '../../../engine/files/recording.ts';
import { isOver, type Run } from '../../../engine/run/run.ts';
import { progressOf } from '../../../modes/descent/progress.ts';
import { isUsualDescent } from '../../../modes/descent/result.ts';
import { go } from '../../browser/address.ts';
import { exportRecording, exportRefused } from '../../browser/download.ts';
import { announce } from '../../browser/messages.ts';
import { useInput } from '../../hud/play.tsx';
import { Button, GoButton } from '../../kit/button.tsx';
import { Confirm, closeDialogs, Dialog, dialogOpen, showDialog, useClose } from '../../kit/dialog.tsx';
import { useOn, useWindowEvent } from '../../kit/hooks.ts';
import type { Autosaver, Trouble } from '../../saves/autosaver.ts';
import { useSaves } from '../../saves/context.ts';
import { addDepth } from '../../saves/depths.ts';
import { lessons } from '../../saves/progress.ts';
import type { Entered } from '../../saves/saves.ts';
import type { Rescue } from '../../saves/slots.ts';
import { TROUBLE_WORDS } from '../../saves/trouble-words.ts';
import { stage } from '../../stage/stage.ts';
import { Game } from './game.tsx';

/** A world's one scored run, which saves itself. */
export function ScoredGame({ run, resumed, rescue, start }: Entered & { start?: boolean }): VNode {
  const saves = useSaves();
  const input = useInput(run, { clock: resumed && !run.world.rules.turns ? 'paused' : 'waiting' });
  const { session } = input;
  const { setup } = run;
  const [autosaver, setAutosaver] = useState<Autosaver>();
  const trouble = autosaver?.trouble.value;

  useLayoutEffect(() => {
    const saver = saves.track(session);
    setAutosaver(saver);
    // Whatever was on screen may have left the camera anywhere, and play starts at the opening arc, or in a full tunnel with one lap in order.
    if (session.world.rules.turns) stage.zoomTo(0);
    else stage.reveal(session.world.shape.seamBand);
    if (rescue) showDialog(<Rescued {...rescue} />);
    return () => saver.stop();
  }, [saves, session, rescue]);

  useOn(session.events, 'move', () => lessons.value.over || lessons.add({ done: [], over: true }));
  useOn(session.events, 'tick', () => {
    const { outcome, tick } = session.world.Tunnel;
    if (outcome === 'octave' && isUsualDescent(setup))
      addDepth(setup, { cleared: progressOf(setup, run.log, outcome).cleared, ticks: tick });
  });

  /** Shows the run as another tab or a restore has left it. A new screen closes dialogs, so this waits for them. */
  function catchUp(): void {
    if (document.hidden || dialogOpen.value || !autosaver?.behind) return;
    if (autosaver.replaced.value || saves.latest.value?.world === autosaver.world)
      go({ to: 'world', setup, returning: true });
  }
  const replaced = autosaver?.replaced.value && !dialogOpen.value;
  useEffect(() => void (replaced && catchUp()));
  useWindowEvent('focus', ({ target }) => target === window && catchUp());
  useWindowEvent('visibilitychange' as 'focus', catchUp);

  function giveUp(again: boolean): void {
    const [question, yes] = again
      ? ['Give up this run, and start its world again?', 'Start again']
      : ['Give up this run for good?', 'Give up'];
    function resign(): void {
      closeDialogs();
      session.play(['resign']);
      if (again) go({ to: 'world', setup });
    }
    showDialog(<Confirm question={question} yes={yes} no="Keep playing" onYes={resign} />);
  }
  const kept = trouble !== 'overtaken' && trouble !== 'deleted';
  const actions = session.live && kept && (
    <>
      <Button onClick={() => giveUp(false)}>Give up</Button>
      <Button onClick={() => giveUp(true)}>Start again</Button>
    </>
  );

  return (
    <Game
      input={input}
      kind="scored"
      start={start && !rescue}
      actions={actions}
      continues={!isOver(session.run) && kept}
      panel={trouble && <Unsaved trouble={trouble} run={run} />}
    />
  );
}

/** A mark that stays for as long as the run is not being saved. It opens the reason, and the ways out. */
function Unsaved({ trouble, run }: { trouble: Trouble; run: Run }): VNode {
  const { mark, why } = TROUBLE_WORDS[trouble];
  useLayoutEffect(() => announce(why), [why]);
  const overtaken = trouble === 'overtaken';
  const reason = (
    <Dialog title={trouble === 'storage' ? 'Not saved' : 'Not saving'} class="notice">
      <p>{why}</p>
      <div class="lesser">
        {overtaken && (
          <GoButton first autofocus route={{ to: 'world', setup: run.setup }}>
            Load the newest save
          </GoButton>
        )}
        <Button
          first={!overtaken}
          autofocus={!overtaken}
          onClick={() => exportRecording({ ...recordingOf(run), scored: true })}
        >
          Export this run
        </Button>
      </div>
    </Dialog>
  );
  return (
    <Button class="panel danger unsaved" onClick={() => showDialog(reason)}>
      {mark}
    </Button>
  );
}

/** Says why a save was refused. What it offers instead is already on screen. */
function Rescued({ refused, previous }: Rescue): VNode {
  return (
    <Dialog title="This save cannot be opened" class="notice">
      <p class="fault">{refused.fault}</p>
      <p>It is kept on the shelf, as it is.</p>
      <div class="lesser">
        <Button first autofocus onClick={useClose()}>
          {previous
            ? `Continue from the previous save, tick ${previous.recording.snapshot.tick}`
            : 'Start this world afresh'}
        </Button>
        <Button onClick={() => exportRefused(refused.text)}>Export it</Button>
      </div>
    </Dialog>
  );
}
