import { runAt } from '../../engine/run/rewind.ts';
import { isOver } from '../../engine/run/run.ts';
import { HORIZON, isLegible } from '../../players/insight/foresight.ts';
import { type Mishap, Mishaps } from '../../players/insight/mishaps.ts';
import { button, el } from '../dom.ts';
import type { Page } from '../page.ts';
import { nameMishap } from './words.ts';

/** Practice starts this many ticks before the break. */
const RUN_UP = 6;

/** Names each mishap as it happens. A broken hold also stops the clock, and offers to try it again. */
export function mountNotes(page: Page): void {
  const { session, settings } = page;
  const { foresight } = page.input;
  let mishaps = new Mishaps(session.world);
  let card: HTMLElement | undefined;
  /** The tick at which the note is old news. */
  let fades = 0;

  function dismiss(): void {
    if (card?.contains(document.activeElement)) page.board.focus();
    card?.remove();
    card = undefined;
  }

  function tell(mishap: Mishap): void {
    const { world, kind, clock } = session;
    const { cause } = mishap;
    const text = nameMishap(world, mishap);
    const grave = mishap.of !== 'arc';
    if (!grave && foresight.note?.grave) return;
    foresight.note = {
      text,
      grave,
      cell: cause && (grave || isLegible(world, cause.cell)) ? cause.cell : undefined,
    };
    fades = world.Tunnel.tick + HORIZON;
    if (grave) page.announce(text);
    if (mishap.of !== 'hold' || !session.live || !settings.values.pauseOnBreak) return;
    if (kind !== 'scored' && kind !== 'practice') return;
    if (clock === 'running') session.setClock('paused');
    card = offerPractice(page, text, dismiss);
  }

  for (const name of ['open', 'fall'] as const) {
    session.on(name, () => {
      mishaps = new Mishaps(session.world);
      foresight.note = null;
      foresight.ruin = undefined;
      dismiss();
    });
  }
  session.on('tick', () => {
    dismiss();
    const { tick, held, outcome } = session.world.Tunnel;
    if (tick >= fades || held > 0 || !foresight.note?.cell) foresight.note = null;
    const [mishap] = mishaps.afterTick();
    if (mishap && session.playable) tell(mishap);
    foresight.ruin = mishaps.ruin;
    if (outcome === 'dissolved' && session.playable && foresight.ruin)
      foresight.note = { text: '', cell: foresight.ruin.cell, grave: true };
  });
  session.on('move', () => {
    dismiss();
    foresight.note = null;
  });
}

/** Opens the run as it stood some ticks ago, as practice. A scored run stays saved as it is. */
export function practiseFrom(page: Page, ticksAgo: number): void {
  const { session } = page;
  const { run } = session;
  const tick = Math.max(0, run.world.Tunnel.tick - ticksAgo);
  const waits = session.kind === 'scored' && !isOver(run);
  const moves = run.log.findLastIndex(([made]) => made <= tick) + 1;
  session.open(runAt(run, tick, moves), { kind: 'practice', clock: 'paused' });
  if (waits) page.say('This is practice. Your run waits under Continue, in the menu.');
}

function offerPractice(page: Page, text: string, dismiss: () => void): HTMLElement {
  const card = el(
    'section',
    { class: 'panel broken', 'aria-label': 'The hold broke', 'data-pad-menu': true },
    el('p', {}, text),
    el(
      'div',
      { class: 'row' },
      button('Play on', dismiss, { class: 'first', 'data-pad-back': true }),
      button('Practise from just before', () => practiseFrom(page, RUN_UP)),
    ),
  );
  page.dock.append(card);
  return card;
}
