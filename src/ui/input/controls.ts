import { SHOVE_STEPS } from '../../../components/action.ts';
import { ALIGNMENTS, bandOf, beside, cellAt, NOWHERE, wrap } from '../../../components/geometry.ts';
import { stretches } from '../../../components/stretches.ts';
import { inward, outward } from '../../../components/topology.ts';
import { lens, type World } from '../../../components/world.ts';
import { skip } from '../foresight/skip.ts';
import { nextView } from '../loom/view.ts';
import type { Page } from '../page.ts';
import { SPEEDS } from '../session.ts';
import type { SettingValues } from '../settings.ts';
import { type Stroke, TOOLS } from './input.ts';

export { keyName } from './key-names.ts';

/** Something that one key, or one button of a gamepad, does. */
export interface Control {
  readonly label: string;
  /** Its key unless rebound, as a `KeyboardEvent.code`: a position, whatever the layout prints on it. */
  readonly key: string;
  /** Its name on a standard gamepad. */
  readonly pad?: string;
  /** It goes on while held. Nothing that spends or shoves does. */
  readonly repeats?: boolean;
  /** Of a control that makes a move: its stroke, and what it does next. */
  stroke?(page: Page): Stroke | null;
  after?(page: Page): void;
  use(page: Page): void;
}

const ZOOM_STEP = 0.5;
const STEP_SECONDS = 0.2;

export const FORESIGHT_NAMES: Record<SettingValues['foresight'], string> = {
  quiet: 'What touches your work',
  all: 'Everything',
  off: 'Nothing',
};

const alignments = Array.from({ length: ALIGNMENTS }, (_, brush): [string, Control] => [
  `brush${brush}`,
  { label: `Brush ${brush}`, key: `Digit${brush}`, use: ({ input }) => input.set({ brush }) },
]);

