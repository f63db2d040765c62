import { lightLeft } from '../../../systems/light.ts';
import { isOver, type Run } from '../../engine/run/run.ts';
import { dayOf } from '../../modes/descent/daily.ts';
import { progressOf } from '../../modes/descent/progress.ts';
import { resultText } from '../../modes/descent/result.ts';
import { button, el } from '../dom.ts';
import { addressOf } from '../link.ts';
import type { Page } from '../page.ts';
import { deepest } from '../saves/progress.ts';
import { offerButtons } from '../screens/offers.ts';
import { dailyDescent } from './deal.ts';
import { spellDepth } from './deepest.ts';
import { trail } from './trail.ts';

/** The ending has the screen to itself for this long. */
const DELAY_MS = 3000;

/** How a Descent went, once it has ended, and the ways on. */
export function mountResult(page: Page): void {
  const { session } = page;
  let timer = 0;
  let panel: HTMLElement | undefined;

  function schedule(): void {
    if (!session.playable || !session.run.setup.descent || !isOver(session.run)) return;
    timer = window.setTimeout(() => {
      panel = resultPanel(page);
      page.dock.append(panel);
      panel.focus();
    }, DELAY_MS);
  }

  session.on('end', schedule);
  session.on('open', schedule);
  session.on('leave', () => {
    clearTimeout(timer);
    if (panel?.contains(document.activeElement)) page.board.focus();
    panel?.remove();
  });
}

function headline({ world, log }: Run, tunnel: number): string {
  if (world.Tunnel.outcome === 'octave') return 'The last Octave: the Descent is won';
  if (log.at(-1)?.[1] === 'resign') return `Given up in tunnel ${tunnel}`;
  return lightLeft(world) <= 0 ? `The light failed in tunnel ${tunnel}` : `Dissolved in tunnel ${tunnel}`;
}

function resultPanel(page: Page): HTMLElement {
  const { run, kind } = page.session;
  const { tick, outcome } = run.world.Tunnel;
  const { tunnel, cleared, of } = progressOf(run.setup, run.log, outcome);
  const ways = offerButtons(page, 'ending');
  ways[0].classList.add('first');
  const copy = button('Copy result', () => copyResult(page, copy));
  return el(
    'section',
    { class: 'panel descent-result', tabindex: -1, 'aria-label': `${headline(run, tunnel)}: the score` },
    el('h2', {}, headline(run, tunnel)),
    el('p', {}, `${cleared} of ${of} tunnels in ${tick} ticks${kind === 'scored' ? '' : ', as practice'}`),
    trail(run),
    deepest.value.cleared > 0 && el('small', {}, `Your best: ${spellDepth(deepest.value)}`),
    el('div', { class: 'row' }, ways[0], copy, ...ways.slice(1)),
  );
}

async function copyResult(page: Page, from: HTMLElement): Promise<void> {
  const { run, kind } = page.session;
  const { setup } = run;
  const notes = [
    setup.seed === dailyDescent().seed && `daily ${dayOf(new Date())}`,
    kind !== 'scored' && 'practice',
  ].filter(Boolean);
  const text = `${resultText(run, notes.map(String))}\n${addressOf({ to: 'world', setup })}`;
  try {
    await navigator.clipboard.writeText(text);
    page.say('The result is copied.');
  } catch {
    // With no clipboard, the player can still select it.
    const shown = el('pre', {}, text);
    from.parentElement?.before(shown);
    from.remove();
    getSelection()?.selectAllChildren(shown);
  }
}
