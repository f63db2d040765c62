import type { Tie } from './interlock.ts';

// The interlock as a ring of SVG: the docs print it, and the Lab makes it live.

export const RING_SIZE = 600;
const CENTRE = RING_SIZE / 2;
const RADIUS = 222;
const NODE_RADIUS = 25;
/** Keeps the two directions between a pair of systems apart. */
const BOW = 26;

const COLOURS = ['#6cb6ff', '#5fe3c0', '#f6d365', '#ffa163', '#c9f1f7', '#ff7aa8', '#b99bff'];

export function colourOf(index: number): string {
  return COLOURS[index % COLOURS.length];
}

type Point = readonly [x: number, y: number];

/** Systems stand clockwise in the order of a tick, with a thread for each tie. Those of a `picked` one are lit. */
export function ringOf(systems: readonly string[], ties: readonly Tie[], picked?: string): string {
  const seats = systems.map((_, index): Point => {
    const angle = (2 * Math.PI * index) / systems.length;
    return [CENTRE + RADIUS * Math.sin(angle), CENTRE - RADIUS * Math.cos(angle)];
  });
  const threads = ties.map(({ from, to, fields }) => {
    const [writer, reader] = [systems.indexOf(from), systems.indexOf(to)];
    const lit = picked === from || picked === to ? ' lit' : '';
    return `<path class="tie${lit}" data-from="${from}" data-to="${to}" d="${thread(seats[writer], seats[reader], fields.length)}" fill="${colourOf(writer)}" opacity=".72"><title>${from} → ${to}: ${fields.join(', ')}</title></path>`;
  });
  return [
    `<circle cx="${CENTRE}" cy="${CENTRE}" r="${RADIUS}" fill="none" stroke="#1b2440" stroke-width="14"/>`,
    ...threads,
    ...systems.map((name, index) => node(name, index, seats[index], name === picked)),
  ].join('\n');
}

/** Wide where it leaves the writer, and a point where it reaches the reader. */
function thread(from: Point, to: Point, fields: number): string {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  const [dx, dy] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
  const at = (along: number, aside: number): string =>
    spell([from[0] + dx * along - dy * aside, from[1] + dy * along + dx * aside]);
  const half = 1.2 + fields * 1.3;
  const tip = at(length - NODE_RADIUS - 3, BOW / 5);
  return `M${at(0, half)}Q${at(length / 2, BOW + half / 2)} ${tip}Q${at(length / 2, BOW - half / 2)} ${at(0, -half)}Z`;
}

function node(name: string, index: number, seat: Point, picked: boolean): string {
  const colour = colourOf(index);
  const label = seat[1] < CENTRE ? -NODE_RADIUS - 12 : NODE_RADIUS + 24;
  // Names lean away from the centre, clear of the ring.
  const lean = ((seat[0] - CENTRE) / 5).toFixed(0);
  return `<g class="system${picked ? ' picked' : ''}" data-system="${name}" transform="translate(${spell(seat)})" fill="${colour}" text-anchor="middle" font-size="19" font-weight="600"><circle r="${NODE_RADIUS}" fill="#0a0e1c" stroke="${colour}" stroke-width="3"/><text y="7">${index + 1}</text><text x="${lean}" y="${label}">${name}</text></g>`;
}

function spell([x, y]: Point): string {
  return `${x.toFixed(1)} ${y.toFixed(1)}`;
}
