import '../../../src/modes/modes.ts';
import { expect, test } from 'vitest';
import { cells } from '../../../components/world.ts';
import { advance, beginRun, play } from '../../../src/engine/run/run.ts';
import { setupFrom } from '../../../src/engine/setup/setup.ts';
import { copyOf } from '../../../src/engine/snapshot/copy.ts';
import { hashOf } from '../../../src/engine/snapshot/snapshot.ts';
import { letPlay } from '../../../src/players/bots/bot.ts';
import { botNamed } from '../../../src/players/bots/bots.ts';
import { guessAt } from '../../../src/players/bots/turner/guess.ts';
import { finished } from '../../../src/players/bots/turner/search.ts';
import { hintFor } from '../../../src/players/bots/turner/seeker.ts';
import { springsOf } from '../../../src/players/insight/countdowns.ts';
import { becomeHaze } from '../../../systems/phase-changes.ts';
import { tick } from '../../../systems/tick.ts';

function played(bot, options = {}, without = []) {
  const run = beginRun(setupFrom({ seed: '1001', edition: 3, ...options }));
  letPlay(botNamed(bot, without), run, 800);
  return run;
}

test.each(['weaver', 'climber'])('%s wins standard worlds', (bot) => {
  const outcomes = ['1001', '1002', '1003'].map((seed) => played(bot, { seed }).world.Tunnel.outcome);
  expect(outcomes).toEqual(['octave', 'octave', 'octave']);
});

test('novice wins most of them, but later than climber', () => {
  const [slow, quick] = ['novice', 'climber'].map((bot) =>
    ['1001', '1002', '1003'].map((seed) => played(bot, { seed }).world.Tunnel),
  );
  const total = (tunnels) => tunnels.reduce((sum, { tick }) => sum + tick, 0);
  expect(slow.filter(({ outcome }) => outcome === 'octave').length).toBeGreaterThan(1);
  expect(total(slow)).toBeGreaterThan(total(quick));
});

test.each([
  [4, 24],
  [11, 64],
])('weaver wins at %i by %i', (bands, columns) => {
  expect(played('weaver', { shape: { bands, columns } }).world.Tunnel.outcome).toBe('octave');
});

test('seeker wins sooner than weaver', () => {
  const [seeker, weaver] = ['seeker', 'weaver'].map((bot) => played(bot).world.Tunnel);
  expect(seeker.outcome).toBe('octave');
  expect(seeker.tick).toBeLessThan(weaver.tick);
});

test('a bot does not make the moves that it is to do without', () => {
  const verbs = (without) => new Set(played('weaver', {}, without).log.map(([, verb]) => verb));
  expect([verbs([]).has('comb'), verbs(['comb']).has('comb')]).toEqual([true, false]);
});

test('a bot’s copy of a world has the springs that are announced, and no more', () => {
  const { world } = beginRun(setupFrom({ seed: '1001', edition: 3 }));
  const [real, guess] = [copyOf(world), guessAt(world)];
  const timetable = (each) => springsOf(each).map(({ cell }) => cell);
  expect(timetable(guess)).toEqual(timetable(real));
  for (let done = 0; done < 60; done++) for (const each of [real, guess]) tick(each);
  expect([timetable(guess).length, timetable(real).length]).toEqual([0, 6]);
});

test('a hint yields often, leaves the world alone, and ends in moves that can be made', () => {
  const run = beginRun(setupFrom({ seed: '1001', edition: 3 }));
  const before = hashOf(run.world);
  const search = hintFor(run.world);
  let [step, yields] = [search.next(), 0];
  for (; !step.done; step = search.next()) yields++;
  expect([yields > 100, hashOf(run.world)]).toEqual([true, before]);
  expect(step.value.moves.length).toBeGreaterThan(0);
  for (const move of step.value.moves) expect(play(run, move)).toBeNull();
});

test('a player who only follows hints wins', () => {
  const run = beginRun(setupFrom({ seed: '1001', edition: 3, shape: { bands: 5, columns: 32 } }));
  let hint = null;
  for (let asked = 0; run.world.Tunnel.outcome === 'playing' && asked < 100; asked++) {
    hint = finished(hintFor(run.world, hint));
    for (const move of hint.moves) play(run, move);
    if (hint.moves.length === 0) advance(run, hint.wait);
  }
  expect(run.world.Tunnel.outcome).toBe('octave');
});

test('seeker plays on to the end of a world that is lost in the middle of its plan', () => {
  const run = beginRun(setupFrom({ seed: '1001', edition: 3, shape: { bands: 5, columns: 32 } }));
  const bot = botNamed('seeker');
  letPlay(bot, run, 11);
  Object.assign(run.world.Tunnel, { dissolving: run.world.rules.dissolutionTicks - 3, thread: 0 });
  for (const cell of cells(run.world)) becomeHaze(run.world, cell);
  letPlay(bot, run, 40);
  expect(run.world.Tunnel.outcome).toBe('dissolved');
});
