import { SHOVE_STEPS } from '../../../components/action.ts';
import { cone } from '../../../components/gaze.ts';
import { beside, cellAt, columnOf, NOWHERE } from '../../../components/geometry.ts';
import { Link } from '../../../components/links.ts';
import { inward, outward } from '../../../components/topology.ts';
import type { Plan } from '../../players/insight/plan.ts';
import { setAttribute, svg } from '../dom.ts';
import { chevron, linkMark, polygon } from '../hud/paths.ts';
import type { Page } from '../page.ts';
import { pathBetween } from './drag.ts';
import { outlinesAlong, type Point, type Surface } from './surface.ts';

const LAYERS = ['ring', 'gaze', 'glare', 'stroke', 'unpaid', 'touching', 'halo', 'push', 'cursor'] as const;
type Drawing = Partial<Record<(typeof LAYERS)[number], string>>;

const MARKED_LINKS = [Link.Conductive, Link.Strained, Link.Moire];

/** The cursor on one surface, and the cells and links that the move under it would change. */
export function mountPlanMarks(page: Page, surface: Surface): void {
  const { session, input } = page;
  const layers = LAYERS.map((name) => svg('path', { class: name }));
  const links = MARKED_LINKS.map((link) => svg('path', { class: 'link', 'data-link': link }));
  surface.marks.append(svg('g', { class: 'intent' }, ...layers, ...links));

  /** Cells round `from`, each reached from it step by step, so that all are on its lap. */
  function outlinesRound(from: number, cells: readonly number[], near?: Point): string {
    const paths = cells.map((cell) => [from, ...pathBetween(session.world, from, cell)]);
    return paths.map((path) => polygon(outlinesAlong(surface, path, near)[path.length - 1])).join('');
  }

  function drawShove({ actions, stroke, deed }: Plan, near?: Point): Drawing {
    const { world } = session;
    const [action] = actions;
    if (action?.[0] !== 'shove') return {};
    const from = cellAt(world, action[1], columnOf(world, stroke.cells[0]));
    const round = Array.from({ length: world.shape.columns }, (_, step) =>
      beside(world, from, step * Math.sign(action[2])),
    );
    // Start from the pointer, so that the ring is the one that it is on.
    const abreast = input.cursor === NOWHERE ? from : cellAt(world, action[1], columnOf(world, input.cursor));
    const ring = outlinesAlong(surface, [...round.slice(round.indexOf(abreast)), ...round], near).slice(
      -round.length,
    );
    const arrows = deed === 'nudge' ? 1 : Math.round(Math.abs(action[2]) * SHOVE_STEPS);
    const push =
      deed === 'blink' ? [] : ring.slice(1, 1 + arrows).map((corners) => chevron(corners, action[2]));
    return { ring: ring.map(polygon).join(''), push: push.join('') };
  }

  function drawStroke({ stroke, cells, unpaid }: Plan, near?: Point): Drawing {
    const path = stroke.cells.toReversed();
    const drawn = outlinesAlong(surface, path, near).map(polygon);
    const only = (wanted: readonly number[]): string =>
      wanted.map((cell) => drawn[path.indexOf(cell)]).join('');
    return { stroke: only(cells), unpaid: only(unpaid) };
  }

  function drawLinks(plan: Plan | null, near?: Point): string[] {
    const cell = plan?.cells.at(-1) ?? plan?.stroke.cells[0];
    const corners = plan?.links && cell === input.cursor ? surface.outlineOf(cell, near) : undefined;
    return MARKED_LINKS.map((marked) =>
      (plan?.links ?? [])
        .map((link, side) =>
          corners && link === marked ? linkMark(link, corners[side], corners[(side + 1) % 4]) : '',
        )
        .join(''),
    );
  }

  function draw(plan: Plan | null, near?: Point): Drawing {
    const { world } = session;
    const { cursor, stroke } = input;
    const shove = plan && drawShove(plan, near);
    if (cursor === NOWHERE || (shove?.ring && stroke)) return { ...shove };
    const round = (...cells: number[]): string => outlinesRound(cursor, cells, near);
    const drawing = { cursor: round(cursor) };
    if (shove?.ring) return { ...drawing, ...shove };
    if (plan?.stroke.tool === 'lens') {
      const [eye] = plan.stroke.cells;
      return {
        ...drawing,
        gaze: round(...cone(world, eye)),
        glare: round(inward(world, inward(world, eye))),
      };
    }
    // Sliding bands overlap two cells each, and only one of the two is the neighbour.
    const touching = round(outward(world, cursor), inward(world, cursor));
    return { ...drawing, touching, ...(plan && stroke && drawStroke(plan, surface.spotOf(cursor, near))) };
  }

  page.on('frame', () => {
    const near = input.surface === surface ? input.pointer : undefined;
    const plan = input.idling && input.device === 'mouse' ? null : input.preview;
    const shown = surface.shown() && session.ahead === 0;
    const drawing = shown ? draw(plan, near) : {};
    const marks = drawLinks(shown ? plan : null, near);
    drawing.halo = [drawing.cursor, drawing.push, ...marks].join('');
    for (const [index, name] of LAYERS.entries()) setAttribute(layers[index], 'd', drawing[name] ?? '');
    for (const [index, path] of links.entries()) setAttribute(path, 'd', marks[index]);
  });
}
