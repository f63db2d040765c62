import { Option } from 'commander';
import { BadInput } from '../../../components/bad-input.ts';
import type { Edition } from '../../engine/editions/editions.ts';
import { dialNamed, dialNames } from '../../engine/input/dial-text.ts';
import { TICK_LIMIT } from '../../engine/setup/action.ts';
import type { Setup } from '../../engine/setup/setup.ts';
import { type Effect, effectOf, type Figures, figuresOf } from '../../study/sweep/figures.ts';
import type { Played, SweepGame } from '../../study/sweep/game.ts';
import { type Axis, axisFrom, rankingAxis, type Setting, settingsOf } from '../../study/sweep/grid.ts';
import { plotOf } from '../../study/sweep/plot.ts';
import { command } from '../shared/command.ts';
import { assertNotInput, builtFile, STANDARD_STREAM, writeText } from '../shared/files.ts';
import { wholeNumber } from '../shared/flags.ts';
import { loadBot } from '../shared/modules.ts';
import { progress, table } from '../shared/print.ts';
import { type GameFlags, setupsFrom, ticksFrom, withGameFlags, withoutFrom } from '../shared/world-flags.ts';
import { performAll } from '../workers/pool.ts';

interface Flags extends GameFlags {
  readonly steps: string;
  readonly rank?: string | true;
  readonly csv?: boolean;
  readonly svg?: string;
}

const USUAL_TICKS = 3000;
const GAME_LIMIT = 200_000;

export default withGameFlags(
  command('sweep', 'play the same seeds at each value of a dial or two, on every core'),
  'weaver',
  USUAL_TICKS,
)
  .option('--steps <n>', 'values in each range', '5')
  .option('--rank [dials]', 'halve and double every dial, or those listed, and rank them by effect')
  .addOption(new Option('--csv', 'print CSV').conflicts('json'))
  .addOption(new Option('--svg <file>', 'also draw a plot').conflicts('rank'))
  .addHelpText(
    'after',
    '\n--set also takes a range or a list: friction=0.03..0.08, voices=on,off. The seeds are 1..20.',
  )
  .action(async (flags: Flags) => {
    const steps = wholeNumber(flags.steps, '--steps', 2, 1000);
    const axes = (flags.set ?? []).map((text) => axisFrom(text, steps, '--set'));
    const twice = axes.find(({ dial }, index) => axes.findIndex((axis) => axis.dial === dial) < index);
    if (twice) throw new BadInput(`--set names ${twice.dial} twice`);
    const swept = axes.filter(({ values }) => values.length > 1);
    if (swept.length > 2) throw new BadInput('sweep takes a range for one dial or two, and no more');
    if (flags.rank && swept.length > 0)
      throw new BadInput('--rank chooses its own values, so --set takes no range');
    if (!flags.rank && axes.length === 0)
      throw new BadInput('sweep needs a dial and a range, like --set friction=0.03..0.08, or else --rank');

    const set = axes.map(({ dial, values }) => `${dial}=${values[0]}`);
    const setups = setupsFrom({ ...flags, set }, '1..20');
    const ticks = ticksFrom(flags, setups[0], USUAL_TICKS);
    await loadBot(flags.bot);
    const trial: Trial = { flags, setups, ticks };
    await (flags.rank ? rank(trial) : sweep(trial, axes, swept.length > 0 ? swept : axes.slice(0, 1)));
  });

interface Trial {
  readonly flags: Flags;
  readonly setups: readonly Setup[];
  readonly ticks: number;
}

/** Each setting's games, seed by seed. */
async function playAll({ flags, setups, ticks }: Trial, settings: readonly Setting[]): Promise<Played[][]> {
  const count = settings.length * setups.length;
  if (count > GAME_LIMIT)
    throw new BadInput(`that is ${count} games, and a sweep plays at most ${GAME_LIMIT}`);
  const games = settings.flatMap((setting) =>
    setups.map(
      (setup) =>
        ({
          setup: { ...setup, rules: { ...setup.rules, ...setting } },
          bot: flags.bot,
          without: withoutFrom(flags),
          ticks,
        }) as SweepGame,
    ),
  );
  const worker = builtFile('sweep-worker.js');
  const played = await performAll<Played>(worker, games, (done) => progress('games', done, count), flags);
  return settings.map((_, index) => played.slice(index * setups.length, (index + 1) * setups.length));
}

