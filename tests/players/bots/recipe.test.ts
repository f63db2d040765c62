import fc from 'fast-check';
import { expect, test } from 'vitest';
import { letPlay } from '../../../src/players/bots/bot.ts';
import { botNamed } from '../../../src/players/bots/bots.ts';
import { boardOf, NEVER } from '../../../src/players/bots/turner/board.ts';
import { loopOf } from '../../../src/players/bots/turner/loop.ts';
import { USUAL_STYLE } from '../../../src/players/bots/turner/style.ts';
import { thirdBoard } from '../../support/board.ts';

const shape = { bands: 4, columns: 32, torsion: 3 };

/** What `weaver` spends on, in order, and how its game stands after 80 ticks. */
function weave(byBand, more) {
  const run = thirdBoard(byBand, { shape, ...more });
  letPlay(botNamed('weaver'), run, 80);
  return [run.log.flatMap(([, verb]) => (verb === 'turn' ? [] : verb)).join(' '), run.world.Tunnel.outcome];
}

const STAIR = { 0: '....000000000', 1: '....00000000', 2: '....00000000', 3: '....00000000' };

test('with no storm, it makes one of a single cell', () => {
  const [spends, outcome] = weave(STAIR, {
    thread: 15,
    springs: [{ band: 0, column: 15 }],
    offsets: [0, 0, 3, 0],
  });
  expect([spends.match(/weave/g), outcome]).toEqual([['weave'], 'octave']);
});

test('it parks a storm that would run out, and wakes it when the loop is ready', () => {
  const far = { ...STAIR, 1: '....................00000000', 3: '....00000000@' };
  const charges = [[3, 12, 0.15]];
  expect(weave(far, { thread: 5, charges })).toEqual(['lens lens', 'octave']);
});

test('it lengthens a voice to turn a snap round, where a comb would cost more', () => {
  const peaks = { 0: '0000000000', 1: '00000000', 2: '444444444', 3: '00000000@' };
  expect(weave(peaks, { thread: 20, rules: { vortexSpends: 0.01 }, charges: [[3, 8, 0.9]] })).toEqual([
    'weave',
    'octave',
  ]);
});

test('it dams a torrent that would break the hold', () => {
  const closed = { 0: '...........00000000', 1: '....00000000', 2: '....00000000', 3: '00000000@' };
  const more = { thread: 5, springs: [{ band: 2, column: 15 }], charges: [[3, 8, 0.9]] };
  expect(weave(closed, more)).toEqual(['lens', 'octave']);
});

test('the least turning for a loop is what trying every way finds', () => {
  const small = { ...shape, columns: 24 };
  const board = boardOf(
    thirdBoard({}, { shape: small, quirks: { 1: 'heavy', 2: 'retrograde' } }).world,
    USUAL_STYLE,
  );
  const anyLeads = fc.array(fc.uniqueArray(fc.nat(23), { minLength: 1, maxLength: 6 }), {
    minLength: 4,
    maxLength: 4,
  });
  fc.assert(
    fc.property(anyLeads, (leads) => {
      let ways = Array.from({ length: 24 }, (_, turn) => [turn]);
      for (const each of leads)
        ways = ways.flatMap((way) => each.map((lead) => [...way, (way.at(-1) + lead) % 24]));
      const costs = ways
        .filter((way) => way[4] === way[0])
        .map((way) => board.paces.reduce((sum, pace, band) => sum + pace[way[band]], 0));
      const loop = loopOf(board, leads);
      expect(Math.min(loop[0][0], loop[1][0])).toBe(Math.min(NEVER, ...costs));
    }),
    { seed: 1, numRuns: 60 },
  );
});
