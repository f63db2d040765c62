import { bandOf } from '../components/geometry.ts';
import { type FieldIn, Phase } from '../components/stores.ts';
import { cells, type World } from '../components/world.ts';
import { castGazes } from './gazes.ts';
import { foldQuirks } from './quirk-laws.ts';
import { meshBands } from './spin.ts';

/** In dependency order. Declaring a derived field without adding it here is a compile error. */
const DERIVED: Record<FieldIn<'derived'>, (world: World) => void> = {
  'Band.quirks': foldQuirks,
  'Band.laws': foldQuirks,
  'Band.borderLaws': foldQuirks,
  'Band.matter': countMatter,
  'Band.shift': meshBands,
  'Cell.frozen': castGazes,
  'Cell.glare': castGazes,
};

const DERIVERS = new Set(Object.values(DERIVED));

/** Works out every field that saves leave out. */
export function derive(world: World): void {
  for (const deriver of DERIVERS) deriver(world);
}

function countMatter(world: World): void {
  const { matter } = world.Band;
  matter.fill(0);
  for (const cell of cells(world)) if (world.Cell.phase[cell] !== Phase.Haze) matter[bandOf(world, cell)]++;
}
