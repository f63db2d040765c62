import { SHOVE_STEPS, type Turn } from '../../../components/action.ts';
import { ALIGNMENTS, beside, cellAt, NOWHERE } from '../../../components/geometry.ts';
import type { Ruleset } from '../../../components/ruleset.ts';
import { stretches } from '../../../components/stretches.ts';
import { inward, outward } from '../../../components/topology.ts';
import { bands, lens, type World } from '../../../components/world.ts';
import type { Stroke } from '../../players/insight/plan.ts';
import { announce, say } from '../browser/messages.ts';
import { changeSettings, type SettingValues, settings } from '../browser/settings.ts';
import { SPEEDS } from '../session/session.ts';
import { stage } from '../stage/stage.ts';
import { type Input, toolsIn } from './input.ts';

/** Something that one key, or one button of a gamepad, does. */
export interface Control {
  readonly label: string;
  /** Its label where bands are turned, if that differs. It is empty if it has no use there. */
  readonly turning?: string;
  /** Its key unless rebound, as a `KeyboardEvent.code`: a position, whatever the layout prints on it. */
  readonly key: string;
  /** Its name on a standard gamepad. */
  readonly pad?: string;
  /** It goes on while held. Nothing that spends or shoves does. */
  readonly repeats?: boolean;
  /** Of a control that makes a move: its stroke, and what it does next. */
  stroke?(input: Input): Stroke | null;
  after?(input: Input): void;
  use(input: Input): void;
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
  { label: `Brush ${brush}`, key: `Digit${brush}`, use: (input) => (input.brush.value = brush) },
]);

/** Where bands are turned, these keys turn one by `columns` instead. */
const steer = (columns: number, stroke: (input: Input) => Omit<Stroke, 'cells'>): Gesture =>
  move((input) => (input.session.world.rules.turns ? { tool: 'turn', columns } : stroke(input)));
const shove = (turn: Turn): Gesture =>
  steer(turn, (input) => ({ tool: 'shove', turn, strength: input.strength.value }));
/** Time goes on from the picture that is on screen. */
const settled =
  (use: Control['use']): Control['use'] =>
  (input) => {
    input.turning.settle();
    use(input);
  };
const look =
  (by: number): Control['use'] =>
  ({ session }) =>
    session.peek(session.ahead.value + by);
const toggle =
  (name: 'table' | 'sound'): Control['use'] =>
  () =>
    changeSettings({ [name]: !settings.value[name] });

