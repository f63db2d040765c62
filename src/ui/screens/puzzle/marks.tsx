import type { VNode } from 'preact';
import { bandOf, cellAt, NOWHERE } from '../../../../components/geometry.ts';
import { Phase } from '../../../../components/stores.ts';
import { cells, eyesOf, lens, springs, type World } from '../../../../components/world.ts';
import { ticksToRain } from '../../../engine/setup/clouds.ts';
import { clausesOf, type Goal } from '../../../modes/puzzle/goal.ts';
import { cellsIn } from '../../../modes/puzzle/measures.ts';
import type { Step } from '../../../players/hints/solution.ts';
import { polygon, translateTo } from '../../board/paths.ts';
import type { Surface } from '../../input/surface.ts';
import type { Session } from '../../session/session.ts';

const CLOUD = 'M-9 9a7 7 0 0 1-1.5-13.8a9 9 0 0 1 17-2.7a8.3 8.3 0 0 1 1.5 16.5z';

/** The cells that a goal names. */
function markedBy(world: World, goal: Goal): number[] {
  return clausesOf(goal).flatMap((clause) => [
    ...(clause.column === undefined ? [] : cellsIn(world, clause)),
    ...(clause.to ? [cellAt(world, ...clause.to)] : []),
  ]);
}

/** What a turn of this band carries round. */
function ridersOf(world: World, band: number): number[] {
  const riders = [
    ...cells(world).filter((cell) => world.Cell.phase[cell] >= Phase.Weave),
    ...springs(world).map((spring) => world.Spring.cell[spring]),
    ...eyesOf(world),
  ];
  return riders.filter((cell) => bandOf(world, cell) === band);
}

/** The cells that a step touches: for a shove its whole band, and for lifting the Lens its place. */
function touchedBy(world: World, { moves }: Step): number[] {
  const touched = moves.flatMap(([, verb, band, column]) => {
    if (band === undefined) return world.Lens.cell[lens(world)];
    return verb === 'turn'
      ? ridersOf(world, band)
      : cellsIn(world, { band, column: verb === 'shove' ? undefined : column });
  });
  return touched.filter((cell) => cell !== NOWHERE);
}

/** The goal's cells, each cloud's countdown, and a hinted step. */
export function PuzzleMarks({
  session,
  surface,
  step,
}: {
  session: Session;
  surface: Surface;
  step?: Step;
}): VNode {
  const world = session.shown;
  const goal = session.run.setup.board?.puzzle?.goal;
  const outline = (some: number[]): string => some.map((cell) => polygon(surface.outlineOf(cell))).join('');
  return (
    <g class="etude-marks">
      <path class="marked" d={outline(goal ? markedBy(world, goal) : [])} />
      <path class="hinted" d={outline(step ? touchedBy(world, step) : [])} />
      {cells(world)
        .filter((cell) => ticksToRain(world, cell) !== null)
        .map((cell) => (
          <g class="clouds" transform={translateTo(surface.spotOf(cell))}>
            <path d={CLOUD} />
            <text y={1}>{ticksToRain(world, cell)}</text>
          </g>
        ))}
    </g>
  );
}
