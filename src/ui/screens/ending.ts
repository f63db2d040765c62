import { knownWin } from '../../bots/catalogue.ts';
import { censusOf, winterCells } from '../../run/census.ts';
import { beginRun, isOver, type Run } from '../../run/run.ts';
import { type Score, scoreOf } from '../../run/score.ts';
import { el, table } from '../dom.ts';
import { GARDEN_SPEED } from '../garden.ts';
import type { Page } from '../page.ts';
import { nameOutcome } from '../replay/verdict.ts';
import { offerButtons } from './offers.ts';

/** The ending has the screen to itself for this long. */
const SCORE_DELAY_MS = { octave: 4000, dissolved: 1800 };

/** The score at the end of a run, and the ways on from it. */
export function mountEnding(page: Page): void {
  const { session } = page;
  const known = (): Score | undefined => knownWin(session.run.setup)?.score;
  page.offers.unshift({
    label: 'Play again',
    places: ['ending'],
    note: () => '',
    take: () => playAgain(page),
  });
  page.offers.push({
    label: 'Watch the bot win',
    places: ['ending'],
    note: () => (known() ? '' : null),
    take() {
      page.go({ to: 'world', setup: session.run.setup, bot: 'weaver' });
      session.setSpeed(GARDEN_SPEED);
    },
  });

  let timer = 0;
  let panel: HTMLElement | undefined;
  function schedule(): void {
    const { outcome } = session.world.Tunnel;
    if (outcome === 'playing' || (session.kind !== 'scored' && session.kind !== 'practice')) return;
    timer = window.setTimeout(() => {
      panel = scorePanel(page, known());
      page.dock.append(panel);
      panel.focus();
    }, SCORE_DELAY_MS[outcome]);
  }
  session.on('end', schedule);
  session.on('open', () => isOver(session.run) && schedule());
  session.on('leave', () => {
    clearTimeout(timer);
    if (panel?.contains(document.activeElement)) page.board.focus();
    panel?.remove();
  });
}

function playAgain(page: Page): void {
  const { kind, run } = page.session;
  if (kind === 'scored') page.go({ to: 'world', setup: run.setup });
  else page.session.open(beginRun(run.setup), { kind });
}

function titleOf({ world, log }: Run): string {
  const { outcome } = world.Tunnel;
  const wintry = outcome !== 'octave' && censusOf(world).frozen >= winterCells(world);
  return wintry ? 'Zeno winter' : nameOutcome(outcome, log);
}

function scorePanel(page: Page, best: Score | undefined): HTMLElement {
  const { run, world, kind } = page.session;
  const line = (name: string, { ticks, thread, watchers }: Score): string[] =>
    [name, ticks, thread, watchers].map(String);
  const lines = [line(kind === 'scored' ? 'you' : 'practice', scoreOf(world))];
  if (best) lines.push(line('bot’s win', best));
  const ways = offerButtons(page, 'ending');
  ways[0].classList.add('first');
  return el(
    'section',
    { class: 'panel score', tabindex: -1, 'aria-label': `${titleOf(run)}: the score` },
    el('h2', {}, titleOf(run)),
    table(['Score', 'Ticks', 'Thread', 'Watchers'], lines),
    el('div', { class: 'lesser' }, ...ways),
  );
}
