import type { Turn } from '../../../components/action.ts';
import {
  ALIGNMENTS,
  bandOf,
  beside,
  cellAt,
  NOWHERE,
  SEAM_BAND,
  wrap,
} from '../../../components/fixed-geometry.ts';
import { stretches } from '../../../components/stretches.ts';
import { inward, outward } from '../../../components/topology.ts';
import type { World } from '../../../components/world.ts';
import type { Page } from '../page.ts';
import { SPEEDS } from '../session.ts';
import type { SettingValues } from '../settings.ts';
import { TOOLS, type Tool } from './input.ts';

/** Something that one key, or one button of a gamepad, does. */
export interface Control {
  readonly label: string;
  /** Its key unless rebound, as a `KeyboardEvent.code`: a position, whatever the layout prints on it. */
  readonly key: string;
  /** Its name on a standard gamepad. */
  readonly pad?: string;
  /** It goes on while held. Nothing that spends or shoves does. */
  readonly repeats?: boolean;
  use(page: Page): void;
}

const ZOOM_STEP = 0.5;
const STEP_SECONDS = 0.2;

const alignments = Array.from({ length: ALIGNMENTS }, (_, brush): [string, Control] => [
  `brush${brush}`,
  { label: `Brush ${brush}`, key: `Digit${brush}`, use: ({ input }) => input.set({ brush }) },
]);

export const CONTROLS: Readonly<Record<string, Control>> = {
  counterclockwise: cursorControl('counterclockwise', 'ArrowLeft', 'Left', (_, cell) => beside(cell, -1)),
  clockwise: cursorControl('clockwise', 'ArrowRight', 'Right', (_, cell) => beside(cell, 1)),
  outward: cursorControl('outward', 'ArrowUp', 'Up', outward),
  inward: cursorControl('inward', 'ArrowDown', 'Down', inward),
  use: { label: 'Weave or comb', key: 'Enter', pad: 'A', use: (page) => useAtCursor(page, page.input.tool) },
  weaveOn: { label: 'Weave and move on', key: 'KeyW', use: weaveOn },
  combDown: { label: 'Comb down', key: 'KeyQ', pad: 'X', use: (page) => useAtCursor(page, 'comb', -1) },
  combUp: { label: 'Comb up', key: 'KeyE', pad: 'B', use: (page) => useAtCursor(page, 'comb', 1) },
  shoveBack: {
    label: 'Shove counterclockwise',
    key: 'KeyA',
    pad: 'LB',
    use: (page) => useAtCursor(page, 'shove', -1),
  },
  shoveOn: { label: 'Shove clockwise', key: 'KeyD', pad: 'RB', use: (page) => useAtCursor(page, 'shove', 1) },
  lens: { label: 'Plant or lift the Lens', key: 'KeyF', pad: 'Y', use: (page) => useAtCursor(page, 'lens') },
  lift: { label: 'Lift the Lens, wherever it is', key: 'KeyR', use: ({ input }) => input.play(['lens']) },
  tool: { label: 'Next tool', key: 'KeyT', pad: 'Right stick left', use: nextTool },
  brush: { label: 'Next brush', key: 'KeyB', pad: 'Right stick right', use: nextBrush },
  auto: { label: 'Brush that conducts', key: 'Digit9', use: ({ input }) => input.set({ brush: null }) },
  ...Object.fromEntries(alignments),
  pause: { label: 'Pause', key: 'Space', pad: 'Back', use: togglePause },
  step: { label: 'One tick', key: 'Period', pad: 'Left stick press', repeats: true, use: step },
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
  sound: {
    label: 'Sound',
    key: 'KeyM',
    use: ({ settings }) => settings.set({ sound: !settings.values.sound }),
  },
  help: { label: 'Help', key: 'KeyH', use: (page) => page.ask('help') },
  menu: { label: 'Menu', key: 'Escape', pad: 'Start', use: backOut },
};

export function keyOf(settings: SettingValues, control: string): string {
  return settings.keys[control] ?? CONTROLS[control].key;
}

const KEY_NAMES: Record<string, string> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Period: '.',
  Comma: ',',
  Equal: '=',
  Minus: '−',
  BracketLeft: '[',
  BracketRight: ']',
  Escape: 'Esc',
};

export function keyName(code: string): string {
  return KEY_NAMES[code] ?? code.replace(/^(Key|Digit)/, '');
}

export function toggleLock({ stage, input }: Page, band: number): void {
  stage.lock = stage.lock === band ? null : band;
  input.set({});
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

function moveCursor({ input, stage }: Page, cursor: number): void {
  input.set({ cursor, pointer: undefined });
  stage.reveal(bandOf(cursor));
}

/** If there is no cursor yet, this press only shows one: at the end of the opening arc, where play starts. */
function hasCursor(page: Page): boolean {
  if (page.input.cursor !== NOWHERE) return true;
  const [arc] = stretches(page.session.world, SEAM_BAND, 0);
  moveCursor(page, arc ? beside(arc.first, arc.length) : cellAt(SEAM_BAND, 0));
  return false;
}

function useAtCursor(page: Page, tool: Tool, turn?: Turn): void {
  if (hasCursor(page)) page.input.commit({ tool, cells: [page.input.cursor], turn });
}

function weaveOn(page: Page): void {
  if (!hasCursor(page)) return;
  const { cursor } = page.input;
  // The cell twice is a drag, and a drag never combs.
  page.input.commit({ tool: 'weave', cells: [cursor, cursor] });
  moveCursor(page, beside(cursor, 1));
}

function nextTool({ input }: Page): void {
  input.set({ tool: TOOLS[wrap(TOOLS.indexOf(input.tool) + 1, TOOLS.length)] });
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
  if (hasCursor(page)) toggleLock(page, bandOf(page.input.cursor));
}

function backOut(page: Page): void {
  if (page.input.stroke) page.input.cancel();
  else page.ask('menu');
}
