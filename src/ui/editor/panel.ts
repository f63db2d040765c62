import { button, el } from '../dom.ts';
import { frameLap } from '../etudes/frame-lap.ts';
import { showMarks } from '../etudes/marks.ts';
import { captionWith } from '../hud/status.ts';
import { iconButton } from '../icons.ts';
import type { Page } from '../page.ts';
import { goalTab } from './goal-tab.ts';
import { newPalette, paintTab } from './paint-tab.ts';
import { openLink, solve } from './publish.ts';
import { sourceTab } from './source-tab.ts';
import { followStrokes } from './strokes.ts';
import type { Workbench } from './workbench.ts';
import { worldTab } from './world-tab.ts';

/** The editor's controls, beside the draft. Returns the function that takes them away again. */
export function showEditor(page: Page, bench: Workbench): () => void {
  const palette = newPalette();
  const tabs: Record<string, (bench: Workbench) => HTMLElement[]> = {
    Paint: () => paintTab(bench, palette),
    World: worldTab,
    Goal: goalTab,
    Source: sourceTab,
  };
  const panel = el('section', { class: 'panel editor', 'aria-label': 'Editor' });
  const body = el('div', { class: 'body' });
  let shown = 'Paint';
  let [stale, pressed] = [true, false];

  function tabButton(name: string): HTMLElement {
    function choose(): void {
      [shown, stale, bench.brush, body.scrollTop] = [name, true, null, 0];
    }
    return button(name, choose, { 'aria-pressed': String(name === shown) });
  }

  function render(): void {
    const controls = (): Element[] => [...panel.querySelectorAll('button, input, select')];
    const focused = controls().indexOf(document.activeElement as Element);
    const { scrollTop } = body;
    const { solution } = bench.draft;
    stale = false;
    body.replaceChildren(...tabs[shown](bench));
    panel.replaceChildren(
      el('div', { class: 'choices' }, ...Object.keys(tabs).map(tabButton)),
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
    (controls()[focused] as HTMLElement | undefined)?.focus();
  }

  const listening = new AbortController();
  const { signal } = listening;
  followStrokes(page, bench, signal);
  // A field reports as it loses the focus. To make the controls afresh just then would swallow the click that took it.
  addEventListener('pointerdown', () => (pressed = true), { signal });
  for (const name of ['pointerup', 'pointercancel'])
    addEventListener(name, () => (pressed = false), { signal });
  const stops = [
    bench.on('change', () => (stale = true)),
    page.on('frame', () => stale && !pressed && render()),
    showMarks(page),
    captionWith(page, () => 'Editor'),
  ];
  render();
  page.status.append(panel);
  frameLap(page);
  return () => {
    listening.abort();
    for (const stop of stops) stop();
    panel.remove();
  };
}
