import { describe, expect, test } from 'vitest';
import { EDITION_NUMBERS, EDITIONS } from '../../../src/engine/editions/editions.ts';
import { recordingFrom, recordingOf } from '../../../src/engine/files/recording.ts';
import { replay } from '../../../src/engine/files/replay.ts';
import { advance, beginRun, play } from '../../../src/engine/run/run.ts';
import { setupFrom } from '../../../src/engine/setup/setup.ts';
import { hashOf } from '../../../src/engine/snapshot/snapshot.ts';
import { letPlay } from '../../../src/players/bots/bot.ts';
import { BOT_NAMES, botNamed } from '../../../src/players/bots/bots.ts';
import { board } from '../../support/board.ts';

function game(bot, options, ticks) {
  const run = beginRun(setupFrom(options));
  letPlay(botNamed(bot), run, ticks);
  return run;
}

const verbs = (run) => [...new Set(run.log.map(([, verb]) => verb))].sort();

describe.each(EDITION_NUMBERS)('in edition %i', (edition) => {
  const { turns } = EDITIONS[edition].rules;

  test.each(BOT_NAMES)('%s changes the world only by moves that a player could log', (name) => {
    const run = game(name, { seed: 'hands', edition }, name === 'weaver' ? 7200 : turns ? 40 : 300);
    expect(hashOf(replay(recordingFrom(recordingOf(run))).world)).toBe(hashOf(run.world));
  });

  test('each simple bot keeps to its one idea', () => {
    const seed = { seed: 'idea', edition };
    expect(verbs(game('idle', seed, 300))).toEqual([]);
    expect(verbs(game('shover', seed, 300))).toEqual([turns ? 'turn' : 'shove']);
    expect(verbs(game('parker', seed, 600))).toContain('weave');
    expect(verbs(game('parker', seed, 600))).not.toContain(turns ? 'turn' : 'shove');
    const woven = game('farmer', seed, 600).log.filter(([, verb]) => verb === 'weave');
    expect(new Set(woven.map(([, , band, column]) => `${band},${column}`)).size).toBeLessThanOrEqual(14);
    expect(new Set(woven.map(([, , band]) => band))).toEqual(new Set([6]));
  });

  test.each([
    ['no quirks', { quirks: {} }],
    ['a slick roof', { quirks: { 6: 'slick' } }],
    ['rain that climbs', { quirks: { 3: 'inverted' } }],
    ['the short game', { rules: { voices: false } }],
  ])('weaver wins with %s, and says what it is doing', (_, options) => {
    const run = beginRun(setupFrom({ seed: 'octave', edition, ...options }));
    const bot = botNamed('weaver');
    const aims = new Set();
    while (run.world.Tunnel.outcome === 'playing' && run.world.Tunnel.tick < 7200) {
      letPlay(bot, run, run.world.Tunnel.tick + 1);
      aims.add(bot.aim);
    }
    expect(run.world.Tunnel.outcome).toBe('octave');
    expect([...aims]).toEqual(
      expect.arrayContaining(
        turns
          ? [expect.stringMatching(/^trying to /)]
          : ['weaving a roof', expect.stringMatching(/^weaving band \d$/), 'holding the Octave'],
      ),
    );
  });

  test('weaver starts again if its ending is spoilt', () => {
    const run = beginRun(setupFrom({ seed: 'octave', edition, quirks: {} }));
    const bot = botNamed('weaver');
    while (run.world.Tunnel.held < 5 && run.world.Tunnel.tick < 7200)
      letPlay(bot, run, run.world.Tunnel.tick + 1);
    play(run, turns ? ['turn', 1, 12] : ['shove', 1, 1]);
    advance(run);
    expect(run.world.Tunnel.held).toBe(0);
    letPlay(bot, run, 14_400);
    expect(run.world.Tunnel.outcome).toBe('octave');
  });
});

test.each([
  ['a bare board', {}],
  ['no grip anywhere', { rules: { grips: false }, spin: [0, 0.1, 0, 0.2, 0, 0, 0] }],
  ['rain that climbs everywhere', { rules: { rainClimbs: true } }],
  ['free cloth and whole-ring voices', { rules: { weaveCost: 0, combCost: 0, voiceLength: 48 } }],
  ['shoves that do nothing', { rules: { shoveSpin: 0 }, spin: [0, 1, 0, 0, 0, 0, 0] }],
])('every bot plays on with %s', (_, more) => {
  for (const name of BOT_NAMES) {
    const run = board({}, { thread: 500, weather: true, ...more });
    letPlay(botNamed(name), run, 120);
    expect(run.world.Tunnel.tick).toBe(120);
  }
});
