import { cellAt, NOWHERE } from '../../../components/geometry.ts';
import { cells, lens, type World } from '../../../components/world.ts';
import { ticksToRain } from '../../engine/setup/clouds.ts';
import { clausesOf, type Goal } from '../../modes/puzzle/goal.ts';
import { cellsIn } from '../../modes/puzzle/measures.ts';
import type { Step } from '../../players/hints/solution.ts';
import { setAttribute, setText, svg } from '../dom.ts';
import { polygon } from '../hud/paths.ts';
import type { Surface } from '../input/surface.ts';
import type { Page } from '../page.ts';

const CLOUD = 'M-9 9a7 7 0 0 1-1.5-13.8a9 9 0 0 1 17-2.7a8.3 8.3 0 0 1 1.5 16.5z';

/** The cells that a goal names. */
function markedBy(world: World, goal: Goal): number[] {
  return clausesOf(goal).flatMap((clause) => [
    ...(clause.column === undefined ? [] : cellsIn(world, clause)),
    ...(clause.to ? [cellAt(world, ...clause.to)] : []),
  ]);
}

/** The cells that a step touches: for a shove its whole band, and for lifting the Lens its place. */
function touchedBy(world: World, { moves }: Step): number[] {
  const touched = moves.flatMap(([, verb, band, column]) =>
    band === undefined
      ? world.Lens.cell[lens(world)]
      : cellsIn(world, { band, column: verb === 'shove' ? undefined : column }),
  );
  return touched.filter((cell) => cell !== NOWHERE);
}

/** Over every view of the board: the goal's cells, each cloud's countdown, and a hinted step. Returns the way to stop. */
export function showMarks(page: Page, hinted?: () => Step | undefined): () => void {
  const { session } = page;
  const layers = page.input.surfaces.map((surface) => {
    const [marked, pointed] = ['marked', 'hinted'].map((name) => svg('path', { class: name }));
    const clouds = svg('g', { class: 'clouds' });
    const element = svg('g', { class: 'etude-marks' }, marked, pointed, clouds);
    surface.marks.append(element);
    return { surface, element, marked, pointed, clouds };
  });
  const stop = page.on('frame', () => {
    const world = session.shown;
    const [goal, step] = [session.run.setup.board?.puzzle?.goal, hinted?.()];
    for (const { surface, marked, pointed, clouds } of layers.filter((layer) => layer.surface.shown())) {
      const outline = (some: number[]): string =>
        some.map((cell) => polygon(surface.outlineOf(cell))).join('');
      setAttribute(marked, 'd', outline(goal ? markedBy(world, goal) : []));
      setAttribute(pointed, 'd', outline(step ? touchedBy(world, step) : []));
      countDown(world, surface, clouds);
    }
  });
  return () => {
    stop();
    for (const { element } of layers) element.remove();
  };
}

function countDown(world: World, surface: Surface, group: SVGElement): void {
  const due = cells(world).filter((cell) => ticksToRain(world, cell) !== null);
  if (group.childElementCount !== due.length)
    group.replaceChildren(...due.map(() => svg('g', {}, svg('path', { d: CLOUD }), svg('text', { y: 1 }))));
  for (const [index, cell] of due.entries()) {
    const { x, y } = surface.spotOf(cell);
    setAttribute(group.children[index], 'transform', `translate(${x.toFixed(1)} ${y.toFixed(1)})`);
    setText(group.children[index].children[1], ticksToRain(world, cell) ?? '');
  }
}
