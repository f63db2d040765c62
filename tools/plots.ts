// npm run plots: draws the history of an unattended world and of a win, into docs/plots/.
import '../src/modes/modes.ts';
import { mkdirSync, writeFileSync } from 'node:fs';
import { voicesOf } from '../components/chain.ts';
import type { World } from '../components/world.ts';
import { censusOf } from '../src/engine/run/census.ts';
import { beginRun, isOver } from '../src/engine/run/run.ts';
import { setupFrom } from '../src/engine/setup/setup.ts';
import { letPlay } from '../src/players/bots/bot.ts';
import { botNamed } from '../src/players/bots/bots.ts';
import { GAMES, type Game } from '../src/study/gates/games.ts';

const SEED = 'octave';
const WIDTH = 760;
const LEFT = 130;
const RIGHT = 50;
const TOP = 44;
const STRIP = 52;
const GAP = 12;
const FOOT = 24;
const MARKS = 5;

const SERIES = {
  rain: { colour: '#6cb6ff', read: (world) => censusOf(world).rain },
  weave: { colour: '#f0c060', read: (world) => censusOf(world).weave },
  storms: { colour: '#ff6fb0', read: (world) => censusOf(world).vortices },
  'frozen cells': { colour: '#b8f0f0', read: (world) => censusOf(world).frozen },
  thread: { colour: '#ffffff', read: (world) => world.Tunnel.thread },
  voices: { colour: '#70e090', read: voicesOf },
} satisfies Record<string, { colour: string; read(world: World): number }>;

type SeriesName = keyof typeof SERIES;

/** One row of readings for each tick. */
function history({ bot, ticks }: Game, names: readonly SeriesName[]): number[][] {
  const run = beginRun(setupFrom({ seed: SEED }));
  const player = botNamed(bot);
  const rows: number[][] = [];
  while (!isOver(run) && rows.length < ticks) {
    letPlay(player, run, rows.length + 1);
    rows.push(names.map((name) => SERIES[name].read(run.world)));
  }
  return rows;
}

/** A filled line from zero to its own peak, which is written at its right. */
function strip(name: SeriesName, values: readonly number[], top: number): string {
  const peak = Math.max(...values);
  const floor = top + STRIP;
  const points = values.map((value, tick) => {
    const x = LEFT + ((WIDTH - LEFT - RIGHT) * tick) / (values.length - 1);
    return `${x.toFixed(1)},${Math.round(floor - (STRIP * value) / (peak || 1))}`;
  });
  const { colour } = SERIES[name];
  return `<polygon points="${LEFT},${floor} ${points.join(' ')} ${WIDTH - RIGHT},${floor}" fill="${colour}" fill-opacity=".3" stroke="${colour}" stroke-linejoin="round"/>
<text x="16" y="${floor - STRIP / 2 + 4}" fill="${colour}">${name}</text>
<text x="${WIDTH - RIGHT + 8}" y="${top + 10}">${Number(peak.toFixed(2))}</text>
<text x="${WIDTH - RIGHT + 8}" y="${floor}">0</text>`;
}

function plot(file: string, title: string, game: Game, names: readonly SeriesName[]): void {
  const rows = history(game, names);
  const height = TOP + names.length * (STRIP + GAP) + FOOT;
  const strips = names.map((name, index) =>
    strip(
      name,
      rows.map((row) => row[index]),
      TOP + index * (STRIP + GAP),
    ),
  );
  const marks = Array.from({ length: MARKS + 1 }, (_, mark) => {
    const x = LEFT + ((WIDTH - LEFT - RIGHT) * mark) / MARKS;
    return `<text x="${x}" y="${height - 16}" text-anchor="middle">${Math.round((rows.length * mark) / MARKS)}</text>`;
  });
  writeFileSync(
    `docs/plots/${file}.svg`,
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" font-family="monospace" font-size="12" fill="#a0a4b0">
<title>${title}</title>
<rect width="${WIDTH}" height="${height}" fill="#0c0d14"/>
<text x="16" y="24" font-size="14" fill="#fff">${title}</text>
<text x="16" y="${height - 16}">tick</text>
${[...strips, ...marks].join('\n')}
</svg>
`,
  );
  console.log(`Wrote docs/plots/${file}.svg`);
}

mkdirSync('docs/plots', { recursive: true });
plot('unattended', `Seed “${SEED}”, left alone`, GAMES.unattended, [
  'rain',
  'weave',
  'storms',
  'frozen cells',
]);
plot('win', `Seed “${SEED}”, played by weaver`, GAMES.weaving, [
  'rain',
  'weave',
  'storms',
  'thread',
  'voices',
]);
