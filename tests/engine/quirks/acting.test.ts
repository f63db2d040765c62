import { addComponent, removeComponent } from 'bitecs';
import { expect, test } from 'vitest';
import { cellAt } from '../../../components/geometry.ts';
import { report } from '../../../components/news.ts';
import { defineQuirk } from '../../../components/quirk.ts';
import { pack, unpack } from '../../../src/engine/files/packed.ts';
import { recordingFrom, recordingOf, resume } from '../../../src/engine/files/recording.ts';
import { playBack, replay } from '../../../src/engine/files/replay.ts';
import { installQuirk, quirkNamed } from '../../../src/engine/quirks/installed.ts';
import { advance, beginRun, play } from '../../../src/engine/run/run.ts';
import { stateOf } from '../../../src/engine/run/state.ts';
import { placementFrom, spellPlacement } from '../../../src/engine/setup/pool.ts';
import { setupFrom } from '../../../src/engine/setup/setup.ts';
import { copyInto, copyOf } from '../../../src/engine/snapshot/copy.ts';
import { hashOf } from '../../../src/engine/snapshot/snapshot.ts';
import { becomeRain } from '../../../systems/phase-changes.ts';
import { stepsOfTick, tick } from '../../../systems/tick.ts';
import { after, board } from '../../support/board.ts';

function install(quirk) {
  const whole = defineQuirk({ law: 'For a test.', glyph: '?', ...quirk });
  installQuirk(whole);
  return whole;
}

const reloaded = (run) => resume(recordingFrom(JSON.parse(JSON.stringify(recordingOf(run)))));

/** Carries its band further every tick, by a count that only its own field remembers. */
const creeping = install({
  name: 'creeping',
  fields: { age: { per: 'band', initial: 1 } },
  system: {
    after: 'glitch',
    run(world, { bands, fields }) {
      for (const band of bands) world.Band.position[band] += fields.age[band]++;
    },
  },
});

test('a tag that is added or removed takes effect at the next move or tick', () => {
  const run = board({ 2: '....|' });
  const inverted = quirkNamed('inverted');
  addComponent(run.world, 2, inverted);
  expect(after(run, 1)).toEqual({ 1: '....|' });
  removeComponent(run.world, 2, inverted);
  expect(after(run, 2)).toEqual({ 3: '....|' });

  addComponent(run.world, 0, install({ name: 'gratis', bends: { weaveCost: 0 } }));
  expect([play(run, ['weave', 0, 0, 0]), play(run, ['weave', 1, 0, 0])]).toEqual([null, 'thread']);
});

test('a band carries several quirks, in whatever order they came', () => {
  const [one, other] = [
    ['heavy', 'brittle'],
    ['brittle', 'heavy'],
  ].map((names) => board({}, { quirks: { 2: names } }));
  expect(one.world.Band.laws[2]).toMatchObject({ weight: 3, erosion: 2 });
  expect(stateOf(one)).toEqual(stateOf(other));
  expect(spellPlacement(stateOf(one).quirks)).toBe('brittle@2,heavy@2');
  expect(placementFrom('heavy@2, Brittle@2, dark@0', 'link')).toEqual({ 0: 'dark', 2: ['brittle', 'heavy'] });
});

test('a quirk’s system runs where it says, and only while a band carries the tag', () => {
  const { world } = board({}, { quirks: { 1: 'creeping', 4: 'creeping' } });
  expect(
    stepsOfTick(world)
      .map(({ name }) => name)
      .slice(-3),
  ).toEqual(['glitch', 'creeping', 'helix']);
  tick(world);
  removeComponent(world, 4, creeping);
  tick(world);
  expect([...world.Band.position]).toEqual([0, 3, 0, 0, 1, 0, 0]);
});

