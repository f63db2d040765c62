import '../../../src/modes/modes.ts';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { recordingFrom, recordingOf, resume } from '../../../src/engine/files/recording.ts';
import { replay } from '../../../src/engine/files/replay.ts';
import { advance, beginRun, forkRun, play } from '../../../src/engine/run/run.ts';
import { stateOf } from '../../../src/engine/run/state.ts';
import { setupFrom } from '../../../src/engine/setup/setup.ts';
import { IDEAS } from '../../../src/modes/descent/ideas.ts';
import { legsOf, parRunOf } from '../../../src/modes/descent/result.ts';
import { PROVEN, THIRD_DESCENT } from '../../../src/modes/descent/third.ts';
import { prospectOf } from '../../../src/modes/descent/tunnels.ts';
import { play as guardedPlay } from '../../../src/players/guarded.ts';
import { setupOfDeal, winsByIdea } from '../../../src/study/vouch.ts';
import { BLANKS, playPar } from '../../support/descent.ts';

const begin = (seed, descent = {}) => beginRun(setupFrom({ seed, descent }));
const lightOf = (run) => stateOf(run).descent.light;

test('every stored tunnel is won at its par by way of its idea, and every idea has some', () => {
  expect(PROVEN.filter((deal) => !winsByIdea(deal, deal.par))).toEqual([]);
  expect(new Set(PROVEN.map(({ idea }) => idea))).toEqual(new Set(Object.keys(IDEAS)));
  const [{ par, ...deal }] = PROVEN;
  expect(winsByIdea(deal, { ...par, log: [] })).toBe(false);
});

test('the stored tunnels are those that were released, byte for byte, since saved runs are dealt from them', () => {
  expect(createHash('sha256').update(readFileSync('src/modes/descent/third.json')).digest('hex')).toBe(
    '90b968736542a97c04476f6642d676e6bf7d0d9c168fe4705d3124b24ef8eccf',
  );
});

test('any seed gives one tunnel and then four pairs, with no idea twice, down to eleven bands', () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[a-z0-9]{1,12}$/), (seed) => {
      const setup = setupFrom({ seed, descent: true });
      const offered = THIRD_DESCENT.shapes.map((_, depth) => THIRD_DESCENT.tunnelsAt(setup, depth));
      expect(offered.map(({ length }) => length)).toEqual([1, 2, 2, 2, 2]);
      expect(new Set(offered.flat().map(({ traits }) => traits[0].name)).size).toBe(9);
    }),
    { seed: 1, numRuns: 300 },
  );
  expect(THIRD_DESCENT.shapes.at(-1).bands).toBe(11);
});

test.each([0, 1])('by way %i, each tunnel plays as it was proven, however late it is entered', (way) => {
  const run = beginRun(setupFrom({ seed: 'late', ...BLANKS }));
  playPar(run);
  for (let fall = 0; fall < 4; fall++) {
    play(run, ['pick', 0, 0, way]);
    playPar(run);
  }
  expect(stateOf(run).outcome).toBe('octave');
  expect(legsOf(run).map(({ ticks }) => ticks)).toEqual(legsOf(run).map(({ tunnel }) => tunnel.par.ticks));
  expect(stateOf(parRunOf(run, 4)).cells).toEqual(stateOf(run).cells);
  expect(stateOf(replay(recordingOf(run)))).toEqual(stateOf(run));
});

test('a fountain has its spring in every band of every stored tunnel', () => {
  const dry = PROVEN.flatMap((deal) => {
    const setup = setupOfDeal(deal);
    return Array.from({ length: setup.shape.bands }, (_, band) => band).filter((band) => {
      const { springs } = stateOf(beginRun({ ...setup, quirks: { ...setup.quirks, [band]: 'fountain' } }));
      return !springs.some((spring) => spring.band === band && spring.until === 999);
    });
  });
  expect(dry).toEqual([]);
});

test('a tunnel gives light by its par, in three strengths', () => {
  const { ticks } = legsOf(begin('lamp'))[0].tunnel.par;
  const lights = ['gentle', undefined, 'harsh'].map((light) => lightOf(begin('lamp', { light })));
  expect(lights).toEqual([100 + 3 * ticks, 40 + 1.15 * ticks, ticks].map(Math.round));
});

test('light that is left carries down, thread adds to it up to a limit, and a save keeps both', () => {
  const cleared = playPar(begin('lamp'));
  const given = prospectOf(cleared).ways[1].light;
  const kindled = [0, 11, 5000].map((thread) => {
    const run = forkRun(cleared);
    run.world.Tunnel.thread = thread;
    play(run, ['pick', 0, 0, 1]);
    const saved = resume(recordingFrom(JSON.parse(JSON.stringify(recordingOf(run)))));
    for (const each of [run, saved]) advance(each, 40);
    expect(stateOf(saved)).toEqual(stateOf(run));
    return lightOf(run) + 40 - given - lightOf(cleared);
  });
  expect(kindled).toEqual([0, 2, 20]);
});

test('a tunnel is lost soon after its light, and not before', () => {
  const run = begin('lamp', { light: 'harsh' });
  advance(run, lightOf(run));
  expect([stateOf(run).outcome, lightOf(run)]).toEqual(['playing', 0]);
  advance(run, 30);
  expect(stateOf(run).outcome).toBe('dissolved');
});

test('a pick that names no way takes the first, and there is no third', () => {
  const run = playPar(begin('lamp'));
  expect(() => guardedPlay(run, ['pick', 0, 0, 2])).toThrow(/way/);
  const { ways } = stateOf(run).descent;
  guardedPlay(run, ['pick', 0, 0]);
  expect(legsOf(run)[1].tunnel.traits[0].name).toBe(ways[0].traits[0]);
});

test('no pick changes the deal of a proven tunnel', () => {
  for (const seed of ['a', 'b', 'c', 'd', 'e', 'f']) {
    const run = playPar(begin(seed));
    const { world, after } = prospectOf(run);
    for (const offer of [0, 1, 2]) expect(after(['pick', offer, offer]).Cell.phase).toEqual(world.Cell.phase);
  }
});