function captionOf({ flags, setups, ticks }: Trial): string {
  const worlds = setups.length === 1 ? 'one world' : `the same ${setups.length} seeds`;
  const without = flags.without === undefined ? '' : ` without ${withoutFrom(flags).join(', ')}`;
  return `${flags.bot}${without} on ${worlds}, edition ${setups[0].edition}${ticks < TICK_LIMIT ? `, for up to ${ticks} ticks` : ''}`;
}

const percent = (share: number): string => `${Math.round(100 * share)}%`;

async function sweep(trial: Trial, axes: readonly Axis[], plotted: readonly Axis[]): Promise<void> {
  const { svg } = trial.flags;
  if (svg !== undefined) assertNotInput(svg);
  const settings = settingsOf(axes);
  const rows = (await playAll(trial, settings)).map((games, index) => figuresOf(settings[index], games));
  const head = [
    ...axes.map(({ dial }) => dial),
    'wins',
    'rate',
    '95%',
    'ticks to win',
    'in lulls',
    'longest lull',
  ];
  const line = (row: Figures): (string | number)[] => [
    ...Object.values(row.set).map(String),
    `${row.wins}/${row.games}`,
    percent(row.winRate),
    `${percent(row.low)}–${percent(row.high)}`,
    row.winTicks ?? '-',
    percent(row.lullShare),
    row.longestLull,
  ];
  if (svg !== STANDARD_STREAM) show(trial, rows, [head, ...rows.map(line)], 'Ticks and lulls are medians.');
  if (svg !== undefined) writeText(svg, plotOf(plotted, rows, captionOf(trial)));
}

async function rank(trial: Trial): Promise<void> {
  const { flags, setups, ticks } = trial;
  const dials =
    typeof flags.rank === 'string'
      ? flags.rank.split(',').map((name) => dialNamed(name, '--rank'))
      : dialNames();
  const axes = dials.map((dial) => rankingAxis(dial, setups[0].rules));
  const played = await playAll(
    trial,
    axes.flatMap((axis) => settingsOf([axis])),
  );
  const limit =
    ticks < TICK_LIMIT ? ticks : played.flat().reduce((most, game) => Math.max(most, game.ticks), 0);
  const effects = axes
    .map((axis, index) => effectOf(axis, played.slice(2 * index, 2 * index + 2), limit))
    .sort((a, b) => Math.abs(b.effect) - Math.abs(a.effect));
  const line = ({ dial, from, to, games, winsFrom, winsTo, effect, error }: Effect): string[] => [
    dial,
    `${from} → ${to}`,
    `${winsFrom} → ${winsTo} of ${games}`,
    `${effect > 0 ? '+' : ''}${Math.round(effect)}${error === null ? '' : ` ± ${Math.round(error)}`}`,
  ];
  const note = `The last column is a mean and its standard error; a game that is not won counts as ${limit}.`;
  show(trial, effects, [['dial', 'turned', 'wins', 'ticks to win'], ...effects.map(line)], note);
}

function show(
  trial: Trial,
  figures: readonly object[],
  forPeople: (string | number)[][],
  note: string,
): void {
  const rows = figures.map((row) => ({ ...row, edition: trial.setups[0].edition }));
  if (trial.flags.json) for (const row of rows) console.log(JSON.stringify(row));
  else console.log(trial.flags.csv ? csvOf(rows) : `${table(forPeople)}\n\n${captionOf(trial)}. ${note}`);
}

/** Names of dials and numbers, which need no quotes. Each dial that was set has a column. */
function csvOf(rows: readonly { set?: Setting; edition: Edition }[]): string {
  const flat = rows.map(({ set, ...figures }) => ({ ...set, ...figures }));
  return [Object.keys(flat[0]), ...flat.map(Object.values)].map((cells) => cells.join(',')).join('\n');
}
