export const NEWS_KINDS = [
  'woven',
  'caught',
  'combed',
  'shoved',
  'lens',
  'fed',
  'bitten',
  'settled',
  'unravelled',
  'storm',
  'spent',
  'arc',
  'ring',
  'snap',
  'eye',
  'blink',
] as const;
export type NewsKind = (typeof NEWS_KINDS)[number];

/** An event, for pictures, sounds, timelines and quirks' reactions. No system reads it. */
export interface News {
  readonly kind: NewsKind;
  /** Where. For an arc or ring its first cell; for a shove the band's column 0. */
  readonly cell: number;
  /** How many cells it covers, clockwise from `cell`. */
  readonly length: number;
  /** The thread that an arc or ring paid. */
  readonly thread: number;
  /** The charge that a drop brought to the cell, or that torrent struck it for. */
  readonly charge: number;
}

export function report(
  world: { news: News[] },
  kind: NewsKind,
  cell: number,
  length = 1,
  thread = 0,
  charge = 0,
): void {
  world.news.push({ kind, cell, length, thread, charge });
}
