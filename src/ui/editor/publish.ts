import { unsolved } from '../../etudes/draft.ts';
import { winsWith } from '../../etudes/verify.ts';
import { packJson } from '../../formats/packed.ts';
import { costsOf } from '../../goals/goal.ts';
import { tryMoves } from '../../goals/replayed.ts';
import { spellCosts } from '../../goals/words.ts';
import { situationFrom } from '../../setup/situation.ts';
import { openDialog } from '../dialog.ts';
import { button, el } from '../dom.ts';
import { playPuzzle } from '../etudes/player.ts';
import { iconButton } from '../icons.ts';
import { linkTo } from '../link.ts';
import type { Page } from '../page.ts';
import { linkRow } from '../share/share.ts';
import type { Workbench } from './workbench.ts';

/** Lets the author play the draft. Their latest win becomes its solution and its par. */
export function solve(page: Page, bench: Workbench): void {
  playPuzzle(page, situationFrom(unsolved(bench.draft), 'puzzle'), {
    ways: () => [iconButton('edit', 'Back to the editor', () => bench.show())],
    won({ setup, log }, standing) {
      bench.keep({
        ...bench.draft,
        par: costsOf(standing),
        solution: tryMoves(setup, log, standing.ticks).log,
      });
      return [button('Get a link', () => openLink(page, bench), { class: 'first' })];
    },
  });
}

export async function openLink(page: Page, { draft, setup }: Workbench): Promise<void> {
  const packed = await packJson(draft);
  openDialog(
    page,
    'Your puzzle',
    'notice share',
    el('p', {}, draft.par ? `Par is your result: ${spellCosts(draft.par)}.` : ''),
    el('p', {}, winsWith(setup, []) ? 'Take care: it is also won by waiting.' : ''),
    packed
      ? linkRow(page, 'puzzle', linkTo('puzzle', packed))
      : el('p', {}, 'It is too large for a link. Save it as a file, from Source.'),
  );
}
