import { bandOf, innerBand, wrap } from '../components/geometry.ts';
import { inertia } from '../components/momentum.ts';
import { notchOf } from '../components/turns.ts';
import { bands, looseVortices, type World } from '../components/world.ts';
import { driveTurn, TURN_FIELDS } from './spin-turns.ts';
import type { System } from './system.ts';

/** Bands are flywheels: vortices drive them, and friction passes the motion round the loop. Or they rest, and are turned. */
export const spin: System = {
  name: 'spin',
  reads: [
    'Band.spin',
    'Band.position',
    'Band.matter',
    'Band.laws',
    'Band.borderLaws',
    'Cell.frozen',
    'Vortex.cell',
    'Vortex.chirality',
    ...TURN_FIELDS,
  ],
  writes: ['Band.spin', 'Band.position', 'Band.shift', 'Cell.still', ...TURN_FIELDS],
  run(world: World): void {
    if (world.rules.turns) driveTurn(world);
    else coast(world);
    meshBands(world);
  },
};

function coast(world: World): void {
  drive(world);
  rub(world);
  for (const band of bands(world)) world.Band.position[band] += world.Band.spin[band];
}

function drive(world: World): void {
  const { Band, Vortex } = world;
  for (const vortex of looseVortices(world)) {
    const band = bandOf(world, Vortex.cell[vortex]);
    Band.spin[band] += Vortex.chirality[vortex] * Band.laws[band].vortexSpin;
  }
}

/** Each band rubs on the next one in that grips, with equal and opposite impulses taken from one snapshot. */
function rub(world: World): void {
  const { spin, laws, borderLaws } = world.Band;
  const gripping = bands(world).filter((band) => laws[band].grips);
  const before = gripping.map((band) => spin[band]);
  gripping.forEach((outer, index) => {
    const next = (index + 1) % gripping.length;
    const inner = gripping[next];
    const outerInertia = inertia(world, outer);
    const innerInertia = inertia(world, inner);
    const reduced = (outerInertia * innerInertia) / (outerInertia + innerInertia);
    const impulse = borderLaws[outer].friction * (before[next] - before[index]) * reduced;
    spin[outer] += impulse / outerInertia;
    spin[inner] -= impulse / innerInertia;
  });
}

/** Recomputes which cells are adjacent across each border, after the bands have moved. */
export function meshBands(world: World): void {
  const { position, shift } = world.Band;
  for (const band of bands(world)) {
    const twist = band === world.shape.seamBand ? world.shape.seamShift : 0;
    const inner = innerBand(world, band);
    // A turning band clicks past both neighbours on the same tick, so a fall through it stays straight.
    const ahead = world.rules.turns
      ? notchOf(world, band) - notchOf(world, inner)
      : Math.round(position[band] - position[inner]);
    shift[band] = wrap(ahead + twist, world.shape.columns);
  }
}
