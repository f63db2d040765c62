import './editor.css';
import { blankDraft, NEW_PUZZLE, unsolved } from '../../modes/puzzle/draft.ts';
import { situationAt } from '../../modes/puzzle/position.ts';
import { linkTo } from '../link.ts';
import type { Page } from '../page.ts';
import type { Drafts } from '../saves/drafts.ts';
import { showEditor } from './panel.ts';
import { Workbench } from './workbench.ts';

const FIRST_SHAPE = { bands: 5, columns: 24, torsion: 3 };

/** The editor, and the way into it from any position on screen. */
export function mountEditor(page: Page, drafts: Drafts): void {
  const { session } = page;
  let opened: Workbench | undefined;
  function bench(): Workbench {
    opened ??= lastBench(page, drafts);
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
        bench().open(drafts.create(draft));
        page.go(linkTo('editor'));
      },
    },
  );
}

/** With the newest draft, if there is one and it still opens. */
function lastBench(page: Page, drafts: Drafts): Workbench {
  const bench = new Workbench(page, drafts, blankDraft(FIRST_SHAPE));
  const [newest] = drafts.list.peek();
  if (newest) bench.attempt(() => bench.open(newest));
  return bench;
}
