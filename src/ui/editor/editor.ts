import './editor.css';
import { blankDraft, NEW_PUZZLE, unsolved } from '../../modes/puzzle/draft.ts';
import { situationAt } from '../../modes/puzzle/position.ts';
import type { Situation } from '../../modes/puzzle/situation.ts';
import { linkTo } from '../link.ts';
import type { Page } from '../page.ts';
import { showEditor } from './panel.ts';
import { kept, Workbench } from './workbench.ts';

const FIRST_SHAPE = { bands: 5, columns: 24, torsion: 3 };

/** The editor, and the way into it from any position on screen. */
export function mountEditor(page: Page): void {
  const { session } = page;
  let opened: Workbench | undefined;
  function bench(): Workbench {
    opened ??= lastBench(page);
    return opened;
  }

  let close: (() => void) | null = null;
  session.on('open', () => {
    if (session.kind === 'editor') {
      close ??= showEditor(page, bench());
      return;
    }
    close?.();
    close = null;
  });
  page.route('editor', () => bench().show());
  page.offers.push(
    {
      label: 'Editor',
      places: ['more'],
      icon: 'edit',
      note: () => '',
      take: () => page.go(linkTo('editor')),
    },
    {
      label: 'Make a puzzle of this',
      places: ['run'],
      icon: 'edit',
      note: () => (session.kind === 'backdrop' || session.kind === 'editor' ? null : ''),
      take() {
        const puzzle = session.run.setup.board?.puzzle ?? NEW_PUZZLE;
        const draft = unsolved({ ...puzzle, ...situationAt(session.run) });
        const hadDraft = kept.value.draft !== undefined;
        page.go(linkTo('editor'));
        bench().replace(draft);
        if (hadDraft) page.say('This position takes the place of your last draft. Undo brings that back.');
      },
    },
  );
}

/** With the draft of an earlier visit, if there is one and it still opens. */
function lastBench(page: Page): Workbench {
  const bench = new Workbench(page, blankDraft(FIRST_SHAPE));
  const { draft } = kept.value;
  if (draft) bench.attempt(() => bench.keep(draft as Situation));
  return bench;
}
