import { SHOVE_STEPS } from '../../../components/action.ts';
import { ALIGNMENTS, bandOf, cellAt, innerBand, NOWHERE } from '../../../components/geometry.ts';
import type { Ruleset } from '../../../components/ruleset.ts';
import type { Advice } from '../../players/hints/advice.ts';
import { button, el, setAttribute, setText } from '../dom.ts';
import { type IconName, iconButton, setIcon } from '../icons.ts';
import { CONTROLS, keyName, keyOf, toggleLock } from '../input/controls.ts';
import { type Stroke, TOOLS, type Tool } from '../input/input.ts';
import { offerOn } from '../input/offer.ts';
import type { Page } from '../page.ts';
import { SPEEDS } from '../session.ts';
import { clothSwatch } from '../stage/swatch.ts';
import { switchFor } from './switches.ts';

const SWATCH_PIXELS = 64;
const TOOL_NAMES: Record<Tool, string> = { weave: 'Weave', comb: 'Comb', lens: 'Lens', shove: 'Shove' };

function costsOf({ weaveCost, combCost, lensCost }: Ruleset): Record<Tool, number> {
  return { weave: weaveCost, comb: combCost, lens: lensCost, shove: 0 };
}

/** A bar of the tools and the clock, and two trays that open from it: one for shoves, and one for the rest. */
export function mountToolbar(page: Page, advised: () => Advice): void {
  const band = followBand(page);
  const tray = moreTray(page, band);
  const more = iconButton(
    'more',
    'More tools',
    () => {
      tray.hidden = !tray.hidden;
      more.ariaExpanded = String(!tray.hidden);
    },
    { 'aria-expanded': 'false', class: 'more' },
  );
  page.tools.append(
    el(
      'section',
      { class: 'panel bare toolbar', 'aria-label': 'Tools' },
      tray,
      shoveTray(page, band),
      el('div', { class: 'bar' }, toolRow(page, advised), clockRow(page, more)),
    ),
  );
}

/** The band last pointed at. It outlasts the cursor, which a mouse loses on its way to a button. */
function followBand(page: Page): { now: number } {
  const { session, input } = page;
  const band = { now: 0 };
  let seen = NOWHERE;
  page.on('refresh', () => {
    if (input.cursor !== seen && input.cursor !== NOWHERE) band.now = bandOf(session.world, input.cursor);
    seen = input.cursor;
    band.now = Math.min(band.now, session.world.shape.seamBand);
  });
  return band;
}

function row(label: string, ...buttons: HTMLElement[]): HTMLElement {
  return el('div', { class: `row ${label.toLowerCase()}`, role: 'group', 'aria-label': label }, ...buttons);
}

/** One of a set of which only one is chosen. */
function choice(page: Page, made: HTMLButtonElement, chosen: () => boolean): HTMLButtonElement {
  page.on('refresh', () => setAttribute(made, 'aria-pressed', chosen()));
  return made;
}

/** A button that does what a key does, and names the key in its tooltip. */
function controlButton(page: Page, name: string, picture: IconName): HTMLButtonElement {
  const { label, use } = CONTROLS[name];
  const made = iconButton(picture, label, () => use(page), { class: name });
  page.settings.follow((values) => setAttribute(made, 'title', `${label} (${keyName(keyOf(values, name))})`));
  return made;
}

function toolRow(page: Page, advised: () => Advice): HTMLElement {
  const { input, session } = page;
  const buttons = TOOLS.map((tool) => {
    const made = iconButton(tool, TOOL_NAMES[tool], () => input.set({ tool }));
    page.on('refresh', () => {
      const price = costsOf(session.world.rules)[tool];
      made.classList.toggle('wanted', advised().tool === tool && input.tool !== tool);
      setAttribute(made, 'data-cost', price);
      setAttribute(made, 'title', `${TOOL_NAMES[tool]}: ${price ? `${price} thread` : 'free'}`);
    });
    return choice(page, made, () => input.tool === tool);
  });
  return row('Tool', ...buttons);
}

