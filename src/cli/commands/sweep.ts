import { Option } from 'commander';
import { BadInput } from '../../../components/bad-input.ts';
import type { Edition } from '../../engine/editions/editions.ts';
import { dialNamed, dialNames } from '../../engine/input/dial-text.ts';
import { TICK_LIMIT } from '../../engine/setup/action.ts';
import type { Setup } from '../../engine/setup/setup.ts';
import { changeBetween, type Effect, effectOf, type Figures, figuresOf } from '../../study/sweep/figures.ts';
import type { Played, SweepGame } from '../../study/sweep/game.ts';
import { type Axis, axisFrom, rankingAxis, type Setting, settingsOf } from '../../study/sweep/grid.ts';
import { plotOf } from '../../study/sweep/plot.ts';
import { command } from '../shared/command.ts';
import { assertNotInput, STANDARD_STREAM, writeText } from '../shared/files.ts';
import { wholeNumber } from '../shared/flags.ts';
import { loadBot } from '../shared/modules.ts';
import { progress, table } from '../shared/print.ts';
import { type GameFlags, setupsFrom, ticksFrom, withGameFlags, withoutFrom } from '../shared/world-flags.ts';
import { performAll } from '../workers/pool.ts';

interface Flags extends GameFlags {
  readonly bots?: string;
  readonly steps: string;
  readonly rank?: string | true;
  readonly csv?: boolean;
  readonly svg?: string;
}

const USUAL_TICKS = 3000;
const GAME_LIMIT = 200_000;

export default withGameFlags(
  command('sweep', 'play the same seeds at each value of a dial or two, or with several bots, on every core'),
  'weaver',
  USUAL_TICKS,
)
  .addOption(new Option('--bots <list>', 'several, to compare: weaver,climber,./mine.ts').conflicts('bot'))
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
    if (!flags.rank && axes.length === 0 && flags.bots === undefined)
      throw new BadInput(
        'sweep needs a dial and a range, like --set friction=0.03..0.08, or else --bots or --rank',
      );
    if (flags.svg !== undefined && axes.length === 0)
      throw new BadInput('--svg needs a dial to plot, from --set');

    const set = axes.map(({ dial, values }) => `${dial}=${values[0]}`);
    const setups = setupsFrom({ ...flags, set }, '1..20');
    const ticks = ticksFrom(flags, setups[0], USUAL_TICKS);
    const bots = [...new Set(flags.bots?.split(',').map((name) => name.trim()) ?? [flags.bot])];
    for (const bot of bots) await loadBot(bot);
    const trial: Trial = { flags, bots, setups, ticks };
    await (flags.rank ? rank(trial) : sweep(trial, axes, swept.length > 0 ? swept : axes.slice(0, 1)));
  });

interface Trial {
  readonly flags: Flags;
  readonly bots: readonly string[];
  readonly setups: readonly Setup[];
  readonly ticks: number;
}

/** For each bot, each setting's games, seed by seed. */
async function playAll(
  { flags, bots, setups, ticks }: Trial,
  settings: readonly Setting[],
): Promise<Played[][][]> {
  const each = settings.length * setups.length;
  const count = bots.length * each;
  if (count > GAME_LIMIT)
    throw new BadInput(`that is ${count} games, and a sweep plays at most ${GAME_LIMIT}`);
  const without = withoutFrom(flags);
  const worlds = settings.flatMap((setting) =>
    setups.map((setup) => ({ ...setup, rules: { ...setup.rules, ...setting } })),
  );
  const byBot: Played[][][] = [];
  for (const bot of bots) {
    const played = await performAll(
      'sweep',
      worlds.map((setup) => ({ setup, bot, without, ticks }) as SweepGame),
      (done) => progress('games', byBot.length * each + done, count),
      { ...flags, bot },
    );
    byBot.push(settings.map((_, index) => played.slice(index * setups.length, (index + 1) * setups.length)));
  }
  return byBot;
}

/** What a game that is not won counts as. A Descent has no limit, so there it is the longest game. */
function limitOf({ ticks }: Trial, played: readonly Played[][][]): number {
  return ticks < TICK_LIMIT ? ticks : played.flat(2).reduce((most, game) => Math.max(most, game.ticks), 0);
}

function captionOf({ flags, bots, setups, ticks }: Trial): string {
  const worlds = setups.length === 1 ? 'one world' : `the same ${setups.length} seeds`;
  const without = flags.without === undefined ? '' : ` without ${withoutFrom(flags).join(', ')}`;
  return `${bots.join(', ')}${without} on ${worlds}, edition ${setups[0].edition}${ticks < TICK_LIMIT ? `, for up to ${ticks} ticks` : ''}`;
}

