import { clamp, mix, rise } from '../../../assets-gen/curves.ts';
import { beside } from '../../../components/geometry.ts';
import { setAttribute, svg } from '../dom.ts';
import { circle, polygon } from '../hud/paths.ts';
import { CONTROLS, keyName, keyOf } from '../input/controls.ts';
import { type Point, type Stroke, TOOLS, type Tool } from '../input/input.ts';
import type { Page } from '../page.ts';
import { cap, fingertip, hand, mouse } from './figures.ts';
import type { Gesture } from './lesson.ts';
import { nextControl } from './next-control.ts';
import { line, outlineRows, routeAlong } from './view.ts';

/** One showing of a gesture takes this long, which is far too slow to flash. */
const LOOP_SECONDS = 2.6;
/** Shares of the loop: the ghost has arrived, has pressed, has travelled, and has let go. */
const [ARRIVED, PRESSED, TRAVELLED, RELEASED] = [0.2, 0.3, 0.72, 0.82];
/** Where it does not matter how far a gesture goes, the ghost stops short and leaves the arrowhead in sight. */
const SHORT = 0.75;
/** In pixels. */
const [APPROACH, RIPPLE, CAP_DROP, BARB] = [26, 34, 62, 9];
const PINCH = { from: 22, to: 120 };
const PAD_ARROWS: Record<string, string> = { Left: '◀', Right: '▶', Up: '▲', Down: '▼' };

/** A pair of unseen hands that makes one gesture over and over, on whatever the player last touched. */
export class Ghost {
  readonly #page: Page;
  readonly #target = svg('path', { class: 'target' });
  readonly #route = svg('path', { class: 'route' });
  readonly #trail = svg('path', { class: 'trail', pathLength: 1 });
  readonly #ripple = svg('path', { class: 'ripple', pathLength: 1 });
  readonly #figures = svg('g', { class: 'figures' });
  readonly element = svg(
    'g',
    { class: 'ghost' },
    this.#target,
    this.#route,
    this.#trail,
    this.#ripple,
    this.#figures,
  );
  #seconds = 0;

  constructor(page: Page) {
    this.#page = page;
  }

  /** One display frame. */
  show(gesture: Gesture | undefined, seconds: number): void {
    const page = this.#page;
    setAttribute(this.element, 'display', gesture ? 'inline' : 'none');
    this.#seconds = gesture ? this.#seconds + seconds : 0;
    const pose = gesture ? poseOf(page, gesture) : '';
    if (pose !== this.element.dataset.pose) this.#figures.replaceChildren(...figuresOf(pose));
    setAttribute(this.element, 'data-pose', pose);
    if (!gesture) return;

    const time = page.settings.values.calm ? TRAVELLED : (this.#seconds / LOOP_SECONDS) % 1;
    const reach = gesture === 'dive' ? SHORT : 1;
    const travel = rise(PRESSED, TRAVELLED, time);
    const { style } = this.element;
    style.setProperty('--press', String(rise(ARRIVED, PRESSED, time) - rise(TRAVELLED, RELEASED, time)));
    style.setProperty('--here', String(rise(0, ARRIVED / 2, time) - rise(RELEASED, 1, time)));
    style.setProperty('--travel', String(travel * reach));

    const capped = pose.includes(':');
    const routes = routesOf(page, gesture, pose);
    const drawn = routes.filter((route) => route.length > 1);
    setAttribute(this.#target, 'd', targetOf(page, gesture, pose));
    setAttribute(this.#route, 'd', drawn.map(arrow).join(''));
    setAttribute(this.#trail, 'd', drawn.length === 1 && !capped ? line(drawn[0]) : '');

    const away = APPROACH * (1 - rise(0, ARRIVED, time));
    const places = routes.map((route) => (capped ? route[0] : along(route, travel * reach)));
    const [dx, dy] = gesture === 'dive' ? [0, 0] : capped ? [0, CAP_DROP] : [away, away];
    for (const [index, { x, y }] of places.entries()) {
      setAttribute(this.#figures.children[index], 'transform', `translate(${x + dx} ${y + dy})`);
    }
    const [{ x, y }] = places;
    // A click or a dive sends out a ring.
    const radius = RIPPLE * (gesture === 'dive' ? 2 + 3 * travel : 0.6 + travel);
    setAttribute(this.#ripple, 'd', drawn.length > 0 ? '' : circle(x, y, radius));
  }
}

/** The name of what is shown: a part of the mouse, a way of touching, or `key:` or `pad:` and the thing to press. */
function poseOf({ input, settings, session }: Page, gesture: Gesture): string {
  const { device, cursor } = input;
  const control = nextControl(session.world, gesture, cursor, device === 'pad');
  if (device === 'keys') return `key:${keyName(keyOf(settings.values, control))}`;
  if (device === 'pad') return `pad:${CONTROLS[control].pad}`;
  const touch = device === 'touch';
  if (gesture === 'dive') return touch ? 'pinch' : 'wheel';
  // A mouse has a second button for the Lens and for shoves. A finger picks their tools first.
  if (!touch && gesture.tool !== 'weave') return 'right';
  if (input.tool !== gesture.tool) return touch ? 'tool' : 'left-tool';
  return touch ? 'finger' : 'left';
}

function figuresOf(pose: string): SVGElement[] {
  const [device, name] = pose.split(':');
  if (name) return [cap(device === 'pad' ? (PAD_ARROWS[name] ?? name) : name, device === 'pad')];
  if (pose === 'left-tool') return [mouse('left')];
  if (pose === 'left' || pose === 'right' || pose === 'wheel') return [mouse(pose)];
  return pose === 'pinch' ? [fingertip(), fingertip()] : [hand()];
}

function toolBox({ tools }: Page, { tool }: Stroke): DOMRect {
  return tools.querySelectorAll('.tool button')[TOOLS.indexOf(tool as Tool)].getBoundingClientRect();
}

/** The outline of what is to be pressed. A shove or a dive may begin anywhere. */
function targetOf(page: Page, gesture: Gesture, pose: string): string {
  if (gesture === 'dive') return '';
  if (!pose.endsWith('tool')) return gesture.turn ? '' : outlineRows(page, gesture.cells);
  const { left, right, top, bottom } = toolBox(page, gesture);
  return polygon([
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ]);
}

/** The way that each figure goes. */
function routesOf(page: Page, gesture: Gesture, pose: string): Point[][] {
  if (gesture === 'dive') {
    const { x, y } = page.stage.centre;
    const spread = (way: number): Point[] =>
      [PINCH.from, PINCH.to].map((by) => ({ x: x + way * by, y: y - way * by }));
    return pose === 'pinch' ? [spread(1), spread(-1)] : [[{ x, y }]];
  }
  const { cells, turn, strength = 0 } = gesture;
  if (pose.endsWith('tool')) {
    const { x, y, width, height } = toolBox(page, gesture);
    return [[{ x: x + width / 2, y: y + height / 2 }]];
  }
  // One column of a drag is a nudge, and each after it a fifth of a shove.
  const dragged = (way: number): number[] =>
    Array.from({ length: strength + 2 }, (_, step) => beside(page.session.world, cells[0], step * way));
  return [routeAlong(page, turn ? dragged(turn) : cells)];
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
