import { COLUMNS, cellAt, perBand, wrap } from '../../../components/fixed-geometry.ts';
import type { Ruleset } from '../../../components/ruleset.ts';
import type { Board } from '../../setup/board.ts';
import { rulesetFrom } from '../../setup/rules.ts';
import type { Setup } from '../../setup/setup.ts';
import { situationFrom } from '../../setup/situation.ts';

/** A drawn row starts a quarter turn before column 0, so that its first half lies across the top of the screen. */
const LEAD = COLUMNS / 4;
const CLOUD = /[a-z]/;
const CLOUD_RADIX = 36;

/** Weather to a timetable: all haze gathers alike, and no eye comes unasked. */
const TIMETABLE = {
  hazeGathers: 0.002,
  wetnessSpread: 0,
  compressionGathers: 0,
  glareGathers: 0,
  thirst: 0,
  stillTicks: 1000,
};

export interface Staging extends Partial<Omit<Board, 'cells' | 'charge'>> {
  /** Of all weave and storms. */
  readonly charge: number;
  readonly rules?: Partial<Ruleset>;
}

/** The cell at `index` of a drawn row. */
export function drawn(band: number, index: number): number {
  return cellAt(band, index - LEAD);
}

export function drawnRow(band: number, index: number, length: number): number[] {
  return Array.from({ length }, (_, step) => drawn(band, index + step));
}

/**
 * A situation from short rows, by band. Beside the usual symbols there are clouds:
 * `a` is haze that turns to rain on the first tick, `b` on the second, and so on.
 */
export function staged(rows: Readonly<Record<number, string>>, { charge, ...more }: Staging): Setup {
  const rules = rulesetFrom({ ...TIMETABLE, ...more.rules });
  const symbols = perBand((band) =>
    Array.from({ length: COLUMNS }, (_, column) => rows[band]?.[wrap(column + LEAD, COLUMNS)] ?? '.'),
  );
  function chargeOf(symbol: string): number {
    if (!CLOUD.test(symbol))
      return { '.': 0, '|': rules.rainCharge, '!': rules.torrentCharge }[symbol] ?? charge;
    const ticks = Number.parseInt(symbol, CLOUD_RADIX) - Number.parseInt('a', CLOUD_RADIX) + 1;
    return rules.rainCharge - ticks * rules.hazeGathers;
  }
  return situationFrom({
    ...more,
    seed: 'lesson',
    rules,
    cells: symbols.map((row) => row.map((symbol) => symbol.replace(CLOUD, '.')).join('')),
    charge: symbols.map((row) => row.map(chargeOf)),
  });
}