const percent = (share: number): string => `${Math.round(100 * share)}%`;

function spellMean(mean: number, error?: number | null): string {
  return `${mean > 0 ? '+' : ''}${Math.round(mean)}${typeof error === 'number' ? ` ± ${Math.round(error)}` : ''}`;
}

async function sweep(trial: Trial, axes: readonly Axis[], plotted: readonly Axis[]): Promise<void> {
  const { flags, bots } = trial;
  const { svg } = flags;
  if (svg !== undefined) assertNotInput(svg);
  const settings = settingsOf(axes);
  const played = await playAll(trial, settings);
  const [limit, compares] = [limitOf(trial, played), bots.length > 1];
  const rows = settings.flatMap((setting, index) =>
    bots.map((bot, place): Figures => {
      const [behind, behindError] = changeBetween(played[0][index], played[place][index], limit);
      return { ...figuresOf(setting, bot, played[place][index]), ...(compares && { behind, behindError }) };
    }),
  );
  const head = [
    ...axes.map(({ dial }) => dial),
    ...(compares ? ['bot'] : []),
    ...['wins', 'rate', '95%', 'ticks to win', 'in lulls', 'longest lull'],
    ...(compares ? [`behind ${bots[0]}`] : []),
  ];
  function line(row: Figures): string[] {
    const spread = (
      name: 'winTicks' | 'lullShare' | 'longestLull',
      spell: (value: number) => string | number,
    ): string => {
      const [middle, low, high] = [row[name], row[`${name}Low`], row[`${name}High`]].map((value) =>
        spell(value ?? 0),
      );
      return row[name] === null ? '-' : `${middle} (${low}–${high})`;
    };
    return [
      ...Object.values(row.set).map(String),
      ...(compares ? [row.bot] : []),
      `${row.wins}/${row.games}`,
      percent(row.winRate),
      `${percent(row.low)}–${percent(row.high)}`,
      spread('winTicks', Math.round),
      spread('lullShare', percent),
      spread('longestLull', Math.round),
      ...(compares && row.bot !== bots[0] ? [spellMean(row.behind ?? 0, row.behindError)] : []),
    ];
  }
  const note = `Ticks and lulls are medians, with the middle half of the games.${compares ? ` ${meanNote(limit)}` : ''}`;
  if (svg !== STANDARD_STREAM) show(trial, rows, [head, ...rows.map(line)], note);
  if (svg !== undefined) writeText(svg, plotOf(plotted, rows, captionOf(trial)));
}

function meanNote(limit: number): string {
  return `The last column is a mean of ticks, and its standard error; a game that is not won counts as ${limit}.`;
}

async function rank(trial: Trial): Promise<void> {
  const { flags, bots, setups } = trial;
  const dials =
    typeof flags.rank === 'string'
      ? flags.rank.split(',').map((name) => dialNamed(name, '--rank'))
      : dialNames();
  const axes = dials.map((dial) => rankingAxis(dial, setups[0].rules));
  const played = await playAll(
    trial,
    axes.flatMap((axis) => settingsOf([axis])),
  );
  const limit = limitOf(trial, played);
  const effects = bots.flatMap((bot, place) =>
    axes
      .map((axis, index) => ({
        ...effectOf(axis, played[place].slice(2 * index, 2 * index + 2), limit),
        bot,
      }))
      .sort((a, b) => Math.abs(b.effect) - Math.abs(a.effect)),
  );
  const line = ({
    dial,
    from,
    to,
    games,
    winsFrom,
    winsTo,
    effect,
    error,
    bot,
  }: Effect & { bot: string }): string[] => [
    bot,
    dial,
    `${from} → ${to}`,
    `${winsFrom} → ${winsTo} of ${games}`,
    spellMean(effect, error),
  ];
  show(
    trial,
    effects,
    [['bot', 'dial', 'turned', 'wins', 'ticks to win'], ...effects.map(line)],
    meanNote(limit),
  );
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

/** Each dial that was set has a column. Only a bot's path can need quotes. */
function csvOf(rows: readonly { set?: Setting; edition: Edition }[]): string {
  const flat = rows.map(({ set, ...figures }) => ({ ...set, ...figures }));
  const quote = (cell: unknown): unknown =>
    /[",\n]/.test(String(cell)) ? `"${String(cell).replaceAll('"', '""')}"` : cell;
  return [Object.keys(flat[0]), ...flat.map(Object.values)]
    .map((cells) => cells.map(quote).join(','))
    .join('\n');
}
