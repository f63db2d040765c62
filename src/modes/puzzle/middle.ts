import { cellAt, columnsFrom } from '../../../components/geometry.ts';
import { Phase } from '../../../components/stores.ts';
import { cells, springs, type World } from '../../../components/world.ts';
import { ticksToRain } from '../../engine/setup/clouds.ts';

/** Where a view of a laid board should centre: the column nearest to all its matter, clouds and springs. */
export function middleOf(world: World): number {
  const laid = cells(world).filter(
    (cell) => world.Cell.phase[cell] !== Phase.Haze || ticksToRain(world, cell),
  );
  laid.push(...springs(world).map((spring) => world.Spring.cell[spring]));
  const columns = Array.from({ length: world.shape.columns }, (_, column) => cellAt(world, 0, column));
  const spreads = columns.map((middle) =>
    laid.reduce((sum, cell) => sum + columnsFrom(world, middle, cell) ** 2, 0),
  );
  return columns[spreads.indexOf(Math.min(...spreads))];
}