test('its fields, and tags that came and went in play, are saved, copied and hashed', () => {
  const run = beginRun(setupFrom({ seed: 'creep', quirks: { 1: 'creeping', 3: 'heavy' } }));
  const stale = copyOf(run.world);
  advance(run, 30);
  removeComponent(run.world, 1, creeping);
  addComponent(run.world, 5, quirkNamed('slick'));
  advance(run, 5);
  const worlds = [run.world, reloaded(run).world, copyInto(stale, run.world)];
  for (const world of worlds) {
    addComponent(world, 1, creeping);
    for (let ticks = 0; ticks < 60; ticks++) tick(world);
  }
  expect(new Set(worlds.map((world) => hashOf(world))).size).toBe(1);
  stale.quirkStores.get(creeping).age[1]++;
  expect(hashOf(stale)).not.toBe(hashOf(run.world));
});

test('what follows from a quirk’s writes stands as it would after a resume', () => {
  const run = board({}, { quirks: { 1: 'creeping' }, lens: [1, 5] });
  advance(run, 3);
  expect(reloaded(run).world.Cell.frozen).toEqual(run.world.Cell.frozen);
});

test('a quirk reacts to moves and events in its own bands, and never to itself', () => {
  const heard = [];
  install({
    name: 'listening',
    onMove: (_, move) => heard.push(move),
    onNews: {
      woven: (_, cell) => heard.push(cell),
      spent(world, cell) {
        becomeRain(world, cell, 0.3, false);
        report(world, 'spent', cell);
      },
    },
  });
  const run = board({ 2: '@', 4: '@' }, { charge: 0.01, thread: 4, quirks: { 2: 'listening' } });
  expect(after(run, 1)).toEqual({ 2: '|' });
  for (const move of [
    ['weave', 3, 9, 0],
    ['weave', 2, 9, 0],
    ['weave', 2, 10, 0],
  ])
    play(run, move);
  expect(heard).toEqual([['weave', 2, 9, 0], cellAt(run.world, 2, 9)]);
});

test('an edited quirk is named on resume, on replay and in a link', async () => {
  const edited = install({ name: 'edited', bends: { weight: 2 } });
  const run = beginRun(setupFrom({ seed: 'x', quirks: { 3: 'edited' } }));
  advance(run, 20);
  const recording = recordingOf(run);
  const link = await unpack(await pack(recording));
  edited.bends.weight = 4;
  const named = 'the quirk "edited" has changed since this was played: it made weight 2, and now makes it 4';
  expect(() => resume(recording)).toThrow(named);
  expect(() => replay(recording)).toThrow(named);
  expect(() => [...playBack(beginRun(link.setup), link)]).toThrow(named);
});

test('a homemade quirk travels with its run, and is only ever data', () => {
  const lead = { name: 'lead', law: 'Heavy indeed.', glyph: 'L', bends: { weight: 9 } };
  const begin = (quirk) => beginRun(setupFrom({ seed: 'x', homemade: [quirk], quirks: { 0: 'lead' } }));
  expect(reloaded(begin(lead)).world.Band.laws[0].weight).toBe(9);
  expect(stateOf(begin({ ...lead, bends: { weight: 8 } })).hash).not.toBe(stateOf(begin(lead)).hash);
  expect(() => begin({ ...lead, bends: { weight: () => 9 } })).toThrow(
    '"homemade.0.bends.weight" must be a number',
  );
});

test.each([
  [{ system: { run() {} } }, '"system" must name one system to run "after" or "before"'],
  [{ system: { after: 'rain', run() {} } }, '"system.after" must be ("spin" | "matter"'],
  [{ onMove: 3 }, '"onMove" must be a function'],
  [{ onNews: { died() {} } }, '"onNews.died" is not a known field'],
  [{ onMove() {}, reads: ['Cell.colour'] }, '"reads.0" is not a field'],
  [{ onMove() {}, fields: { age: { per: 'ring' } } }, '"fields.age.per" must be ("cell" | "band")'],
])('%o is refused', (quirk, fault) => {
  expect(() => install({ name: 'faulty', ...quirk })).toThrow(fault);
});
