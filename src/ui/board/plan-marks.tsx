import type { VNode } from 'preact';
import { SHOVE_STEPS } from '../../../components/action.ts';
import { cone } from '../../../components/gaze.ts';
import { beside, cellAt, columnOf, NOWHERE } from '../../../components/geometry.ts';
import { Link } from '../../../components/links.ts';
import { inward, outward } from '../../../components/topology.ts';
import type { Deed, Plan, Stroke } from '../../players/insight/plan.ts';
import { pathBetween } from '../input/drag.ts';
import { device } from '../input/input.ts';
import { outlinesAlong } from '../input/surface.ts';
import { chevron, linkMark, polygon } from './paths.ts';
import type { MarksProps } from './view-props.ts';

const LAYERS = ['ring', 'gaze', 'glare', 'stroke', 'unpaid', 'touching', 'halo', 'push', 'cursor'] as const;
type Drawing = Partial<Record<(typeof LAYERS)[number], string>>;
const MARKED_LINKS = [Link.Conductive, Link.Strained, Link.Moire];

/** The cursor on one surface, and the cells and links that the move under it would change. */
export function PlanMarks({ input, surface }: MarksProps): VNode | null {
  const { shown: world, ahead } = input.session;
  const [cursor, held] = [input.cursor.value, input.stroke.value];
  const near = input.surface.value === surface ? input.pointer.value : undefined;
  const plan = input.idling.value && device.value === 'mouse' ? null : input.preview.value;
  if (ahead.value > 0) return null;

  /** Cells round the cursor, each reached from it step by step, so that all are on its lap. */
  function round(...cells: number[]): string {
    const paths = cells.map((cell) => [cursor, ...pathBetween(world, cursor, cell)]);
    return paths.map((path) => polygon(outlinesAlong(surface, path, near)[path.length - 1])).join('');
  }

  function drawShove([action]: Plan['actions'], deed: Deed, from: number): Drawing {
    if (action?.[0] !== 'shove' && action?.[0] !== 'turn') return {};
    const [, band, strength] = action;
    // It starts from the pointer, so that the ring is the one that it is on.
    const start = cellAt(world, band, columnOf(world, cursor === NOWHERE ? from : cursor));
    const cells = Array.from({ length: world.shape.columns }, (_, step) =>
      beside(world, start, step * Math.sign(strength || 1)),
    );
    const ring = outlinesAlong(surface, cells, near);
    const first = cells.indexOf(cellAt(world, band, columnOf(world, from))) + 1;
    const arrows =
      deed === 'blink' || deed === 'turn'
        ? 0
        : deed === 'nudge'
          ? 1
          : Math.round(Math.abs(strength) * SHOVE_STEPS);
    const push = [...ring, ...ring].slice(first, first + arrows).map((corners) => chevron(corners, strength));
    return { ring: ring.map(polygon).join(''), push: push.join('') };
  }

  function drawStroke({ cells }: Stroke): Drawing {
    const path = cells.toReversed();
    const drawn = outlinesAlong(surface, path, surface.spotOf(cursor, near)).map(polygon);
    const only = (wanted: readonly number[]): string =>
      wanted.map((cell) => drawn[path.indexOf(cell)]).join('');
    return { stroke: only(plan?.cells ?? cells), unpaid: only(plan?.unpaid ?? []) };
  }

  function draw(): Drawing {
    const shove = plan ? drawShove(plan.actions, plan.deed, plan.stroke.cells[0]) : {};
    if (cursor === NOWHERE || (shove.ring && held)) return shove;
    if (input.turning.settling.value) return { cursor: round(cursor) };
    if (shove.ring) return { cursor: round(cursor), ...shove };
    if (plan?.stroke.tool === 'lens') {
      const [eye] = plan.stroke.cells;
      return {
        cursor: round(cursor),
        gaze: round(...cone(world, eye)),
        glare: round(inward(world, inward(world, eye))),
      };
    }
    // Sliding bands overlap two cells each, and only one of the two is the neighbour.
    const touching = round(outward(world, cursor), inward(world, cursor));
    return {
      cursor: round(cursor),
      touching,
      ...(held && (plan || input.custom.value[held.tool]) && drawStroke(held)),
    };
  }

  const last = plan?.cells.at(-1) ?? plan?.stroke.cells[0];
  const corners = last === cursor ? surface.outlineOf(cursor, near) : undefined;
  const links = MARKED_LINKS.map((marked) =>
    (plan?.links ?? [])
      .map((link, side) =>
        corners && link === marked ? linkMark(link, corners[side], corners[(side + 1) % 4]) : '',
      )
      .join(''),
  );
  const drawing = draw();
  drawing.halo = [drawing.cursor, drawing.push, ...links].join('');

  return (
    <g class="intent">
      {LAYERS.map((name) => (
        <path class={name} d={drawing[name]} />
      ))}
      {links.map((d, index) => (
        <path class="link" data-link={MARKED_LINKS[index]} d={d} />
      ))}
    </g>
  );
}
