import { type Laid, placed } from '../../../components/band-quirks.ts';
import { perBand, SMALLEST_SHAPE, STANDARD_SHAPE } from '../../../components/geometry.ts';
import { acts } from '../../../components/quirk.ts';
import type { Ruleset } from '../../../components/ruleset.ts';
import { EDITION_NUMBERS, EDITIONS, type Edition, LATEST } from '../../engine/editions/editions.ts';
import { looksLikeRun } from '../../engine/files/format.ts';
import { recordingFrom } from '../../engine/files/recording.ts';
import { transcriptOf } from '../../engine/files/replay.ts';
import { installedQuirks } from '../../engine/quirks/installed.ts';
import { setupFrom } from '../../engine/setup/setup.ts';
import { situationFrom } from '../../modes/puzzle/situation.ts';
import { BOT_NAMES } from '../../players/bots/bots.ts';
import type { Game } from './play.ts';

const SEED_TICKS = 20;
const BOARD_TICKS = 12;
const TEMPEST_TICKS = 30;
/** Long enough for a quirk that acts once a minute. */
export const QUIRK_TICKS = 130;
/** Long enough, as a rule, to fall into the second tunnel. */
const DESCENT_TICKS = 150;

const STANDARD = { shape: STANDARD_SHAPE };

/** A board sets the dials that bring its event about, so that tuning an edition cannot lose it. */
function board(name: string, rows: Record<number, string>, rules: Partial<Ruleset>, more = {}): Game {
  const cells = perBand(STANDARD, (band) => (rows[band] ?? '').padEnd(STANDARD_SHAPE.columns, '.'));
  const setup = situationFrom({ cells, rules: { dissolutionWeave: 0, ...rules }, ...more }, name);
  return { name, setup, ticks: BOARD_TICKS };
}

/** Rain and torrent on weave, on vortices, on rain and on a gaze, with sound, strained and moiré links between. */
function tempest(name: string, more: object): Game {
  return board(
    name,
    {
      0: '||!!....||..!!..|.!.....|...|.......!..|',
      1: '00000000014.@@..@.@.....|...........0',
      2: '00114400000.00',
      3: '||||!!..||',
      4: '0000000000000140',
      6: '||..!!..000',
    },
    { overchargeTicks: 1, snapGlitch: 2, settleShear: 10, vortexSpends: 0.2, wearShear: 0, turnTicks: 3 },
    {
      charge: 1,
      watchers: [[2, 28]],
      lens: [5, 40],
      springs: [
        { band: 3, column: 20, until: 6 },
        { band: 2, column: 45, until: 6 },
      ],
      ...more,
    },
  );
}

/** Each move, on the tempest's band 1. */
function everyMove(edition: Edition): object {
  const actions = [
    [0, 'weave', 1, 24, 3],
    [0, 'weave', 1, 44, 5],
    [0, 'comb', 1, 44, 1],
    [0, 'lens', 1, 20],
    [1, steering(edition), 1, 1],
    ...(EDITIONS[edition].rules.turns
      ? [
          [1, 'turn', 2, -1],
          [2, 'turn', 1, 0],
        ]
      : []),
    [2, 'lens'],
  ];
  return { edition, thread: 100, actions };
}

function steering(edition: Edition): 'turn' | 'shove' {
  return EDITIONS[edition].rules.turns ? 'turn' : 'shove';
}

