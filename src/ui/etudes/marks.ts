import { cellAt, NOWHERE } from '../../../components/geometry.ts';
import { cells, lens, type World } from '../../../components/world.ts';
import { ticksToRain } from '../../etudes/clouds.ts';
import type { Step } from '../../etudes/hint.ts';
import { clausesOf, type Goal } from '../../goals/goal.ts';
import { cellsIn } from '../../goals/measures.ts';
import { setAttribute, setText, svg } from '../dom.ts';
import { outlineRows } from '../lessons/view.ts';
import type { Page } from '../page.ts';
import { sightOf } from '../sight.ts';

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

/** Over the board: the cells that the goal names, each cloud's countdown, and a hinted step. Returns the way to stop. */
export function showMarks(page: Page, hinted?: () => Step | undefined): () => void {
  const [marked, pointed] = ['marked', 'hinted'].map((name) => svg('path', { class: name }));
  const clouds = svg('g', { class: 'clouds' });
  const marks = svg('g', { class: 'etude-marks' }, marked, pointed, clouds);
  page.marks.append(marks);
  const stop = page.on('frame', () => {
    const { world, run } = page.session;
    const [goal, step] = [run.setup.board?.puzzle?.goal, hinted?.()];
    setAttribute(marked, 'd', goal ? outlineRows(page, markedBy(world, goal)) : '');
    setAttribute(pointed, 'd', step ? outlineRows(page, touchedBy(world, step)) : '');
    countDown(page, clouds);
  });
  return () => {
    stop();
    marks.remove();
  };
}

function countDown(page: Page, group: SVGElement): void {
  const { world } = page.session;
  const due = cells(world).filter((cell) => ticksToRain(world, cell) !== null);
  if (group.childElementCount !== due.length)
    group.replaceChildren(...due.map(() => svg('g', {}, svg('path', { d: CLOUD }), svg('text'))));
  for (const [index, cell] of due.entries()) {
    const { x, y } = sightOf(page, cell);
    setAttribute(group.children[index], 'transform', `translate(${x.toFixed(1)} ${y.toFixed(1)})`);
    setText(group.children[index].children[1], ticksToRain(world, cell) ?? '');
  }
}
