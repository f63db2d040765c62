import type { State } from '../../engine/run/state.ts';
import { spellPlacement } from '../../engine/setup/pool.ts';

/** Columns as wide as their widest cell. */
export function table(rows: readonly (readonly (string | number)[])[]): string {
  const widths = rows[0].map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, String(row[column]).length), 0),
  );
  return rows.map((row) => tableRow(row, widths)).join('\n');
}

export function tableRow(row: readonly (string | number)[], widths: readonly number[]): string {
  return row
    .map((cell, column) => String(cell).padEnd(widths[column]))
    .join('  ')
    .trimEnd();
}

export function board(state: State, remarks: readonly string[]): string {
  const bands = state.cells.map((row, band) => [
    band,
    row,
    `${state.spin[band] < 0 ? '' : '+'}${state.spin[band].toFixed(2)}`,
    String(state.quirks[band] ?? ''),
  ]);
  const depth = state.descent ? `tunnel ${state.descent.tunnel} of ${state.descent.of}, ` : '';
  return [
    `seed ${state.seed}, edition ${state.edition}, ${depth}tick ${state.tick}: ${state.outcome}`,
    table([['', '. haze  | rain  ! torrent  0-7 weave  @ vortex', 'spin', 'quirk'], ...bands]),
    `thread ${state.thread} (${state.earned} earned), ${state.watchers.length} watchers, ${state.frozen} cells frozen`,
    `hash ${state.hash}`,
    ...remarks,
  ].join('\n');
}

export const SUMMARY_HEAD = ['seed', 'outcome', 'tick', 'thread', 'earned', 'watchers', 'hash', 'quirks'];

export function summary(state: State): (string | number)[] {
  const { seed, outcome, tick, thread, earned, watchers, hash, quirks } = state;
  return [seed, outcome, tick, thread, earned, watchers.length, hash, spellPlacement(quirks)];
}

/** Shows long work on stderr: one line rewritten on a terminal, a line a tenth elsewhere. */
export function progress(label: string, done: number, total: number): void {
  if (process.stderr.isTTY) {
    process.stderr.write(done < total ? `\r\x1b[K${label} ${done}/${total}` : '\r\x1b[K');
  } else if (total >= 20 && done % Math.ceil(total / 10) === 0) {
    process.stderr.write(`${label} ${done}/${total}\n`);
  }
}