export const CONTROLS: Readonly<Record<string, Control>> = {
  counterclockwise: cursorControl('counterclockwise', 'ArrowLeft', 'Left', (world, cell) =>
    beside(world, cell, -1),
  ),
  clockwise: cursorControl('clockwise', 'ArrowRight', 'Right', (world, cell) => beside(world, cell, 1)),
  outward: cursorControl('outward', 'ArrowUp', 'Up', outward),
  inward: cursorControl('inward', 'ArrowDown', 'Down', inward),
  use: {
    label: 'Use the tool, or close an eye',
    key: 'Enter',
    pad: 'A',
    ...move(({ input }) => input.click(input.cursor)),
  },
  weaveOn: {
    label: 'Weave and move on',
    key: 'KeyW',
    ...move(
      () => ({ tool: 'weave', drawn: true }),
      (page) => moveCursor(page, beside(page.session.world, page.input.cursor, 1)),
    ),
  },
  combDown: { label: 'Comb down', key: 'KeyQ', pad: 'X', ...move(() => ({ tool: 'comb', turn: -1 })) },
  combUp: { label: 'Comb up', key: 'KeyE', pad: 'B', ...move(() => ({ tool: 'comb', turn: 1 })) },
  shoveBack: {
    label: 'Shove counterclockwise',
    key: 'KeyA',
    pad: 'LB',
    ...move(({ input }) => ({ tool: 'shove', turn: -1, strength: input.strength })),
  },
  shoveOn: {
    label: 'Shove clockwise',
    key: 'KeyD',
    pad: 'RB',
    ...move(({ input }) => ({ tool: 'shove', turn: 1, strength: input.strength })),
  },
  strength: { label: 'Strength of a shove', key: 'KeyG', pad: 'Back + Y', use: nextStrength },
  nudgeBack: {
    label: 'Nudge counterclockwise',
    key: 'KeyJ',
    pad: 'Back + LB',
    ...move(() => ({ tool: 'nudge', turn: -1 })),
  },
  nudgeOn: {
    label: 'Nudge clockwise',
    key: 'KeyK',
    pad: 'Back + RB',
    ...move(() => ({ tool: 'nudge', turn: 1 })),
  },
  match: { label: 'Match its neighbours', key: 'KeyS', pad: 'Back + X', ...move(() => ({ tool: 'match' })) },
  lens: { label: 'Plant or lift the Lens', key: 'KeyF', pad: 'Y', ...move(() => ({ tool: 'lens' })) },
  lift: { label: 'Lift the Lens, wherever it is', key: 'KeyR', ...gesture(liftLens) },
  undo: { label: 'Undo', key: 'KeyZ', pad: 'Back + B', use: undo },
  tool: { label: 'Next tool', key: 'KeyT', pad: 'Right stick left', use: nextTool },
  brush: { label: 'Next brush', key: 'KeyB', pad: 'Right stick right', use: nextBrush },
  auto: { label: 'Brush that conducts', key: 'Digit9', use: ({ input }) => input.set({ brush: null }) },
  ...Object.fromEntries(alignments),
  pause: { label: 'Pause', key: 'Space', pad: 'Back', use: togglePause },
  step: { label: 'One tick', key: 'Period', pad: 'Left stick press', repeats: true, use: step },
  skip: { label: 'Run until something happens', key: 'Slash', pad: 'Back + A', use: skip },
  lookOn: {
    label: 'Look a tick further ahead',
    key: 'KeyP',
    pad: 'Back + RT',
    repeats: true,
    use: ({ session }) => session.peek(session.ahead + 1),
  },
  lookBack: {
    label: 'Look a tick less far',
    key: 'KeyO',
    pad: 'Back + LT',
    repeats: true,
    use: ({ session }) => session.peek(session.ahead - 1),
  },
  foresight: { label: 'What foresight marks', key: 'KeyV', use: nextForesight },
  slower: {
    label: 'Slower',
    key: 'BracketLeft',
    pad: 'Right stick down',
    use: (page) => shiftSpeed(page, -1),
  },
  faster: { label: 'Faster', key: 'BracketRight', pad: 'Right stick up', use: (page) => shiftSpeed(page, 1) },
  dive: {
    label: 'Dive',
    key: 'Equal',
    pad: 'RT',
    repeats: true,
    use: ({ stage }) => stage.zoomBy(ZOOM_STEP),
  },
  rise: {
    label: 'Rise',
    key: 'Minus',
    pad: 'LT',
    repeats: true,
    use: ({ stage }) => stage.zoomBy(-ZOOM_STEP),
  },
  lock: { label: 'Lock the camera to a band', key: 'KeyC', pad: 'Right stick press', use: lockToCursor },
  table: {
    label: 'Table of numbers',
    key: 'KeyN',
    use: ({ settings }) => settings.set({ table: !settings.values.table }),
  },
  loom: { label: 'Loom', key: 'KeyL', use: nextView },
  sound: {
    label: 'Sound',
    key: 'KeyM',
    use: ({ settings }) => settings.set({ sound: !settings.values.sound }),
  },
  help: { label: 'Help', key: 'KeyH', use: (page) => page.ask('help') },
  menu: { label: 'Menu', key: 'Escape', pad: 'Start', use: backOut },
};

/** A control's key. It has none, '', if the player gave its usual one to another before it existed. */
export function keyOf({ keys }: SettingValues, control: string): string {
  const { key } = CONTROLS[control];
  return keys[control] ?? (Object.values(keys).includes(key) ? '' : key);
}

export function controlAt(settings: SettingValues, code: string): string | undefined {
  return Object.keys(CONTROLS).find((each) => code !== '' && keyOf(settings, each) === code);
}

export function toggleLock({ stage, input }: Page, band: number): void {
  stage.lock = stage.lock === band ? null : band;
  input.set({});
}

type Gesture = Pick<Control, 'stroke' | 'after' | 'use'>;

function gesture(stroke: (page: Page) => Stroke | null, after?: (page: Page) => void): Gesture {
  function use(page: Page): void {
    const made = stroke(page);
    if (!made) return;
    page.input.commit(made);
    after?.(page);
  }
  return { stroke, after, use };
}

