import { ALIGNMENTS } from '../../../components/fixed-geometry.ts';
import type { Ruleset } from '../../../components/ruleset.ts';
import { button, el, setAttribute, setText } from '../dom.ts';
import { CONTROLS } from '../input/controls.ts';
import { TOOLS, type Tool } from '../input/input.ts';
import type { Page } from '../page.ts';
import { SPEEDS } from '../session.ts';
import { clothSwatch } from '../stage/swatch.ts';

const SWATCH_PIXELS = 56;

function costsOf({ weaveCost, combCost, lensCost }: Ruleset): Record<Tool, number> {
  return { weave: weaveCost, comb: combCost, lens: lensCost, shove: 0 };
}

/** The tools, the brush and the clock. */
export function mountToolbar(page: Page): void {
  page.tools.append(
    el(
      'section',
      { class: 'panel toolbar', 'aria-label': 'Tools' },
      toolRow(page),
      brushRow(page),
      clockRow(page),
    ),
  );
}

function row(label: string, ...buttons: HTMLElement[]): HTMLElement {
  return el('div', { class: `row ${label.toLowerCase()}`, role: 'group', 'aria-label': label }, ...buttons);
}

/** One of a set of which only one is chosen. */
function choice(page: Page, made: HTMLButtonElement, chosen: () => boolean): HTMLButtonElement {
  page.on('refresh', () => setAttribute(made, 'aria-pressed', chosen()));
  return made;
}

function toolRow(page: Page): HTMLElement {
  const { input, session } = page;
  const buttons = TOOLS.map((tool) => {
    const cost = el('small');
    page.on('refresh', () => {
      const price = costsOf(session.world.rules)[tool];
      setText(cost, price ? `−${price}` : 'free');
    });
    const made = button(el('span', {}, `${tool} `, cost), () => input.set({ tool }));
    return choice(page, made, () => input.tool === tool);
  });
  return row('Tool', ...buttons);
}

function brushRow(page: Page): HTMLElement {
  const { input } = page;
  const cloths = Array.from({ length: ALIGNMENTS }, (_, brush) => {
    const made = button(clothSwatch(brush, SWATCH_PIXELS), () => input.set({ brush }), {
      class: 'cloth',
      'aria-label': `Brush ${brush}`,
    });
    made.append(el('small', {}, String(brush)));
    return choice(page, made, () => input.brush === brush);
  });
  const auto = button('auto', () => input.set({ brush: null }), { title: 'Whichever alignment conducts' });
  return row(
    'Brush',
    choice(page, auto, () => input.brush === null),
    ...cloths,
  );
}

function clockRow(page: Page): HTMLElement {
  const { session } = page;
  const pause = button('', () => CONTROLS.pause.use(page), { class: 'pause' });
  page.on('refresh', () => setText(pause, session.clock === 'running' ? 'pause' : 'play'));
  const speeds = SPEEDS.map((speed) =>
    choice(
      page,
      button(`${speed}×`, () => session.setSpeed(speed)),
      () => session.speed === speed,
    ),
  );
  return row(
    'Clock',
    pause,
    button('step', () => CONTROLS.step.use(page)),
    ...speeds,
  );
}