/** Boards, in every edition, for the events that a short game from a seed may never reach. */
export function rareEvents(): Game[] {
  const ring = '0'.repeat(STANDARD_SHAPE.columns);
  return EDITION_NUMBERS.flatMap((edition) => [
    tempest('tempest', { edition }),
    tempest('moves', everyMove(edition)),
    board(
      'lid',
      { 2: '0000' },
      {},
      { edition, lids: [[2, 1, 5]], springs: [{ band: 0, column: 0, until: 1 }] },
    ),
    board('resignation', {}, {}, { edition, actions: [[1, 'resign']] }),
    board('ring', { 3: ring }, { arcCharge: 0.1 }, { edition, charge: 0.9 }),
    board('unravelling', { 2: '0101', 3: '1010' }, { strainErodes: 0.5, moireMismatch: 2 }, { edition }),
    board('moiré', { 2: '0404', 3: '4040' }, { snapGlitch: 2, moireMismatch: 2 }, { edition }),
    board('dissolution', { 2: '00' }, { dissolutionWeave: 8, dissolutionTicks: 3 }, { edition }),
    board('scraps', { 2: '0000', 4: '0000' }, { dissolutionWeave: 8, dissolutionTicks: 3 }, { edition }),
    board('night', { 2: '00000000' }, { nightfall: 3, nightWear: 0.1 }, { edition }),
    board(
      'winter',
      { 2: '00000000' },
      { stillTicks: 2, omenTicks: 1, eyeInterval: 1, multiplyTicks: 2 },
      { edition, actions: [[BOARD_TICKS - 3, steering(edition), 2, 1]] },
    ),
    board(
      'octave',
      { ...perBand(STANDARD, () => '00000000'), 0: '000@00000000', 6: '0' },
      { holdTicks: 2, vortexSpin: 0, voiceLength: 1, voiceCharge: 0.1, arcCharge: 1 },
      { edition, weather: false, lids: [[3, 2, 5]] },
    ),
  ]);
}

/** A small world with the quirks on its two inner bands, where the first weave lies. */
export function gameWith(...names: string[]): Game & { bot: string } {
  const name = names.join(' and ');
  const shape = { ...SMALLEST_SHAPE, torsion: STANDARD_SHAPE.torsion };
  const quirks = { [shape.bands - 2]: names, [shape.bands - 1]: names };
  const setup = setupFrom({ seed: name, edition: LATEST, shape, quirks, rules: { holdTicks: QUIRK_TICKS } });
  return { name, setup, bot: 'weaver', ticks: QUIRK_TICKS };
}

/** The games for some quirks that act, all on the same bands. */
export function gamesWith(...names: string[]): Game[] {
  const stormy = tempest(names.join(' and '), { quirks: { 1: names }, ...everyMove(LATEST) });
  return [{ ...stormy, ticks: TEMPEST_TICKS }, gameWith(...names)];
}

/** A recorded run, to its last tick; or a situation, with its solution if it has one, for `ticks`. */
export function gameFrom(input: unknown, name: string, ticks = QUIRK_TICKS): Game {
  if (looksLikeRun(input)) {
    const { setup, actions, lastTick } = transcriptOf(recordingFrom(input, name));
    return { name, setup, actions, ticks: lastTick };
  }
  const setup = situationFrom(input, name);
  return { name, setup, actions: setup.board?.puzzle?.solution, ticks };
}

/** It follows the lists of editions, bots and quirks, so a new one of any is audited with no edit here. */
export function auditGames(): Game[] {
  const quirks = installedQuirks();
  const spread = quirks.map(({ name }, index): Laid => [index % STANDARD_SHAPE.bands, name]);
  return [
    ...EDITION_NUMBERS.flatMap((edition) =>
      // `seeker` makes the same kinds of move as `weaver`, at many times the cost.
      BOT_NAMES.filter((bot) => bot !== 'seeker').map((bot) => ({
        name: bot,
        setup: setupFrom({ seed: bot, edition }),
        bot,
        ticks: SEED_TICKS,
      })),
    ),
    {
      name: 'descent',
      setup: setupFrom({ seed: 'descent', edition: 2, descent: true }),
      bot: 'weaver',
      ticks: DESCENT_TICKS,
    },
    ...rareEvents().map((game) => ({ ...game, shown: game.setup.edition === LATEST })),
    { ...tempest('quirks', { quirks: placed(spread), ...everyMove(LATEST) }), shown: true },
    ...quirks.filter(acts).flatMap(({ name }) => gamesWith(name)),
  ];
}
