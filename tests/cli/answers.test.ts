import '../../src/modes/modes.ts';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { STANDARD_RULES } from '../../components/ruleset.ts';
import { recordingOf } from '../../src/engine/files/recording.ts';
import {
  advance,
  beginRun,
  botNamed,
  forkRun,
  installQuirk,
  letPlay,
  play,
  stateOf,
} from '../../src/index.ts';
import { answers, eachWrite } from '../../src/study/audit/explain.ts';
import { whyOf } from '../../src/study/audit/why.ts';
import { median, rateInterval } from '../../src/study/statistics.ts';
import { axisFrom, rankingAxis } from '../../src/study/sweep/grid.ts';
import helix from '../situations/helix.json';
import { board, thirdBoard } from '../support/board.ts';
import { octave, scratchFile, scratchFolder } from '../support/cli.ts';

const lines = (...args) =>
  octave(...args, '--json')
    .stdout.trim()
    .split('\n')
    .map((line) => JSON.parse(line));

const gameOf = ({ setup, log, world }) => ({ name: 'run', setup, actions: log, ticks: world.Tunnel.tick });

function writesOf(run, from, question) {
  const writes = [];
  eachWrite(gameOf(run), from, (write) => answers(write, question) && writes.push(write));
  return writes;
}

describe('explain', () => {
  test('gives each write to a cell, by system and then by move', () => {
    const run = board({ 2: '01' }, { thread: 5 });
    advance(run, 2);
    play(run, ['comb', 2, 1, -1]);
    advance(run, 3);
    const writes = lines(
      'explain',
      scratchFile('run.json', recordingOf(run)),
      '--tick',
      '2',
      '--cell',
      '2,1',
    );
    expect(writes.filter(({ field }) => field !== 'Cell.still')).toMatchObject([
      {
        system: 'conduction',
        field: 'Cell.charge',
        before: expect.closeTo(0.39),
        after: expect.closeTo(0.38),
      },
      { system: 'comb', field: 'Cell.alignment', before: 1, after: 0 },
    ]);
  });

  test('leaves out no change of charge over a range of ticks, in a Descent with a bot', () => {
    const run = beginRun({ seed: 'explained', edition: 2, descent: true });
    letPlay(botNamed('weaver'), run, 30);
    const earlier = stateOf(forkRun(run));
    advance(run, 5);
    const charge = structuredClone(earlier.charge);
    for (const { cell, before, after } of writesOf(run, 31, { field: 'Cell.charge' })) {
      expect(charge[cell[0]][cell[1]]).toBe(before);
      charge[cell[0]][cell[1]] = after;
    }
    expect(charge).toEqual(stateOf(run).charge);
    expect(charge).not.toEqual(earlier.charge);
  });

  test('shows a storm leaving its cell', () => {
    const run = board({ 2: '@' }, { charge: 0.005 });
    advance(run);
    expect(writesOf(run, 1, { cell: [2, 0] })).toContainEqual({
      tick: 1,
      system: 'matter',
      field: 'Vortex.cell',
      before: [2, 0],
      after: null,
      cell: [2, 0],
    });
  });
});

