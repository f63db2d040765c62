import * as v from 'valibot';
import { BadInput, quoted } from '../../../components/bad-input.ts';
import { LARGEST_SHAPE, type Shape, SMALLEST_SHAPE, STANDARD_SHAPE } from '../../../components/geometry.ts';
import { checked, fields } from '../input/checked.ts';

function measure(name: keyof Shape, step: 1 | 2): v.GenericSchema<unknown, number> {
  const [min, max] = [SMALLEST_SHAPE[name], LARGEST_SHAPE[name]];
  const kind = step === 2 ? 'an even number' : 'a whole number';
  const fits = (input: unknown): boolean =>
    typeof input === 'number' && input % step === 0 && input >= min && input <= max;
  return v.optional(
    v.custom<number>(fits, ({ received }) => `must be ${kind} from ${min} to ${max}, not ${received}`),
    STANDARD_SHAPE[name],
  );
}

/** Columns are even, so that every cell has one opposite. */
export const ShapeSchema: v.GenericSchema<unknown, Shape> = fields({
  bands: measure('bands', 1),
  columns: measure('columns', 2),
  torsion: measure('torsion', 1),
});

/** Reads `5x32` and a torsion, as flags and links spell them. What is not given stays as in `usual`. */
export function shapeFrom(
  size: string | undefined,
  torsion: string | undefined,
  source: string,
  usual = STANDARD_SHAPE,
): Shape {
  const [, bands, columns] = /^\s*(\d+)\s*[x×*]\s*(\d+)\s*$/i.exec(size ?? spellShape(usual)) ?? [];
  if (!bands)
    throw new BadInput(`${source}: the shape ${quoted(size ?? '')} must be bands by columns, like 5x32`);
  const twist =
    torsion === undefined ? usual.torsion : /^\s*-?\d+\s*$/.test(torsion) ? Number(torsion) : torsion;
  return checked(ShapeSchema, { bands: Number(bands), columns: Number(columns), torsion: twist }, source);
}

export function spellShape({ bands, columns }: Shape): string {
  return `${bands}x${columns}`;
}
