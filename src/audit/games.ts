import { COLUMNS, perBand } from '../../components/fixed-geometry.ts';
import type { Ruleset } from '../../components/ruleset.ts';
import { BOT_NAMES } from '../bots/bots.ts';
import { installedQuirks } from '../quirks/installed.ts';
import { type Setup, setupFrom } from '../setup/setup.ts';
import { situationFrom } from '../setup/situation.ts';

/** One of the games that the audit watches. */
export interface Game {
  readonly name: string;
  readonly setup: Setup;
  readonly bot: string;
  readonly ticks: number;
}

const SEED_TICKS = 100;
const BOARD_TICKS = 12;

/** A board sets the dials that bring its event about, so that tuning the standard rules cannot lose it. */
function board(name: string, rows: Record<number, string>, rules: Partial<Ruleset>, more = {}): Game {
  const cells = perBand((band) => (rows[band] ?? '').padEnd(COLUMNS, '.'));
  const setup = situationFrom({ cells, rules: { dissolutionWeave: 0, ...rules }, ...more }, name);
  return { name, setup, bot: 'idle', ticks: BOARD_TICKS };
}

/** Rain and torrent on weave, on storms, on rain and on a gaze, with sound, strained and moiré links between. */
function tempest(name: string, quirks: Record<number, string> = {}): Game {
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
    { overchargeTicks: 1, snapGlitch: 2, settleShear: 10, vortexSpends: 0.2, wearShear: 0 },
    { charge: 1, quirks, watchers: [[2, 28]], lens: [5, 40] },
  );
}

/** What a short game from a seed may never come to. */
export function rareEvents(): Game[] {
  const ring = '0'.repeat(COLUMNS);
  return [
    tempest('tempest'),
    board('ring', { 3: ring }, { arcCharge: 0.1 }, { charge: 0.9 }),
    board('unravelling', { 2: '0101', 3: '1010' }, { strainErodes: 0.5, moireMismatch: 2 }),
    board('moiré', { 2: '0404', 3: '4040' }, { snapGlitch: 2, moireMismatch: 2 }),
    board('dissolution', { 2: '00' }, { dissolutionWeave: 8, dissolutionTicks: 3 }),
    board(
      'winter',
      { 2: '00000000' },
      { stillTicks: 2, omenTicks: 1, eyeInterval: 1, multiplyTicks: 2 },
      {
        actions: [[BOARD_TICKS - 3, 'shove', 2, 1]],
      },
    ),
    board(
      'octave',
      { ...perBand(() => '00000000'), 0: '000@00000000', 6: '0' },
      { holdTicks: 2, vortexSpin: 0, voiceLength: 1, voiceCharge: 0.1, arcCharge: 1 },
      { weather: false },
    ),
  ];
}

/** A seed for every bot, a board for every rare event, and every installed quirk in foul weather. */
export function auditGames(): Game[] {
  return [
    ...BOT_NAMES.map((bot) => ({ name: bot, setup: setupFrom({ seed: bot }), bot, ticks: SEED_TICKS })),
    ...rareEvents(),
    ...installedQuirks().map(({ name }) => ({ ...tempest(name, { 1: name }), ticks: 4 })),
  ];
}