describe('explain --why', () => {
  const why = (run, question) => whyOf(gameOf(run), (write) => answers(write, question));
  const outline = (causes) => causes.map(({ system, cell, band }) => `${system} ${cell ?? band}`);
  const raining = (more = {}) => {
    const springs = [
      { band: 0, column: 2, from: 0, until: 1 },
      { band: 0, column: 30, from: 0, until: 9 },
    ];
    return thirdBoard({ 3: '0000' }, { springs, ...more });
  };

  test('follows charge along weave and up a fall, to the drop that brought it and no other', () => {
    const run = raining();
    advance(run, 4);
    const file = scratchFile('run.json', recordingOf(run));
    const causes = lines('explain', file, '--cell', '3,3', '--why');
    expect(outline(causes)).toEqual([
      'crystallization 3,3',
      'matter 3,2',
      'matter 2,2',
      'matter 1,2',
      'matter 0,2',
    ]);
    expect(causes.at(-1)).toMatchObject({ origin: 'drop', tick: 1 });
    expect(lines('explain', file, '--tick', '1..4', '--cell', '1,2', '--field', 'Cell.phase')).toMatchObject([
      { tick: 2, after: 1 },
      { tick: 3, after: 0 },
    ]);
  });

  test('follows a snap back to the weave that made its run the longer, past a later move elsewhere', () => {
    const run = board({ 2: '0' }, { thread: 50, rules: { snapGlitch: 4 } });
    play(run, ['weave', 2, 1, 4]);
    advance(run);
    play(run, ['weave', 5, 20, 0]);
    advance(run, 6);
    const causes = why(run, { field: 'Cell.alignment', system: 'glitch' });
    expect(causes.at(-1)).toMatchObject({ origin: 'move', move: ['weave', 2, 1, 4], tick: 0 });
  });

  test('tells two turns of one band apart', () => {
    const run = thirdBoard({});
    play(run, ['turn', 2, 3]);
    advance(run);
    play(run, ['turn', 2, -2]);
    advance(run);
    expect(why(run, { band: 2 }).at(-1).move).toEqual(['turn', 2, 3]);
    advance(run, 60);
    expect(why(run, { band: 2 }).at(-1).move).toEqual(['turn', 2, -2]);
  });

  test('goes through a quirk’s reaction and its own field', () => {
    installQuirk({
      name: 'gauge',
      law: 'It pays for rain a tick later.',
      glyph: '?',
      fields: { owed: { per: 'band' } },
      onNews: { fed: (_world, _cell, { fields }) => fields.owed[3]++ },
      system: { after: 'spin', run: ({ Tunnel }, { fields }) => (Tunnel.thread += fields.owed[3]) },
    });
    const run = raining({ quirks: { 3: 'gauge' } });
    advance(run, 5);
    const causes = why(run, { field: 'Tunnel.thread' });
    expect(outline(causes).slice(1, 3)).toEqual(['gauge 3', expect.stringMatching(/ 3,2$/)]);
    expect(causes.at(-1)).toMatchObject({ origin: 'drop', cell: [0, 2] });
  });

  test('blames no move for what the board would have done anyway', () => {
    const run = board({ 2: '@' }, { thread: 9, charge: 0.5 });
    play(run, ['weave', 5, 20, 0]);
    advance(run);
    expect(why(run, { cell: [2, 0] })).toMatchObject([{ field: 'Cell.charge', origin: 'start' }]);
  });
});

