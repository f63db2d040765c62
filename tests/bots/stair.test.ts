import { expect, test } from 'vitest';
import { chainsThrough, isHelix } from '../../components/chain.ts';
import { placeOf } from '../../components/geometry.ts';
import { advance, play } from '../../src/engine/run/run.ts';
import { stateOf } from '../../src/engine/run/state.ts';
import { designFor } from '../../src/players/bots/classic/design.ts';
import { joinUp } from '../../src/players/bots/classic/finale.ts';
import { steer } from '../../src/players/bots/classic/helm.ts';
import { planStair } from '../../src/players/bots/classic/stair.ts';
import { ringPiece } from '../../src/players/bots/farm.ts';
import { mend } from '../../src/players/bots/handwork.ts';
import { becomeVortex } from '../../systems/phase-changes.ts';
import { board } from '../support/board.ts';

const handsOf = (run) => (action) => play(run, action) === null;

test.each([
  [{}, [6], 4],
  [{ 4: 'retrograde' }, [6], 3],
  [{ 0: 'inverted' }, [6], 4],
  [{ 1: 'inverted' }, [6, 1], 4],
  [{ 2: 'inverted' }, [6, 2], 4],
  [{ 3: 'inverted' }, [6, 3], 1],
  [{ 4: 'inverted' }, [6, 4], 2],
  [{ 5: 'inverted' }, [6, 5], 3],
])('with %j it rings %j and joins in band %i, and its plan is a helix', (quirks, rings, joint) => {
  const offsets = [5, 2, 7, 1, 4, 6, 2];
  const position = [3, -7, 20, 11, 0, 31, 9];
  const run = board({ 6: '555' }, { quirks, offsets, position, thread: 999, rules: { wovenCharge: 0.4 } });
  const { world } = run;
  const design = designFor(world);
  expect(design).toMatchObject({ rings, joint });

  for (const band of rings) mend(world, handsOf(run), ringPiece(world, band, design.alignments[band]));
  const stair = planStair(world, design, 8);
  for (const arc of stair.arcs) mend(world, handsOf(run), arc);
  becomeVortex(world, stair.cradle, 1);
  joinUp(world, handsOf(run), design, stair);
  expect(isHelix(world, chainsThrough(world, [stair.cradle])[0])).toBe(true);
});

test('a lone cell that is nearly full is chosen to be the storm', () => {
  const { world } = board({ 4: `${'.'.repeat(20)}0` }, { charge: 0.9 });
  expect(placeOf(world, planStair(world, designFor(world), 8).cradle)).toEqual([4, 20]);
});

function steerFor(run, ticks) {
  const helm = { flickedAt: 0, coastUntil: 0 };
  for (let tick = 0; tick < ticks; tick++) {
    steer(run.world, handsOf(run), helm, 1);
    advance(run);
  }
  return stateOf(run);
}

test('a flick closes an eye and leaves the bands all but still', () => {
  const { watchers, spin } = steerFor(board({}, { watchers: [[3, 5]] }), 4);
  expect(watchers).toEqual([]);
  expect(Math.max(...spin.map(Math.abs))).toBeLessThan(0.03);
});

test('a slick band is matched more finely than a shove allows, and then kept in its place', () => {
  const run = board({ 6: '0'.repeat(48) }, { quirks: { 2: 'slick' }, spin: [0, 0, 1.2, 0, 0, 0, 0] });
  const { spin } = steerFor(run, 400);
  expect(Math.abs(spin[2] - spin[1])).toBeLessThan(0.05);

  const creeping = board({}, { quirks: { 2: 'slick' }, spin: [0, 0, 0.02, 0, 0, 0, 0] });
  const { position } = steerFor(creeping, 400);
  expect(Math.abs(position[2] - position[1])).toBeLessThan(1);
});
