import { CHAPTERS, ETUDES, type Etude } from '../../modes/etudes/etudes.ts';
import { openDialog } from '../dialog.ts';
import { button, el } from '../dom.ts';
import { linkTo } from '../link.ts';
import type { Page } from '../page.ts';
import { bests } from '../saves/progress.ts';
import { medalStrip } from './medals.ts';
import { solvedCount } from './progress.ts';

/** Every étude, by chapter. None is locked. */
export function openList(page: Page): HTMLDialogElement {
  const next = ETUDES.find(({ id }) => !(id in bests.value));
  function card(etude: Etude): HTMLElement {
    const best = bests.value[etude.id];
    const made = button(el('b', {}, etude.title), () => page.go(linkTo('etude', etude.id)), {
      class: etude === next ? 'card first' : 'card',
      autofocus: etude === next,
      'data-solved': best !== undefined,
    });
    made.append(medalStrip(best, etude.par));
    return made;
  }
  return openDialog(
    page,
    'Études',
    'etude-list',
    el(
      'p',
      {},
      `${solvedCount()} of ${ETUDES.length} solved. Take them in any order. Each has medals for ticks, thread and shoves.`,
    ),
    ...CHAPTERS.flatMap((name, index) => [
      el('h3', {}, `${index + 1}. ${name}`),
      el('div', { class: 'cards' }, ...ETUDES.filter(({ chapter }) => chapter === index + 1).map(card)),
    ]),
    el(
      'div',
      { class: 'row' },
      button('Write your own', () => page.go(linkTo('editor'))),
    ),
  );
}