/** A gesture at the cursor. */
function move(stroke: (page: Page) => Omit<Stroke, 'cells'>, after?: (page: Page) => void): Gesture {
  return gesture((page) => (hasCursor(page) ? { ...stroke(page), cells: [page.input.cursor] } : null), after);
}

function cursorControl(
  way: string,
  key: string,
  pad: string,
  next: (world: World, cell: number) => number,
): Control {
  return {
    label: `Cursor ${way}`,
    key,
    pad,
    repeats: true,
    use(page) {
      if (hasCursor(page)) moveCursor(page, next(page.session.world, page.input.cursor));
    },
  };
}

function moveCursor({ input }: Page, cursor: number): void {
  input.set({ cursor, pointer: undefined });
  for (const surface of input.surfaces) surface.reveal(cursor);
}

/** If there is no cursor yet, this press only shows one: at the end of the longest weave, where play starts. */
function hasCursor(page: Page): boolean {
  if (page.input.cursor !== NOWHERE) return true;
  const { world } = page.session;
  const [arc] = world.standing.bands
    .flatMap((band) => stretches(world, band, 0))
    .sort((a, b) => b.length - a.length);
  moveCursor(page, arc ? beside(world, arc.first, arc.length) : cellAt(world, world.shape.seamBand, 0));
  return false;
}

function liftLens({ session }: Page): Stroke | null {
  const planted = session.world.Lens.cell[lens(session.world)];
  if (planted !== NOWHERE) return { tool: 'lens', cells: [planted] };
  // The rules refuse this, and say why.
  session.play(['lens']);
  return null;
}

/** Whoever reaches for undo wants a moment, and the next tick would take the chance away. */
function undo(page: Page): void {
  const { session, input } = page;
  if (input.stroke) input.cancel();
  else if (session.playable && session.live) {
    if (session.clock === 'running') session.setClock('paused');
    if (session.undo()) page.announce('Undone');
    else page.say('Only the moves of this tick can be undone');
  }
}

function nextStrength(page: Page): void {
  const { input, session } = page;
  const { fineShoves } = session.world.rules;
  if (fineShoves) input.set({ strength: (input.strength % SHOVE_STEPS) + 1 });
  page.say(
    fineShoves
      ? `Shove strength ${input.strength}/${SHOVE_STEPS}`
      : 'Every shove is a full one in this world',
  );
}

function nextForesight(page: Page): void {
  const foresight = following(
    Object.keys(FORESIGHT_NAMES) as SettingValues['foresight'][],
    page.settings.values.foresight,
  );
  page.settings.set({ foresight });
  page.say(`Foresight marks ${FORESIGHT_NAMES[foresight].toLowerCase()}`);
}

function following<Item>(items: readonly Item[], item: Item): Item {
  return items[wrap(items.indexOf(item) + 1, items.length)];
}

function nextTool({ input }: Page): void {
  input.set({ tool: following(TOOLS, input.tool) });
}

function nextBrush({ input }: Page): void {
  const next = (input.brush ?? -1) + 1;
  input.set({ brush: next < ALIGNMENTS ? next : null });
}

function togglePause({ session }: Page): void {
  session.setClock(session.clock === 'running' ? 'paused' : 'running');
}

function step({ session }: Page): void {
  session.step(1, STEP_SECONDS);
}

function shiftSpeed({ session }: Page, by: number): void {
  session.setSpeed(SPEEDS[SPEEDS.indexOf(session.speed) + by] ?? session.speed);
}

function lockToCursor(page: Page): void {
  if (hasCursor(page)) toggleLock(page, bandOf(page.session.world, page.input.cursor));
}

function backOut(page: Page): void {
  const { input, session } = page;
  if (input.stroke || input.idling) input.cancel();
  else if (session.ahead > 0) session.peek(0);
  else page.ask('menu');
}
