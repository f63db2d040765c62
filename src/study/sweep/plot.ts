import { colourOf } from '../audit/ring.ts';
import { text } from '../svg-text.ts';
import type { Figures } from './figures.ts';
import type { Axis } from './grid.ts';

const [WIDTH, LEFT, RIGHT, TOP, PANEL, GAP] = [760, 70, 40, 84, 130, 46];
const MOST_LABELS = 8;

interface Panel {
  readonly title: string;
  value(figures: Figures): number | null;
  /** Shares run to 100%; anything else to its greatest value. */
  readonly share: boolean;
  interval(figures: Figures): (number | null)[];
}

const PANELS: readonly Panel[] = [
  {
    title: 'Wins, with the 95% interval',
    value: ({ winRate }) => winRate,
    share: true,
    interval: ({ low, high }) => [low, high],
  },
  {
    title: 'Median ticks to win, with the middle half',
    value: ({ winTicks }) => winTicks,
    share: false,
    interval: ({ winTicksLow, winTicksHigh }) => [winTicksLow, winTicksHigh],
  },
  {
    title: 'Median share of a game in lulls, with the middle half',
    value: ({ lullShare }) => lullShare,
    share: true,
    interval: ({ lullShareLow, lullShareHigh }) => [lullShareLow, lullShareHigh],
  },
];

/** The first axis runs across, and there is a line for each bot at each value of the second. */
export function plotOf([across, lines]: readonly Axis[], rows: readonly Figures[], caption: string): string {
  const places = across.values.map(Number);
  const [least, most] = [Math.min(...places), Math.max(...places)];
  const xAt = (place: number): number =>
    LEFT + ((WIDTH - LEFT - RIGHT) * (place - least)) / (most - least || 1);
  const xOf = ({ set }: Figures): number => xAt(Number(set[across.dial]));
  const compares = rows.some(({ bot }) => bot !== rows[0].bot);
  const lineOf = ({ set, bot }: Figures): string =>
    [...(lines ? [brief(set[lines.dial] ?? 0)] : []), ...(compares ? [bot] : [])].join(' ');
  const names = [...new Set(rows.map(lineOf))];
  const series = names.map((name) =>
    rows.filter((row) => lineOf(row) === name).sort((a, b) => xOf(a) - xOf(b)),
  );

  function panel({ title, value, share, interval }: Panel, index: number): string[] {
    const bottom = TOP + PANEL + index * (PANEL + GAP);
    const ceiling = share
      ? 1
      : Math.ceil(Math.max(1, ...rows.map((row) => interval(row)[1] ?? 0)) / 100) * 100;
    const yAt = (level: number): number => bottom - (PANEL * level) / ceiling;
    const point = (row: Figures, level: number): string => `${xOf(row).toFixed(1)},${yAt(level).toFixed(1)}`;
    const rules = [0, ceiling / 2, ceiling].map(
      (level) =>
        `<path d="M${LEFT} ${yAt(level)}H${WIDTH - RIGHT}" stroke="#262f50"/>${text(LEFT - 10, yAt(level) + 4, share ? `${level * 100}%` : level, 'text-anchor="end"')}`,
    );
    const drawn = series.map((all, line) => {
      const known = all.filter((row) => value(row) !== null);
      const points = known.map((row) => point(row, value(row) ?? 0));
      const edge = (end: number): string[] => known.map((row) => point(row, interval(row)[end] ?? 0));
      const band = `<polygon points="${[...edge(0), ...edge(1).reverse()].join(' ')}" opacity=".14"/>`;
      const dots = points.map((at) => `<circle transform="translate(${at})" r="3.5"/>`).join('');
      return `<g fill="${colourOf(line)}">${band}<polyline points="${points.join(' ')}" fill="none" stroke="${colourOf(line)}" stroke-width="2"/>${dots}</g>`;
    });
    return [text(LEFT, bottom - PANEL - 12, title, 'fill="#e6ebff"'), ...rules, ...drawn];
  }

  const foot = TOP + PANELS.length * (PANEL + GAP) - GAP;
  const height = foot + (names.length > 1 ? 92 : 64);
  const every = Math.ceil(places.length / MOST_LABELS);
  const labels = across.values
    .filter((_, index) => index % every === 0)
    .map((value) => text(xAt(Number(value)), foot + 22, brief(value), 'text-anchor="middle"'));
  const key = names.map((name, line) => `<tspan dx="14" fill="${colourOf(line)}">● ${asText(name)}</tspan>`);
  return `${[
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" font-family="system-ui, sans-serif" font-size="13" fill="#97a3c9" role="img">`,
    `<title>What ${across.dial} does to the game</title>`,
    `<rect width="${WIDTH}" height="${height}" rx="14" fill="#05070f"/>`,
    text(LEFT, 36, asText(caption), 'font-size="15"'),
    ...PANELS.flatMap(panel),
    ...labels,
    text((WIDTH + LEFT - RIGHT) / 2, foot + 46, across.dial, 'text-anchor="middle" fill="#e6ebff"'),
    names.length > 1 ? text(LEFT, foot + 74, (lines?.dial ?? '') + key.join('')) : '',
    '</svg>',
  ].join('\n')}\n`;
}

function asText(words: string): string {
  return words.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
}

function brief(value: number | boolean): string {
  return String(typeof value === 'number' ? Number(value.toPrecision(4)) : value);
}
