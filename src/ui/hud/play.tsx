import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { LATEST } from '../../engine/editions/editions.ts';
import type { Run } from '../../engine/run/run.ts';
import { Board } from '../board/board.tsx';
import { type LoomWish, showViewAfter, viewOf } from '../board/view.ts';
import type { ViewProps } from '../board/view-props.ts';
import { display } from '../browser/frames.ts';
import { announce } from '../browser/messages.ts';
import { settings } from '../browser/settings.ts';
import { Help } from '../help/help.tsx';
import { focusBoard, keepKeysOnBoard } from '../input/focus.ts';
import { listenToGamepad } from '../input/gamepad.ts';
import { Input } from '../input/input.ts';
import { listenToKeys } from '../input/keys.ts';
import { IconButton, Switch } from '../kit/button.tsx';
import { dialogOpen, showDialog } from '../kit/dialog.tsx';
import { useFrame, useOn, useOnce } from '../kit/hooks.ts';
import { Menu, type MenuOffers } from '../menu/menu.tsx';
import { watchForAlarms } from '../session/alarms.ts';
import { onScreen } from '../session/on-screen.ts';
import { Session, type SessionOptions } from '../session/session.ts';
import { listenTo } from '../sound/sound.ts';
import { Instrument } from './instrument.tsx';
import { Light } from './light.tsx';
import { ForesightLine, GoalLine, HintLine } from './lines.tsx';
import { Reading } from './reading.tsx';
import { Status } from './status.tsx';
import { Toolbar } from './toolbar.tsx';
import './layout.css';
import './hud.css';

export interface PlayProps extends Pick<ViewProps, 'input' | 'marks'>, MenuOffers {
  /** Names the screen for the style sheets. */
  name: string;
  /** Before the tick: what the run counts for. */
  kind?: string;
  /** After the tick, in place of the world's name. */
  caption?: string;
  /** The goal line, in place of the game's own. */
  guide?: string;
  loom?: LoomWish;
  /** Under the readouts, where no layout covers the board's middle. */
  panel?: ComponentChildren;
  /** At the bottom centre. */
  dock?: ComponentChildren;
  /** It opens under the first screen's menu. */
  start?: boolean;
  children?: ComponentChildren;
}

/** Makes the session and the input of a screen. Both go when it does. */
export function useInput(run: Run | (() => Run), options?: SessionOptions): Input {
  return useOnce(() => new Input(new Session(typeof run === 'function' ? run() : run, options)));
}

/** What every screen is built on: the board, the readouts and controls round it, and the keys. */
export function Play({ input, name, loom = 'cramped', ...props }: PlayProps): VNode {
  const { session } = input;
  const { world } = session;
  const covered = dialogOpen.value;
  const view = name === 'backdrop' ? 'tunnel' : viewOf(world, loom);
  const started = useRef(false);
  const openHelp = (): unknown =>
    showDialog(
      <Help run={session.run} staged={{ lesson: session.run.setup.edition, backdrop: LATEST }[name]} />,
    );
  // The menu reads these as it renders, so that it follows the screen behind it.
  const offers = useSignal(props);
  const openMenu = (start = false): unknown =>
    name !== 'lab' && showDialog(<Menu session={session} start={start} offers={offers} onHelp={openHelp} />);

  useLayoutEffect(() => {
    onScreen.value = session;
    announce('');
    const stops = [listenToKeys(input), listenToGamepad(input), listenTo(session), watchForAlarms(session)];
    return () => {
      for (const stop of stops) stop();
    };
  }, [input, session]);
  useLayoutEffect(() => {
    offers.value = props;
    // Behind the backdrop's menu there is no game to go back to.
    if (props.start && !covered && (name === 'backdrop' || !started.current)) openMenu(true);
    started.current = true;
  });
  useOn(input.requests, 'menu', openMenu);
  useOn(input.requests, 'help', openHelp);
  useOn(input.requests, 'loom', () => showViewAfter(view));
  // A bot's game loses nothing by going on when its watcher comes back.
  useOn(display, 'away', () => session.playable && session.pause());
  useFrame(() => {
    if (dialogOpen.value && input.holding) input.cancel();
    // Whatever had the focus has gone.
    if (!dialogOpen.value && document.activeElement === document.body && document.hasFocus()) focusBoard();
  });

  return (
    <div
      class="screen"
      data-kind={name}
      data-clock={session.clock.value}
      data-outcome={world.Tunnel.outcome}
      data-view={view}
      data-table={settings.value.table}
      style={`--rows: ${world.shape.bands + 1}`}
    >
      <main id="game" onMouseDown={keepKeysOnBoard}>
        <h1 class="unseen">OCTAVE</h1>
        <Board input={input} view={view} advised={input.hinter.hint.value?.cells ?? []} marks={props.marks} />
        <div id="status" class="corner">
          <Status input={input} kind={props.kind} caption={props.caption} />
          <GoalLine session={session} guide={props.guide} />
          <ForesightLine input={input} />
          <HintLine input={input} />
          <Light session={session} />
          {props.panel}
        </div>
        <div id="switches" class="corner">
          <nav class="panel bare row" aria-label="Game">
            <IconButton
              class="switch"
              icon="loom"
              label="Loom"
              aria-pressed={view !== 'tunnel'}
              onClick={() => showViewAfter(view)}
            />
            <Switch name="calm" />
            <Switch name="sound" />
            <IconButton class="help-button" icon="help" label="Help" onClick={openHelp} />
            <IconButton class="menu-button" icon="menu" label="Menu" onClick={() => openMenu()} />
          </nav>
          <Instrument input={input} />
        </div>
        <div id="reading" class="corner">
          <Reading input={input} />
        </div>
        <div id="tools" class="corner">
          <Toolbar input={input} />
        </div>
        <div id="dock">{props.dock}</div>
        {props.children}
      </main>
    </div>
  );
}