function clockRow(page: Page, more: HTMLElement): HTMLElement {
  const { session } = page;
  const undo = controlButton(page, 'undo', 'undo');
  const pause = controlButton(page, 'pause', 'play');
  const faster = (): void => session.setSpeed(SPEEDS[(SPEEDS.indexOf(session.speed) + 1) % SPEEDS.length]);
  const speed = button('', faster, { class: 'round speed', title: 'Speed' });
  page.on('refresh', () => {
    const running = session.clock === 'running';
    undo.disabled = !session.undoable;
    setIcon(pause, running ? 'pause' : 'play');
    setAttribute(pause, 'aria-label', running ? 'Pause' : 'Play');
    setText(speed, `${session.speed}×`);
    setAttribute(speed, 'aria-label', `Speed ${session.speed}×`);
  });
  return row('Clock', undo, pause, controlButton(page, 'skip', 'until'), speed, more);
}

function shoveTray(page: Page, band: { now: number }): HTMLElement {
  const { session, input } = page;
  const move = (picture: IconName, label: string, stroke: Omit<Stroke, 'cells'>): HTMLButtonElement => {
    const made = iconButton(picture, label, () => {});
    offerOn(input, made, () => ({ ...stroke, cells: [cellAt(session.world, band.now, 0)] }));
    return made;
  };
  function nextBand(): void {
    band.now = innerBand(session.world, band.now);
    input.set({});
  }
  const which = button('', nextBand, { class: 'round band', title: 'The band to shove; press for the next' });
  const tray = el(
    'div',
    { class: 'tray shoves' },
    row(
      'Shoves',
      which,
      move('shoveBack', 'Shove counterclockwise', { tool: 'shove', turn: -1, strength: SHOVE_STEPS }),
      move('nudgeBack', 'Nudge counterclockwise', { tool: 'nudge', turn: -1 }),
      move('match', 'Match its neighbours', { tool: 'match' }),
      move('nudgeOn', 'Nudge clockwise', { tool: 'nudge', turn: 1 }),
      move('shoveOn', 'Shove clockwise', { tool: 'shove', turn: 1, strength: SHOVE_STEPS }),
    ),
  );
  page.on('refresh', () => {
    tray.hidden = input.tool !== 'shove';
    setText(which, `Band ${band.now}`);
  });
  return tray;
}

function moreTray(page: Page, band: { now: number }): HTMLElement {
  const { session, stage } = page;
  const speeds = SPEEDS.map((speed) =>
    choice(
      page,
      button(`${speed}×`, () => session.setSpeed(speed), { class: 'round' }),
      () => session.speed === speed,
    ),
  );
  const lock = iconButton('lock', 'Lock the camera to the band', () =>
    toggleLock(page, stage.lock ?? band.now),
  );
  return el(
    'div',
    { class: 'panel tray more', hidden: true },
    brushRow(page),
    row(
      'Time',
      ...speeds,
      controlButton(page, 'step', 'step'),
      controlButton(page, 'skip', 'until'),
      choice(page, lock, () => stage.lock !== null),
      switchFor(page, 'hints'),
      switchFor(page, 'table'),
    ),
  );
}

function brushRow(page: Page): HTMLElement {
  const { input } = page;
  const cloths = Array.from({ length: ALIGNMENTS }, (_, brush) => {
    const made = button(clothSwatch(brush, SWATCH_PIXELS), () => input.set({ brush }), {
      class: 'round cloth',
      'aria-label': `Brush ${brush}`,
    });
    return choice(page, made, () => input.brush === brush);
  });
  const auto = button('Auto', () => input.set({ brush: null }), {
    class: 'round auto',
    title: 'Weave whichever cloth conducts',
  });
  return row(
    'Brush',
    choice(page, auto, () => input.brush === null),
    ...cloths,
  );
}