describe('sweep', () => {
  const shortGame = () => ['--situation', scratchFile('helix.json', { ...helix, rules: { voices: false } })];

  test('plays the games that sim does, on the same seeds at each value', () => {
    const flags = [
      '--edition',
      '2',
      '--shape',
      '4x24',
      '--seeds',
      '1..3',
      '--bot',
      'shover',
      '--ticks',
      '80',
    ];
    const rows = lines('sweep', ...flags, '--set', 'dissolutionWeave=0..96', '--steps', '2');
    const states = lines('sim', ...flags, '--set', 'dissolutionWeave=96');
    expect(rows).toMatchObject([
      { set: { dissolutionWeave: 0 }, games: 3, wins: 0, dissolved: 0, ticks: 80, lullShare: 1 },
      {
        set: { dissolutionWeave: 96 },
        games: 3,
        dissolved: 3,
        ticks: median(states.map(({ tick }) => tick)),
      },
    ]);
  });

  test('crosses two dials, as CSV and as a plot', () => {
    const svg = join(scratchFolder(), 'plot.svg');
    const flags = [
      '--bot',
      'idle',
      '--ticks',
      '6',
      '--set',
      'holdTicks=3,9',
      '--set',
      'wear=0,0.01',
      '--csv',
      '--svg',
      svg,
    ];
    const rows = octave('sweep', ...shortGame(), ...flags)
      .stdout.trim()
      .split('\n');
    expect(rows.map((row) => row.split(',').slice(0, 4).join())).toEqual([
      'holdTicks,wear,games,wins',
      '3,0,1,1',
      '3,0.01,1,1',
      '9,0,1,0',
      '9,0.01,1,0',
    ]);
    expect(readFileSync(svg, 'utf8').match(/<polyline/g)).toHaveLength(6);
  });

  test('compares bots on the same seeds, and gives each figure’s spread', () => {
    const flags = ['--edition', '2', '--shape', '4x24', '--seeds', '1..5', '--ticks', '300'];
    const ticks = lines('sim', ...flags, '--bot', 'shover')
      .map(({ tick }) => tick)
      .sort((a, b) => a - b);
    const [shover, idle] = lines('sweep', ...flags, '--bots', 'shover,idle');
    expect(shover).toMatchObject({ bot: 'shover', ticksLow: ticks[1], ticks: ticks[2], ticksHigh: ticks[3] });
    expect(ticks[1]).toBeLessThan(ticks[3]);
    expect(idle).toMatchObject({ bot: 'idle', winTicksLow: null });

    const quitter = scratchFile('bot.js', 'export default { aim: "", move: (_, play) => play(["resign"]) }');
    expect(
      lines('sweep', ...shortGame(), '--ticks', '50', '--set', 'holdTicks=4', '--bots', `idle,${quitter}`),
    ).toMatchObject([
      { wins: 1, ticks: 4, behind: 0 },
      { wins: 0, behind: 46 },
    ]);
  });

  test('ranks dials by their effect', () => {
    const flags = ['--bot', 'idle', '--set', 'holdTicks=4', '--rank', 'lensCost,holdTicks'];
    expect(lines('sweep', ...shortGame(), ...flags)).toMatchObject([
      { dial: 'holdTicks', from: 2, to: 8, effect: 6 },
      { dial: 'lensCost', effect: 0 },
    ]);
  });

  test('takes values that read as they would be typed', () => {
    expect(axisFrom('friction=0.03..0.08', 6, '').values).toEqual([0.03, 0.04, 0.05, 0.06, 0.07, 0.08]);
    expect(axisFrom('ArcLength=4..6', 9, '').values).toEqual([4, 5, 6]);
    expect(axisFrom('voices=off..on', 9, '').values).toEqual([false, true]);
    expect(rankingAxis('conductiveFlow', STANDARD_RULES).values).toEqual([0.15, 0.5]);
  });

  test('gives Wilson’s interval', () => {
    expect(rateInterval(8, 10)).toEqual([expect.closeTo(0.4902, 3), expect.closeTo(0.9433, 3)]);
    expect(rateInterval(0, 20)).toEqual([0, expect.closeTo(0.1611, 3)]);
  });
});

describe('a bot from outside', () => {
  const shoving = (move) =>
    scratchFile(
      'bot.js',
      `import { shear } from 'octave-game';
      export default () => ({ aim: 'shove', move(world, hands) { if (shear(world, 2) === 0) hands(${move}); } });`,
    );
  const still = ['--edition', '2', '--quirks', 'none', '--set', 'openingSpin=0', '--ticks', '1'];

  test('plays from a file in any folder', () => {
    expect(lines('sim', '--bot', shoving('["shove", 2, 1]'), ...still)[0].spin[2]).toBeGreaterThan(0.3);
  });

  test('has a malformed move refused, in a worker too', () => {
    const bot = shoving('["shove", 60, 1]');
    expect(octave('sweep', '--bot', bot, '--seeds', '1', ...still)).toMatchObject({
      status: 2,
      stderr: `octave-game: ${bot}: "1" must be <=6, not 60 (the band)\n`,
    });
  });

  test('is named by its own file when it throws, among several', () => {
    const bots = [shoving('["shove", 2, 1]'), shoving('slip')];
    const { stderr } = octave('sweep', '--bots', String(bots), '--seeds', '1', ...still);
    expect(stderr).toContain(`${bots[1]}: failed at line 2`);
  });

  test('cannot resign a game by a slip under letPlay', () => {
    const run = beginRun({ seed: 'slip' });
    const bot = { aim: 'slip', move: (_, hands) => hands(['wave', 2, 5, 1]) };
    expect(() => letPlay(bot, run, 5)).toThrow(expect.objectContaining({ name: 'BadInput' }));
    expect([stateOf(run).outcome, run.log]).toEqual(['playing', []]);
  });
});
