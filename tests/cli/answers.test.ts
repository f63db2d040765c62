import '../../src/modes/modes.ts';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { cellAt } from '../../components/geometry.ts';
import { STANDARD_RULES } from '../../components/ruleset.ts';
import { recordingOf } from '../../src/engine/files/recording.ts';
import { transcriptOf } from '../../src/engine/files/replay.ts';
import { advance, beginRun, botNamed, forkRun, letPlay, play, stateOf } from '../../src/index.ts';
import { explainTick, isAtCell, writesIn } from '../../src/study/audit/explain.ts';
import { median, rateInterval } from '../../src/study/statistics.ts';
import { axisFrom, rankingAxis } from '../../src/study/sweep/grid.ts';
import helix from '../situations/helix.json';
import { board } from '../support/board.ts';
import { octave, scratchFile, scratchFolder } from '../support/cli.ts';

const lines = (...args) =>
  octave(...args, '--json')
    .stdout.trim()
    .split('\n')
    .map((line) => JSON.parse(line));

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

  test('leaves out no change of charge, in a Descent with a bot', () => {
    const run = beginRun({ seed: 'explained', descent: true });
    letPlay(botNamed('weaver'), run, 30);
    const earlier = stateOf(forkRun(run));
    advance(run);
    const { world, steps } = explainTick(transcriptOf(recordingOf(run)), 31);
    const charge = structuredClone(earlier.charge);
    for (const { cell, before, after } of writesIn(
      world,
      steps,
      ({ field }) => field.name === 'Cell.charge',
    )) {
      expect(charge[cell[0]][cell[1]]).toBe(before);
      charge[cell[0]][cell[1]] = after;
    }
    expect(charge).toEqual(stateOf(run).charge);
    expect(charge).not.toEqual(earlier.charge);
  });

  test('shows a storm leaving its cell', () => {
    const run = board({ 2: '@' }, { charge: 0.005 });
    advance(run);
    const { world, steps } = explainTick(transcriptOf(recordingOf(run)), 1);
    expect(writesIn(world, steps, (change) => isAtCell(change, cellAt(world, 2, 0)))).toContainEqual({
      system: 'matter',
      field: 'Vortex.cell',
      before: [2, 0],
      after: null,
      cell: [2, 0],
    });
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

  test('cannot resign a game by a slip under letPlay', () => {
    const run = beginRun({ seed: 'slip' });
    const bot = { aim: 'slip', move: (_, hands) => hands(['wave', 2, 5, 1]) };
    expect(() => letPlay(bot, run, 5)).toThrow(expect.objectContaining({ name: 'BadInput' }));
    expect([stateOf(run).outcome, run.log]).toEqual(['playing', []]);
  });
});
