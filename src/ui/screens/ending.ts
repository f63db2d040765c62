import './ending.css';
import { beginRun, isOver } from '../../engine/run/run.ts';
import { type Score, scoreOf } from '../../engine/run/score.ts';
import { knownWin } from '../../players/catalogue/catalogue.ts';
import { HORIZON } from '../../players/insight/foresight.ts';
import { el, table } from '../dom.ts';
import { practiseFrom } from '../foresight/notes.ts';
import { GARDEN_SPEED } from '../garden.ts';
import { iconButton } from '../icons.ts';
import type { Page } from '../page.ts';
import { storyOf } from './ending-words.ts';
import { offerButtons } from './offers.ts';

/** The ending has the screen to itself for this long. */
const SCORE_DELAY_MS = { octave: 4000, dissolved: 1800 };
/** Practice after a dissolution starts this many ticks before its count did. */
const RUN_UP = 2 * HORIZON;

/** What happened at the end of a run, its score, and the ways on from it. */
export function mountEnding(page: Page): void {
  const { session } = page;
  offerWaysOn(page);

  let timer = 0;
  let panel: HTMLElement | undefined;
  function putAway(): void {
    clearTimeout(timer);
    if (panel?.contains(document.activeElement)) page.board.focus();
    panel?.remove();
  }
  function schedule(): void {
    const { outcome } = session.world.Tunnel;
    if (outcome === 'playing' || !isScored(page)) return;
    timer = window.setTimeout(() => {
      // A replay has its timeline in the dock, and that tells its ending.
      if (page.dock.childElementCount > 0) return;
      panel = scorePanel(page, putAway);
      page.game.append(panel);
      if (session.playable) panel.focus();
    }, SCORE_DELAY_MS[outcome]);
  }
  session.on('end', schedule);
  session.on('open', () => isOver(session.run) && schedule());
  session.on('leave', putAway);
}

/** Lessons, études and a Descent have endings of their own. */
function isScored({ session }: Page): boolean {
  return ['scored', 'practice', 'watch'].includes(session.kind) && !session.run.setup.descent;
}

function offerWaysOn(page: Page): void {
  const { session } = page;
  const places = ['ending'] as const;
  const standsIf = (stands: () => unknown) => (): string | null => (stands() ? '' : null);
  page.offers.push(
    {
      label: 'Play again',
      icon: 'retry',
      places,
      step: 1,
      note: standsIf(() => session.playable),
      take() {
        const { kind, run } = session;
        if (kind === 'scored') page.go({ to: 'world', setup: run.setup });
        else session.open(beginRun(run.setup), { kind });
      },
    },
    {
      label: 'Try it yourself',
      icon: 'play',
      places,
      step: 1,
      note: standsIf(() => !session.playable),
      take: () => page.go({ to: 'world', setup: session.run.setup }),
    },
    {
      label: 'Practise the end',
      icon: 'undo',
      places,
      step: 2,
      note: standsIf(() => session.playable && session.world.Tunnel.dissolving > 0),
      take: () => practiseFrom(page, session.world.Tunnel.dissolving + RUN_UP),
    },
    {
      label: 'Watch the bot win',
      icon: 'garden',
      places,
      note: standsIf(() => session.playable && knownWin(session.run.setup)),
      take() {
        page.go({ to: 'world', setup: session.run.setup, bot: 'weaver' });
        session.setSpeed(GARDEN_SPEED);
      },
    },
  );
}

function scorePanel(page: Page, putAway: () => void): HTMLElement {
  const { run, world, kind, playable } = page.session;
  const { title, what, advice } = storyOf(run, page.input.foresight.ruin);
  const line = (name: string, { ticks, thread, watchers }: Score): string[] =>
    [name, ticks, thread, watchers].map(String);
  const lines = [line(kind === 'scored' ? 'You' : playable ? 'Practice' : 'The bot', scoreOf(world))];
  const par = knownWin(run.setup)?.score;
  if (par && playable) lines.push(line('Par', par));
  const ways = offerButtons(page, 'ending');
  ways[0].classList.add('first');
  const close = iconButton('close', 'Hide the score', putAway, {
    class: 'close quiet',
    'data-pad-back': true,
  });
  return el(
    'section',
    { class: 'panel score', tabindex: -1, 'aria-label': `${title}: the score` },
    el('header', {}, el('h2', {}, title), close),
    el('p', {}, what),
    playable && advice && el('p', { class: 'advice' }, advice),
    table(['Score', 'Ticks', 'Thread', 'Eyes'], lines),
    el('div', { class: 'lesser' }, ...ways),
  );
}
