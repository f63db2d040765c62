import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LIGHT_NAMES } from '../../modes/descent/schema.ts';
import { ETUDES } from '../../modes/etudes/etudes.ts';
import { go, pushAddress } from '../browser/address.ts';
import { hashOfRoute, worldNamed } from '../browser/link.ts';
import { Button, Switch } from '../kit/button.tsx';
import { Dialog, showDialog, useClose } from '../kit/dialog.tsx';
import { COURSE, slugOf } from '../lessons/course.ts';
import { useSaves } from '../saves/context.ts';
import { spellBest } from '../saves/depths.ts';
import { bests, lessons } from '../saves/progress.ts';
import type { Session } from '../session/session.ts';
import { ShelfDialog } from '../shelf/shelf.tsx';
import { DescentDialog } from './descent-dialog.tsx';
import { MoreWays } from './more-ways.tsx';
import { Settings } from './settings.tsx';
import { Way } from './way.tsx';
import './menu.css';

/** With this many études solved, the menu leads on to what comes after. */
const ENOUGH_ETUDES = 5;

interface MenuProps {
  session: Session;
  /** It is the first screen: it offers nothing to do with the run behind it. */
  start?: boolean;
  offers: ReadonlySignal<MenuOffers>;
  onHelp(): void;
}

/** What the screen behind the menu adds to it. */
export interface MenuOffers {
  /** Its own buttons. */
  actions?: ComponentChildren;
  /** Continue goes back to it, and not to the run that was saved last. */
  continues?: boolean;
}

/** The start screen, which is also the menu during a run. */
export function Menu({ session, start, offers, onHelp }: MenuProps): VNode {
  const { actions, continues } = offers.value;
  const [more, setMore] = useState(false);
  return (
    <Dialog title="OCTAVE" class={start ? 'menu start' : 'menu'}>
      {more ? (
        <MoreWays setup={session.run.setup} onHelp={onHelp} />
      ) : (
        <Path session={session} continues={continues} />
      )}
      {!more && !start && (
        <div class="lesser">
          {actions}
          <Button icon="help" onClick={onHelp}>
            Help
          </Button>
        </div>
      )}
      <div class="lesser foot">
        <Button icon={more ? 'back' : 'more'} onClick={() => setMore(!more)}>
          {more ? 'Back' : 'More'}
        </Button>
        <Button icon="shelf" onClick={() => showDialog(<ShelfDialog />)}>
          Shelf
        </Button>
        <Button icon="settings" onClick={() => showDialog(<Settings />)}>
          Settings
        </Button>
        <div class="row">
          <Switch name="calm" />
          <Switch name="sound" />
        </div>
      </div>
    </Dialog>
  );
}

/** Continue, and a newcomer's three steps. The first that is still to do is lit. */
function Path({ session, continues }: { session: Session; continues?: boolean }): VNode {
  const latest = useSaves().latest.value;
  const close = useClose();
  const { setup, world } = session.run;
  const todo = COURSE.filter(({ name }) => !lessons.value.done.includes(name));
  const solved = ETUDES.filter(({ id }) => id in bests.value).length;
  const lit =
    continues || latest
      ? 'Continue'
      : todo.length > 0 && !lessons.value.over
        ? 'Lessons'
        : solved < ENOUGH_ETUDES
          ? 'Études'
          : 'Descent';

  function goOn(): void {
    if (continues) {
      pushAddress(hashOfRoute({ to: 'world', setup }));
      close();
    } else if (latest) go({ to: 'world', setup: worldNamed(latest.world) });
  }
  const where = continues
    ? `${setup.seed} · tick ${world.Tunnel.tick}`
    : latest?.recording && `${latest.recording.seed} · tick ${latest.recording.snapshot.tick}`;

  return (
    <div class="ways">
      {lit === 'Continue' && <Way lit={lit} label="Continue" icon="play" note={where} onClick={goOn} />}
      <Way
        lit={lit}
        label="Lessons"
        icon="lessons"
        about="How to play, in a few minutes"
        note={`${COURSE.length - todo.length}/${COURSE.length}`}
        done={todo.length === 0}
        onClick={() => go({ to: 'lesson', value: slugOf(todo[0] ?? COURSE[0]) })}
      />
      <Way
        lit={lit}
        label="Études"
        icon="etudes"
        about="Short puzzles, one idea each"
        note={`${solved}/${ETUDES.length}`}
        done={solved === ETUDES.length}
        onClick={() => go({ to: 'etudes' })}
      />
      <Way
        lit={lit}
        label="Descent"
        icon="descent"
        about="Fall through five tunnels before the light fails"
        note={LIGHT_NAMES.map(spellBest).findLast(Boolean) ?? spellBest()}
        onClick={() => showDialog(<DescentDialog />)}
      />
    </div>
  );
}
