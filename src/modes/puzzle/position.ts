import { placementOf } from '../../../components/band-quirks.ts';
import { NOWHERE, perCell, placeOf } from '../../../components/geometry.ts';
import { lawsAt } from '../../../components/phases.ts';
import { cells, lens, vortices, watchers } from '../../../components/world.ts';
import { changedRules } from '../../engine/editions/editions.ts';
import { usualCharge } from '../../engine/setup/board.ts';
import { cellRows } from '../../engine/setup/cell-text.ts';
import { CLOUDS, hasCloudWeather, ticksToRain } from '../../engine/setup/clouds.ts';
import type { Played } from '../../engine/setup/mode.ts';
import { quirkFieldsOf } from '../../engine/setup/quirk-fields.ts';
import { timetableOf } from '../../engine/setup/timetable.ts';
import type { Situation } from './situation.ts';

const FABRIC_CHARGE = 0.4;

/** Short enough for a link, and far finer than any threshold. */
function rounded(value: number): number {
  return Number(value.toFixed(4));
}

/** A world as it stands, laid out as a board. Glitch, stillness and the random stream start afresh. */
export function situationAt({ setup: { edition }, world }: Played): Situation {
  const { Band, Cell, Vortex, Watcher, seed, rules, homemade } = world;
  const { bands, columns, torsion } = world.shape;
  const clouds = perCell(world, (cell) => CLOUDS[(ticksToRain(world, cell) ?? 0) - 1]);
  const rows = cellRows(world).map((row, band) =>
    row.replace(/\./g, (haze, column) => clouds[band][column] ?? haze),
  );
  const charges = cells(world).flatMap((cell) => {
    const [band, column] = placeOf(world, cell);
    const [charge, usual] = [
      Cell.charge[cell],
      usualCharge(lawsAt(world, cell), rows[band][column], FABRIC_CHARGE),
    ];
    return rounded(charge) === rounded(usual) ? [] : [[band, column, rounded(charge)] as const];
  });
  const planted = world.Lens.cell[lens(world)];
  return {
    seed,
    edition,
    shape: { bands, columns, torsion },
    weather: hasCloudWeather(rules) ? 'clouds' : rules.weather,
    rules: changedRules(rules, edition),
    quirks: placementOf(world),
    homemade,
    cells: rows,
    charge: FABRIC_CHARGE,
    charges,
    offsets: [...Band.offset],
    position: [...Band.position].map(rounded),
    spin: [...Band.spin].map(rounded),
    thread: world.Tunnel.thread,
    watchers: watchers(world).map((watcher) => placeOf(world, Watcher.cell[watcher])),
    vortices: vortices(world).map((vortex) => [
      ...placeOf(world, Vortex.cell[vortex]),
      Vortex.chirality[vortex],
    ]),
    lens: planted === NOWHERE ? null : placeOf(world, planted),
    ...timetableOf(world, world.Tunnel.tick),
    ...quirkFieldsOf(world),
  };
}