// biome-ignore format: a table
export const CONTROLS: Readonly<Record<string, Control>> = {
  counterclockwise: cursorControl('counterclockwise', 'Left', (world, cell) => beside(world, cell, -1)),
  clockwise: cursorControl('clockwise', 'Right', (world, cell) => beside(world, cell, 1)),
  outward: cursorControl('outward', 'Up', outward),
  inward: cursorControl('inward', 'Down', inward),
  use: { label: 'Use the tool, or close an eye', turning: 'Use the tool', key: 'Enter', pad: 'A', ...move((input) => input.click(input.cursor.value)) },
  weaveOn: { label: 'Weave and move on', key: 'KeyW', ...move(() => ({ tool: 'weave', drawn: true }), moveOn) },
  combDown: { label: 'Comb down', key: 'KeyQ', pad: 'X', ...move(() => ({ tool: 'comb', turn: -1 })) },
  combUp: { label: 'Comb up', key: 'KeyE', pad: 'B', ...move(() => ({ tool: 'comb', turn: 1 })) },
  shoveBack: { label: 'Shove counterclockwise', turning: 'Turn a column counterclockwise', key: 'KeyA', pad: 'LB', ...shove(-1) },
  shoveOn: { label: 'Shove clockwise', turning: 'Turn a column clockwise', key: 'KeyD', pad: 'RB', ...shove(1) },
  strength: { label: 'Strength of a shove', turning: '', key: 'KeyG', pad: 'Back + Y', use: nextStrength },
  nudgeBack: { label: 'Nudge counterclockwise', turning: 'Turn four counterclockwise', key: 'KeyJ', pad: 'Back + LB', ...steer(-4, () => ({ tool: 'nudge', turn: -1 })) },
  nudgeOn: { label: 'Nudge clockwise', turning: 'Turn four clockwise', key: 'KeyK', pad: 'Back + RB', ...steer(4, () => ({ tool: 'nudge', turn: 1 })) },
  match: { label: 'Match its neighbours', turning: 'Call off a band’s turns', key: 'KeyS', pad: 'Back + X', ...steer(0, () => ({ tool: 'match' })) },
  lens: { label: 'Plant or lift the Lens', key: 'KeyF', pad: 'Y', ...move(() => ({ tool: 'lens' })) },
  lift: { label: 'Lift the Lens, wherever it is', key: 'KeyR', ...gesture(liftLens) },
  undo: { label: 'Undo', key: 'KeyZ', pad: 'Back + B', use: undo },
  tool: { label: 'Next tool', key: 'KeyT', pad: 'Right stick left', use: ({ tool, session }) => (tool.value = following(toolsIn(session.world), tool.value)) },
  brush: { label: 'Next brush', key: 'KeyB', pad: 'Right stick right', use: nextBrush },
  auto: { label: 'Brush that conducts', key: 'Digit9', use: ({ brush }) => (brush.value = null) },
  ...Object.fromEntries(alignments),
  pause: { label: 'Pause', key: 'Space', pad: 'Back', use: settled(({ session }) => session.togglePause()) },
  step: { label: 'One tick', key: 'Period', pad: 'Left stick press', repeats: true, use: settled(step) },
  skip: { label: 'Run until something happens', key: 'Slash', pad: 'Back + A', use: settled(skip) },
  hint: { label: '', turning: 'Ask for a hint', key: 'KeyI', pad: 'Back + Up', use: settled(({ hinter }) => hinter.ask()) },
  lookOn: { label: 'Look a tick further ahead', key: 'KeyP', pad: 'Back + RT', repeats: true, use: look(1) },
  lookBack: { label: 'Look a tick less far', key: 'KeyO', pad: 'Back + LT', repeats: true, use: look(-1) },
  foresight: { label: 'What foresight marks', key: 'KeyV', use: nextForesight },
  slower: { label: 'Slower', key: 'BracketLeft', pad: 'Right stick down', use: (input) => shiftSpeed(input, -1) },
  faster: { label: 'Faster', key: 'BracketRight', pad: 'Right stick up', use: (input) => shiftSpeed(input, 1) },
  dive: { label: 'Dive', key: 'Equal', pad: 'RT', repeats: true, use: () => stage.zoomBy(ZOOM_STEP) },
  rise: { label: 'Rise', key: 'Minus', pad: 'LT', repeats: true, use: () => stage.zoomBy(-ZOOM_STEP) },
  lock: { label: 'Lock the camera to a band', key: 'KeyC', pad: 'Right stick press', use: lockToCursor },
  table: { label: 'Table of numbers', key: 'KeyN', use: toggle('table') },
  loom: { label: 'Loom', key: 'KeyL', use: ({ requests }) => requests.emit('loom') },
  sound: { label: 'Sound', key: 'KeyM', use: toggle('sound') },
  help: { label: 'Help', key: 'KeyH', use: ({ requests }) => requests.emit('help') },
  menu: { label: 'Menu', key: 'Escape', pad: 'Start', use: backOut },
};

/** A control's key. It has none, '', if the player gave its usual one to another before it existed. */
export function keyOf({ keys }: SettingValues, control: string): string {
  const { key } = CONTROLS[control];
  return keys[control] ?? (Object.values(keys).includes(key) ? '' : key);
}

/** What a control is called under some rules, or '' if it has no use there. */
export function labelOf({ label, turning = label }: Control, { turns }: Ruleset): string {
  return turns ? turning : label;
}

export function controlAt(settings: SettingValues, code: string): string | undefined {
  return Object.keys(CONTROLS).find((each) => code !== '' && keyOf(settings, each) === code);
}

type Gesture = Pick<Control, 'stroke' | 'after' | 'use'>;

