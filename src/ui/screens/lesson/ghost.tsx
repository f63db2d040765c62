import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { clamp, mix, rise } from '../../../../assets-gen/curves.ts';
import { beside } from '../../../../components/geometry.ts';
import { circle, line, polygon, translateTo } from '../../board/paths.ts';
import type { MarksProps } from '../../board/view-props.ts';
import { settings } from '../../browser/settings.ts';
import { CONTROLS, keyOf } from '../../input/controls.ts';
import { device, type Input, type Tool, toolsIn } from '../../input/input.ts';
import { keyName } from '../../input/key-names.ts';
import type { Point, Surface } from '../../input/surface.ts';
import { useFrame } from '../../kit/hooks.ts';
import type { Gesture } from '../../lessons/lesson.ts';
import { nextControl } from '../../lessons/next-control.ts';
import { stage } from '../../stage/stage.ts';
import { Figure } from './figures.tsx';
import { outlineRows, routeAlong } from './outlines.ts';

/** One showing of a gesture takes this long, which is far too slow to flash. */
const LOOP_SECONDS = 2.6;
/** Shares of the loop: the ghost has arrived, has pressed, has travelled, and has let go. */
const [ARRIVED, PRESSED, TRAVELLED, RELEASED] = [0.2, 0.3, 0.72, 0.82];
/** In pixels. */
const [APPROACH, RIPPLE, CAP_DROP, BARB] = [26, 34, 62, 9];

/** A pair of unseen hands that makes one gesture over and over, on whatever the player last touched. */
export function Ghost({ input, surface, gesture }: MarksProps & { gesture: Gesture }): VNode {
  const [seconds, setSeconds] = useState(0);
  useFrame((passed) => settings.value.calm || setSeconds(seconds + passed));

  const pose = poseOf(input, gesture);
  const time = settings.value.calm ? TRAVELLED : (seconds / LOOP_SECONDS) % 1;
  const travel = rise(PRESSED, TRAVELLED, time);
  const press = rise(ARRIVED, PRESSED, time) - rise(TRAVELLED, RELEASED, time);
  // While the player drags, only the way that is still to go is drawn.
  const here = input.holding ? 0 : rise(0, ARRIVED / 2, time) - rise(RELEASED, 1, time);

  const capped = pose.includes(':');
  const button = capped ? null : buttonFor(input, gesture);
  const [target, route] = button ? pressing(button) : showing(input, surface, gesture);
  const { x, y } = capped ? route[0] : along(route, travel);
  const away = APPROACH * (1 - rise(0, ARRIVED, time));
  const drags = route.length > 1;

  return (
    <g class="ghost" data-pose={pose} style={`--press: ${press}; --here: ${here}; --travel: ${travel}`}>
      <path class="target" d={target} />
      <path class="trail" pathLength={1} d={drags && !capped && !input.holding ? line(route) : ''} />
      <path class="route" d={drags ? arrow(route) : ''} />
      <path class="ripple" d={drags ? '' : circle(x, y, RIPPLE * (0.6 + travel))} />
      <g
        class="figure"
        transform={translateTo(capped ? { x, y: y + CAP_DROP } : { x: x + away, y: y + away })}
      >
        <Figure pose={pose} />
      </g>
    </g>
  );
}

/** A mouse has a second button for the Lens, which spares a change of tool. */
export function rightClicks(gesture: Gesture | undefined, inHand: Tool): boolean {
  return (
    device.value === 'mouse' && inHand !== 'lens' && typeof gesture === 'object' && gesture.tool === 'lens'
  );
}

function poseOf({ session, cursor, tool }: Input, gesture: Gesture): string {
  const control = nextControl(session.world, gesture, cursor.value, tool.value);
  if (device.value === 'keys') return `key:${keyName(keyOf(settings.value, control))}`;
  if (rightClicks(gesture, tool.value)) return 'right';
  return device.value === 'pad' ? `pad:${CONTROLS[control].pad}` : device.value;
}

/** The button of the tool bar that a pointer must press first, if any. */
function buttonFor({ session, tool }: Input, gesture: Gesture): Element | null {
  if (gesture === 'run') return document.querySelector('.bar .skip');
  if (gesture.tool === tool.value || rightClicks(gesture, tool.value)) return null;
  return document.querySelectorAll('.tool button')[toolsIn(session.world).indexOf(gesture.tool as Tool)];
}

/** The outline of what is to be pressed, and the way that the figure goes. */
type Showing = [target: string, route: Point[]];

function pressing(button: Element): Showing {
  const { left, right, top, bottom } = button.getBoundingClientRect();
  const outline = polygon([
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ]);
  return [outline, [{ x: (left + right) / 2, y: (top + bottom) / 2 }]];
}

function showing({ session: { shown } }: Input, tunnel: Surface, gesture: Gesture): Showing {
  if (gesture === 'run') return ['', [stage.centre]];
  const { cells, columns = 0 } = gesture;
  const way = Array.from({ length: Math.abs(columns) + 1 }, (_, step) =>
    beside(shown, cells[0], step * Math.sign(columns)),
  );
  return columns
    ? ['', routeAlong(tunnel, way)]
    : [outlineRows(shown, tunnel, cells), routeAlong(tunnel, cells)];
}

function along(route: readonly Point[], share: number): Point {
  const at = share * (route.length - 1);
  const [from, to] = [route[Math.floor(at)], route[clamp(Math.floor(at) + 1, 0, route.length - 1)]];
  return { x: mix(from.x, to.x, at % 1), y: mix(from.y, to.y, at % 1) };
}

function arrow(route: readonly Point[]): string {
  const [before, tip] = route.slice(-2);
  const back = Math.atan2(before.y - tip.y, before.x - tip.x);
  const barb = (side: number): Point => ({
    x: tip.x + BARB * Math.cos(back + (side * Math.PI) / 4),
    y: tip.y + BARB * Math.sin(back + (side * Math.PI) / 4),
  });
  return line(route) + line([barb(-1), tip, barb(1)]);
}
