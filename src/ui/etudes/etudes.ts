import './etudes.css';
import { BadInput } from '../../../components/bad-input.ts';
import { unpackJson } from '../../engine/files/packed.ts';
import { CHAPTERS, ETUDES, type Etude, etudeNamed } from '../../modes/etudes/etudes.ts';
import { costsOf } from '../../modes/puzzle/goal.ts';
import { situationFrom } from '../../modes/puzzle/situation.ts';
import { button } from '../dom.ts';
import { iconButton } from '../icons.ts';
import { linkTo } from '../link.ts';
import type { Page } from '../page.ts';
import { bests } from '../saves/progress.ts';
import { openList } from './list.ts';
import { mountPlayer, playPuzzle } from './player.ts';
import { solvedCount } from './progress.ts';

/** With this many solved, the menu leads on to what comes after. */
const ENOUGH = 10;

/** The études, their list, and puzzles that come in links. */
export function mountEtudes(page: Page): void {
  mountPlayer(page);
  page.route('etudes', () => openList(page));
  page.route('etude', (id) => openEtude(page, etudeNamed(id, 'link')));
  page.route('puzzle', async (packed) => {
    const setup = situationFrom(await unpackJson(packed), 'link');
    if (!setup.board?.puzzle) throw new BadInput('link: "goal" is missing');
    playPuzzle(page, setup, {
      won: () => [
        button('Études', () => page.go(linkTo('etudes')), { class: 'first' }),
        button('Write your own', () => page.go(linkTo('editor'))),
      ],
    });
  });
  page.offers.push({
    label: 'Études',
    places: ['path'],
    step: 2,
    icon: 'etudes',
    about: 'Short puzzles, one idea each',
    note: () => `${solvedCount()}/${ETUDES.length}`,
    done: () => solvedCount() >= ENOUGH,
    take: () => page.go(linkTo('etudes')),
  });
}

function openEtude(page: Page, etude: Etude): void {
  const next = ETUDES[ETUDES.indexOf(etude) + 1];
  const toList = (): void => page.go(linkTo('etudes'));
  playPuzzle(page, situationFrom(etude.situation, etude.id), {
    caption: `Étude ${ETUDES.indexOf(etude) + 1} · ${CHAPTERS[etude.chapter - 1]}`,
    ways: () => [iconButton('etudes', 'All études', toList)],
    won(_, standing) {
      bests.add({ [etude.id]: costsOf(standing) });
      const goOn = next ? () => page.go(linkTo('etude', next.id)) : toList;
      return [button(next ? `Next: ${next.title}` : 'All études', goOn, { class: 'first' })];
    },
  });
}