function gesture(stroke: (input: Input) => Stroke | null, after?: Control['after']): Gesture {
  function use(input: Input): void {
    const made = stroke(input);
    if (!made) return;
    input.commit(made);
    after?.(input);
  }
  return { stroke, after, use };
}

/** A gesture at the cursor. */
function move(stroke: (input: Input) => Omit<Stroke, 'cells'>, after?: Control['after']): Gesture {
  return gesture(
    (input) => (hasCursor(input) ? { ...stroke(input), cells: [input.cursor.value] } : null),
    after,
  );
}

function moveOn(input: Input): void {
  input.place(beside(input.session.world, input.cursor.value, 1));
}

function cursorControl(way: string, arrow: string, next: (world: World, cell: number) => number): Control {
  function use(input: Input): void {
    if (hasCursor(input)) input.place(next(input.session.world, input.cursor.value));
  }
  return { label: `Cursor ${way}`, key: `Arrow${arrow}`, pad: arrow, repeats: true, use };
}

/** If there is no cursor yet, this press only shows one: at the end of the longest weave, where play starts. */
function hasCursor(input: Input): boolean {
  if (input.cursor.value !== NOWHERE) return true;
  const { world } = input.session;
  const [arc] = bands(world)
    .flatMap((band) => stretches(world, band, 0))
    .sort((a, b) => b.length - a.length);
  input.place(arc ? beside(world, arc.first, arc.length) : cellAt(world, world.shape.seamBand, 0));
  return false;
}

function liftLens({ session }: Input): Stroke | null {
  const planted = session.world.Lens.cell[lens(session.world)];
  if (planted !== NOWHERE) return { tool: 'lens', cells: [planted] };
  // The rules refuse this, and say why.
  session.play(['lens']);
  return null;
}

/** It also stops the clock, since the next tick would take away the chance to undo more. */
/** Where bands are turned, a pause makes turns queue, so a step does not start one. */
function step({ session }: Input): void {
  const waits = session.world.rules.turns && session.clock.value === 'waiting';
  session.step(1, STEP_SECONDS);
  if (waits) session.clock.value = 'waiting';
}

function undo(input: Input): void {
  const { session } = input;
  if (input.stroke.value) input.cancel();
  else if (session.active || session.undoable) {
    session.pause();
    if (session.undo()) announce('Undone');
    else
      say(
        session.run.log.length > 0 ? 'Only the moves of this tick can be undone' : 'There is no move to undo',
      );
  } else input.requests.emit('undo');
}

function skip(input: Input): void {
  input.cancel();
  input.foresight.skip();
}

function nextStrength({ session, strength }: Input): void {
  const { fineShoves } = session.world.rules;
  if (fineShoves) strength.value = (strength.value % SHOVE_STEPS) + 1;
  say(
    fineShoves
      ? `Shove strength ${strength.value}/${SHOVE_STEPS}`
      : 'Every shove is a full one in this world',
  );
}

function nextForesight(): void {
  const foresight = following(
    Object.keys(FORESIGHT_NAMES) as SettingValues['foresight'][],
    settings.value.foresight,
  );
  changeSettings({ foresight });
  say(`Foresight marks ${FORESIGHT_NAMES[foresight].toLowerCase()}`);
}

function following<Item>(items: readonly Item[], item: Item): Item {
  return items[(items.indexOf(item) + 1) % items.length];
}

function nextBrush({ brush }: Input): void {
  const next = (brush.value ?? -1) + 1;
  brush.value = next < ALIGNMENTS ? next : null;
}

function shiftSpeed({ session: { speed } }: Input, by: number): void {
  speed.value = SPEEDS[SPEEDS.indexOf(speed.value) + by] ?? speed.value;
}

function lockToCursor(input: Input): void {
  if (!hasCursor(input)) return;
  input.chooseBand();
  stage.lock.value = stage.lock.value === input.band.value ? null : input.band.value;
}

function backOut(input: Input): void {
  if (input.holding) input.cancel();
  else if (input.session.ahead.value > 0) input.session.peek(0);
  else input.requests.emit('menu');
}
