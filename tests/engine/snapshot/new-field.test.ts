import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { CORE_FIELDS } from '../../../components/fields.ts';
import { valuesOf } from '../../../components/values.ts';
import { entitiesOf } from '../../../components/world.ts';
import { recordingFrom, recordingOf, resume } from '../../../src/engine/files/recording.ts';
import { beginRun } from '../../../src/engine/run/run.ts';
import { setupFrom } from '../../../src/engine/setup/setup.ts';
import { copyOf } from '../../../src/engine/snapshot/copy.ts';
import { hashOf } from '../../../src/engine/snapshot/snapshot.ts';
import { SYSTEMS } from '../../../systems/order.ts';
import { tick } from '../../../systems/tick.ts';
import { board } from '../../support/board.ts';

// The one edit that a new field takes: a line in the declaration. Here every store gets one.
vi.mock('../../../components/stores.ts', async (original) => {
  const stores = await original();
  const { each, one, upTo } = await import('../../../components/field.ts');
  for (const [name, store] of Object.entries(stores.STORES)) {
    store.scar = name === 'Tunnel' ? one(upTo(99)) : each(Uint8Array, upTo(99));
  }
  return stores;
});

const STORES = ['Cell', 'Band', 'Watcher', 'Vortex', 'Lens', 'Tunnel'];

/** Scars deepen, and the deepest turns band 0. So a game that forgot them would spin otherwise. */
const scarring = (store) => ({
  name: 'scarring',
  run(world) {
    const { Tunnel, Band } = world;
    const deepest = store === 'Tunnel' ? ++Tunnel.scar : ++world[store].scar[entitiesOf(world, store).at(-1)];
    Band.spin[0] += deepest / 10_000;
  },
});

function scarred(store) {
  const run = board(
    { 1: '0000', 3: '@....@' },
    {
      charge: 1,
      watchers: [
        [5, 3],
        [5, 20],
      ],
      rules: { vortexSpin: 0 },
    },
  );
  const play = (world) => {
    for (let ticks = 0; ticks < 5; ticks++) tick(world, [scarring(store), ...SYSTEMS]);
    return hashOf(world);
  };
  play(run.world);
  return { run, play };
}

const saved = (run) => JSON.parse(JSON.stringify(recordingOf(run)));

test.each(STORES)('a new field of %s is saved, copied, hashed, checked and named', (store) => {
  const { run, play } = scarred(store);
  const name = `${store}.scar`;
  const file = saved(run);
  const [resumed, copy] = [resume(recordingFrom(file)).world, copyOf(run.world)];
  const unbroken = play(run.world);
  expect([play(resumed), play(copy)]).toEqual([unbroken, unbroken]);

  if (store === 'Tunnel') copy.Tunnel.scar = 0;
  else copy[store].scar.fill(0);
  expect(hashOf(copy)).not.toBe(unbroken);

  file.snapshot.fields[name][0] = 100;
  expect(() => recordingFrom(file)).toThrow(`"snapshot.fields.${name}.0" must be <=99`);
  expect(CORE_FIELDS.map((field) => field.name)).toContain(name);
});

test('a new field leaves a released run its hash', () => {
  const old = JSON.parse(readFileSync('tests/fixtures/format-1.json', 'utf8'));
  expect(hashOf(resume(recordingFrom(old)).world)).toBe(old.hash);
});

test('every field, derived or not, is the same after a resume', () => {
  const run = beginRun(setupFrom({ seed: 'whole' }));
  for (let ticks = 0; ticks < 300; ticks++) tick(run.world);
  run.world.Cell.wetness[20] = 9;
  const { world } = resume(recordingFrom(saved(run)));
  for (const field of CORE_FIELDS)
    expect(valuesOf(world, field), field.name).toEqual(valuesOf(run.world, field));
});
