import * as v from 'valibot';
import type { Declared } from '../../../components/field.ts';
import { CORE_FIELDS } from '../../../components/fields.ts';
import { geometryOf, type Place } from '../../../components/geometry.ts';
import { SPRING_LIMIT, STORES, TURN_LIMIT } from '../../../components/stores.ts';
import { between, fields, wholeBetween } from '../input/checked.ts';
import { allApart, placeItems, placeSchema, TickSchema } from '../setup/action.ts';
import { offsetsSchema } from '../setup/board.ts';
import { perBandSchema, perCellSchema, rowsSchema } from '../setup/cell-text.ts';
import type { Frame } from '../setup/frame.ts';
import { placementSchema } from '../setup/pool.ts';
import { isListed, type Snapshot } from './snapshot.ts';

/** One value of a field, held to what its declaration allows. */
function valueSchema({ allowed }: Declared): v.GenericSchema<number> {
  const schema =
    'min' in allowed
      ? (allowed.whole ? wholeBetween : between)(allowed.min, allowed.max)
      : v.picklist(allowed);
  return schema as v.GenericSchema<number>;
}

/** The core's fields by their declarations. Any other is a quirk's, which `restore` will look for. */
const ListedSchema = v.objectWithRest(
  Object.fromEntries(
    CORE_FIELDS.filter(isListed).map((field) => [field.name, v.exactOptional(v.array(valueSchema(field)))]),
  ),
  v.array(v.pipe(v.number(), v.finite())),
) as v.GenericSchema<unknown, NonNullable<Snapshot['fields']>>;

function ridersSchema(frame: Frame, last: Declared): v.GenericSchema<unknown, [...Place, number][]> {
  return v.pipe(
    v.array(v.strictTuple([...placeItems(frame), valueSchema(last)])),
    v.check((riders) => allApart(riders), 'has two on one cell'),
  );
}

function vorticesMatchCells({ cells, vortices }: Snapshot): boolean {
  const shown = cells.join('').split('@').length - 1;
  return shown === vortices.length && vortices.every(([band, column]) => cells[band][column] === '@');
}

function timetableFits({ shape }: Frame, { fields: listed = {} }: Snapshot): boolean {
  const { firstCell, cellEnd, bands } = geometryOf(shape);
  const {
    'Spring.cell': cells = [],
    'Lid.cell': shut = [],
    'Turn.order': queue = [],
    'Turn.band': turned = [],
  } = listed;
  return (
    cells.length <= SPRING_LIMIT &&
    queue.length <= TURN_LIMIT &&
    new Set(shut).size === shut.length &&
    [...cells, ...shut].every((cell) => Number(cell) >= firstCell && Number(cell) < cellEnd) &&
    turned.every((band) => Number(band) < bands)
  );
}

export function snapshotSchema(frame: Frame): v.GenericSchema<unknown, Snapshot> {
  const { Band, Cell, Tunnel, Vortex, Watcher } = STORES;
  const perBand = (field: Declared): v.GenericSchema<unknown, number[]> =>
    perBandSchema(frame, valueSchema(field));
  const perCell = (field: Declared): v.GenericSchema<unknown, number[][]> =>
    perCellSchema(frame, valueSchema(field));
  return v.pipe(
    fields({
      tick: TickSchema,
      outcome: v.picklist(Tunnel.outcome.allowed as Snapshot['outcome'][]),
      random: valueSchema(Tunnel.random),
      thread: valueSchema(Tunnel.thread),
      earned: valueSchema(Tunnel.earned),
      held: valueSchema(Tunnel.held),
      dissolving: valueSchema(Tunnel.dissolving),
      eyeWait: valueSchema(Tunnel.eyeWait),
      omen: v.nullable(placeSchema(frame)),
      lens: v.nullable(placeSchema(frame)),
      watchers: ridersSchema(frame, Watcher.still),
      vortices: ridersSchema(frame, Vortex.chirality),
      offsets: offsetsSchema(frame),
      position: perBand(Band.position),
      spin: perBand(Band.spin),
      rings: perBand(Band.rings),
      cells: rowsSchema(frame),
      charge: perCell(Cell.charge),
      brimming: perCell(Cell.brimming),
      still: perCell(Cell.still),
      sideGlitch: perCell(Cell.sideGlitch),
      inwardGlitch: perCell(Cell.inwardGlitch),
      quirks: v.exactOptional(placementSchema(frame)),
      fields: v.exactOptional(ListedSchema),
    }),
    v.check((snapshot) => vorticesMatchCells(snapshot), 'lists vortices that its cells do not show'),
    v.check(
      (snapshot) => timetableFits(frame, snapshot),
      'lists springs, lids or turns that do not fit its tunnel',
    ),
  );
}
