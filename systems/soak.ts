import type { World } from '../components/world.ts';

/**
 * Counts a drop on `cell`, and says whether it makes `drops` in a row. Each drop of a steady fall finds the cell 2
 * wetter than the last did, and one that only sweeps past dries off.
 */
export function soak({ Cell, rules }: World, cell: number, drops: number): boolean {
  const through = Cell.soaked[cell] >= 2 * (drops - 1);
  Cell.soaked[cell] = through ? 0 : Cell.soaked[cell] + rules.dropTicks + 2;
  return through;
}

export function dry({ Cell: { soaked }, shape }: World): void {
  for (let cell = shape.firstCell; cell < shape.cellEnd; cell++) if (soaked[cell] > 0) soaked[cell]--;
}
