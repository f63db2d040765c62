import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { clamp, mix, rise } from '../../../../assets-gen/curves.ts';
import { beside } from '../../../../components/geometry.ts';
import type { World } from '../../../../components/world.ts';
import type { Stroke } from '../../../players/insight/plan.ts';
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
/** Where it does not matter how far a gesture goes, the ghost stops short and leaves the arrowhead in sight. */
const SHORT = 0.75;
/** In pixels. */
const [APPROACH, RIPPLE, CAP_DROP, BARB] = [26, 34, 62, 9];
const PINCH = { from: 22, to: 120 };

/** A pair of unseen hands that makes one gesture over and over, on whatever the player last touched. */
export function Ghost({ input, surface, gesture }: MarksProps & { gesture: Gesture }): VNode {
  const [seconds, setSeconds] = useState(0);
  useFrame((passed) => settings.value.calm || setSeconds(seconds + passed));

  const { world } = input.session;
  const pose = poseOf(input, gesture);
  const time = settings.value.calm ? TRAVELLED : (seconds / LOOP_SECONDS) % 1;
  const travel = rise(PRESSED, TRAVELLED, time);
  const gone = travel * (gesture === 'dive' ? SHORT : 1);
  const press = rise(ARRIVED, PRESSED, time) - rise(TRAVELLED, RELEASED, time);
  const here = rise(0, ARRIVED / 2, time) - rise(RELEASED, 1, time);

  const capped = pose.includes(':');
  const [target, routes] =
    gesture === 'dive'
      ? dive(pose)
      : pose.endsWith('tool')
        ? pickTool(world, gesture)
        : stroke(world, surface, gesture);
  const drawn = routes.filter((route) => route.length > 1);
  const places = routes.map((route) => (capped ? route[0] : along(route, gone)));
  const away = APPROACH * (1 - rise(0, ARRIVED, time));
  const [dx, dy] = gesture === 'dive' ? [0, 0] : capped ? [0, CAP_DROP] : [away, away];
  // A click or a dive sends out a ring.
  const radius = RIPPLE * (gesture === 'dive' ? 2 + 3 * travel : 0.6 + travel);

  return (
    <g class="ghost" data-pose={pose} style={`--press: ${press}; --here: ${here}; --travel: ${gone}`}>
      <path class="target" d={target} />
      <path class="route" d={drawn.map(arrow).join('')} />
      <path class="trail" pathLength={1} d={drawn.length === 1 && !capped ? line(drawn[0]) : ''} />
      <path class="ripple" d={drawn.length > 0 ? '' : circle(places[0].x, places[0].y, radius)} />
      <g class="figures">
        {places.map(({ x, y }) => (
          <g transform={translateTo({ x: x + dx, y: y + dy })}>
            <Figure pose={pose} />
          </g>
        ))}
      </g>
    </g>
  );
}

function poseOf({ session, cursor, tool }: Input, gesture: Gesture): string {
  const control = nextControl(session.world, gesture, cursor.value, device.value === 'pad');
  if (device.value === 'keys') return `key:${keyName(keyOf(settings.value, control))}`;
  if (device.value === 'pad') return `pad:${CONTROLS[control].pad}`;
  const touch = device.value === 'touch';
  if (gesture === 'dive') return touch ? 'pinch' : 'wheel';
  // A mouse has a second button for the Lens and for shoves. A finger picks their tools first.
  if (!touch && gesture.tool !== 'weave') return 'right';
  if (tool.value !== gesture.tool) return touch ? 'tool' : 'left-tool';
  return touch ? 'finger' : 'left';
}

/** The outline of what is to be pressed, and the way that each figure goes. A shove or a dive may begin anywhere. */
type Showing = [target: string, routes: Point[][]];

function dive(pose: string): Showing {
  const { x, y } = stage.centre;
  const spread = (way: number): Point[] =>
    [PINCH.from, PINCH.to].map((by) => ({ x: x + way * by, y: y - way * by }));
  return ['', pose === 'pinch' ? [spread(1), spread(-1)] : [[{ x, y }]]];
}

function pickTool(world: World, { tool }: Stroke): Showing {
  const { left, right, top, bottom } = document
    .querySelectorAll('.tool button')
    [toolsIn(world).indexOf(tool as Tool)].getBoundingClientRect();
  const outline = polygon([
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ]);
  return [outline, [[{ x: (left + right) / 2, y: (top + bottom) / 2 }]]];
}

function stroke(world: World, tunnel: Surface, { cells, turn, strength = 0 }: Stroke): Showing {
  if (!turn) return [outlineRows(world, tunnel, cells), [routeAlong(tunnel, cells)]];
  // One column of a drag is a nudge, and each after it a fifth of a shove.
  return [
    '',
    [
      routeAlong(
        tunnel,
        Array.from({ length: strength + 2 }, (_, step) => beside(world, cells[0], step * turn)),
      ),
    ],
  ];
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
