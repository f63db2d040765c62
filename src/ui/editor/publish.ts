import { packJson } from '../../engine/files/packed.ts';
import { unsolved } from '../../modes/puzzle/draft.ts';
import { costsOf } from '../../modes/puzzle/goal.ts';
import { situationFrom } from '../../modes/puzzle/situation.ts';
import { tryMoves } from '../../modes/puzzle/tries.ts';
import { spellCosts } from '../../modes/puzzle/words.ts';
import { winsWith } from '../../study/etudes/verify.ts';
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
