import './editor.css';
import { NOWHERE, type Place, placeOf } from '../../../components/geometry.ts';
import { blankDraft, NEW_PUZZLE } from '../../etudes/draft.ts';
import { situationAt } from '../../etudes/position.ts';
import type { Situation } from '../../setup/situation.ts';
import { button, el } from '../dom.ts';
import { frameLap } from '../etudes/frame-lap.ts';
import { showMarks } from '../etudes/marks.ts';
import { captionWith } from '../hud/status.ts';
import { iconButton } from '../icons.ts';
import { linkTo } from '../link.ts';
import type { Page } from '../page.ts';
import { goalTab } from './goal-tab.ts';
import { newPalette, paintTab } from './paint-tab.ts';
import { openLink, solve } from './publish.ts';
import { sourceTab } from './source-tab.ts';
import { kept, Workbench } from './workbench.ts';
import { worldTab } from './world-tab.ts';

const FIRST_SHAPE = { bands: 5, columns: 24, torsion: 3 };

/** The editor, and the way into it from any position on screen. */
export function mountEditor(page: Page): void {
  const { session } = page;
  let bench: Workbench | undefined;
  function benchOf(): Workbench {
    if (bench) return bench;
    const made = new Workbench(page, blankDraft(FIRST_SHAPE));
    const { draft } = kept.value;
    if (draft) made.attempt(() => made.keep(draft as Situation));
    bench = made;
    return made;
  }

  let close: (() => void) | undefined;
  session.on('open', () => {
    if (session.kind === 'editor') close ??= showEditor(page, benchOf());
    else close = void close?.();
  });
  page.route('editor', () => benchOf().show());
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
        const {
          par: _,
          solution: __,
          ...puzzle
        } = { par: 0, solution: 0, ...(session.run.setup.board?.puzzle ?? NEW_PUZZLE) };
        const draft = { ...puzzle, ...situationAt(session.world) };
        page.go(linkTo('editor'));
        benchOf().replace(draft);
      },
    },
  );
}

/** Returns the function that takes it away again. */
function showEditor(page: Page, bench: Workbench): () => void {
  const palette = newPalette();
  const tabs = {
    Paint: () => paintTab(bench, palette),
    World: () => worldTab(bench),
    Goal: () => goalTab(bench),
    Source: () => sourceTab(bench),
  };
  let shown: keyof typeof tabs = 'Paint';
  const panel = el('section', { class: 'panel editor', 'aria-label': 'Editor' });
  const body = el('div', { class: 'body' });

  function render(): void {
    if (bench.stroke !== 'none') return;
    const controls = (): HTMLElement[] => [...panel.querySelectorAll<HTMLElement>('button, input, select')];
    const [focused, { scrollTop }] = [controls().indexOf(document.activeElement as HTMLElement), body];
    const tabButton = (name: keyof typeof tabs): HTMLElement =>
      button(
        name,
        () => {
          shown = name;
          render();
        },
        { 'aria-pressed': String(name === shown) },
      );
    const { solution } = bench.draft;
    bench.brush = null;
    body.replaceChildren(...tabs[shown]());
    panel.replaceChildren(
      el('div', { class: 'choices' }, ...(Object.keys(tabs) as (keyof typeof tabs)[]).map(tabButton)),
      body,
      el(
        'div',
        { class: 'row' },
        iconButton('undo', 'Undo the last change', () => bench.undo(), { disabled: !bench.canUndo }),
        button('Solve it', () => solve(page, bench), { class: !solution && 'first' }),
        button('Get a link', () => openLink(page, bench), {
          class: solution && 'first',
          disabled: !solution,
          title: 'Solve it first: your result is its par',
        }),
      ),
    );
    body.scrollTop = scrollTop;
    controls()[focused]?.focus();
  }

  const stops = [
    bench.on('change', render),
    followStrokes(page, bench, render),
    showMarks(page),
    captionWith(page, () => 'Editor'),
  ];
  page.status.append(panel);
  frameLap(page);
  return () => {
    for (const stop of stops) stop();
    panel.remove();
  };
}

/** Gives the brush each cell that a press passes over, or the cursor's cell on Enter. */
function followStrokes(page: Page, bench: Workbench, ended: () => void): () => void {
  const { board, input, session } = page;
  const listening = new AbortController();
  const { signal } = listening;
  let from: Place | null = null;
  let last = NOWHERE;

  function touch(): void {
    if (bench.stroke === 'none' || input.cursor === NOWHERE || input.cursor === last) return;
    last = input.cursor;
    const place = placeOf(session.world, last);
    from ??= place;
    bench.brush?.(from, place);
  }
  function begin(): void {
    [bench.stroke, from, last] = ['begun', null, NOWHERE];
    touch();
  }
  function end(): void {
    if (bench.stroke === 'none') return;
    bench.stroke = 'none';
    ended();
  }
  board.addEventListener('pointerdown', ({ button: which }) => which === 0 && begin(), { signal });
  board.addEventListener('pointermove', touch, { signal });
  for (const name of ['pointerup', 'pointercancel']) board.addEventListener(name, end, { signal });
  board.addEventListener('keydown', ({ key }) => key === 'Enter' && [begin(), end()], { signal });
  return () => listening.abort();
}
