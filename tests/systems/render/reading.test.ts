import { expect, test } from 'vitest';
import { cellAt } from '../../../components/geometry.ts';
import { beginRun } from '../../../src/engine/run/run.ts';
import { situationFrom } from '../../../src/modes/puzzle/situation.ts';
import { locate } from '../../../systems/render/camera.ts';
import { sceneOf } from '../../../systems/render/sync-scene.ts';
import { luminanceAt } from '../../browser/stage-flash-meter.ts';
import allPhases from '../../situations/scenes/all-phases.json';
import { board, charges } from '../../support/board.ts';
import { differences, frameOf, greyAt, PLAIN, pixelAt, stillOf } from './frames.ts';

// Column 20 of band 4 is on the largest ring at the start, and away from the Sweep.
const LEAD = '.'.repeat(20);
const GRID = Array.from({ length: 16 }, (_, step) => (step + 0.5) / 16);

/** Greys from a patch of band 4, by default the body of one cell. */
function greys({ world }, { from = 20, across = 1, top = 0.1, down = 0.75 } = {}) {
  const scene = sceneOf(world, PLAIN);
  const screen = frameOf(scene, 440, 440);
  return GRID.flatMap((v) =>
    GRID.map((u) => greyAt(screen, pixelAt(scene, screen, 4, from + u * across, top + v * down))),
  );
}

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** 1 for the same shape, however light either is. */
function likeness(a, b) {
  const [x, y] = [a, b].map((values) => values.map((value) => value - mean(values)));
  const dot = (p, q) => mean(p.map((value, at) => value * q[at]));
  return dot(x, y) / Math.sqrt(dot(x, x) * dot(y, y));
}

function expectUnlike(patches) {
  const pairs = Object.entries(patches).flatMap((a, at, all) => all.slice(at + 1).map((b) => [a, b]));
  const alike = pairs.filter(([a, b]) => likeness(a[1], b[1]) > 0.8).map(([a, b]) => `${a[0]} ${b[0]}`);
  expect(alike).toEqual([]);
}

test('every phase and cloth has its own shape, without colour', () => {
  expectUnlike(
    Object.fromEntries([...'.|!@01234567'].map((symbol) => [symbol, greys(board({ 4: LEAD + symbol }))])),
  );
});

test('frozen weave has a shape that live weave has not', () => {
  expectUnlike({
    live: greys(board({ 4: `${LEAD}0` })),
    frozen: greys(board({ 4: `${LEAD}0` }, { watchers: [[5, 20]] })),
  });
});

test('a border has its own shape when still, strained and grinding', () => {
  const rail = (slip) => greys(board({}, { spin: [0, 0, 0, 0, 0, slip, 0] }), { top: 0.88, down: 0.11 });
  expectUnlike({ still: rail(0), strained: rail(0.2), grinding: rail(0.5) });
});

test('dull, singing and paying are further apart than any two charges within one of them', () => {
  const light = (charge) =>
    mean(greys(board({ 4: LEAD + '4'.repeat(8) }, { charge }), { from: 21, top: 0.68, down: 0.15 }));
  const [spent, dull, singing, loud, paying] = [0.05, 0.34, 0.35, 0.49, 0.5].map(light);
  expect(Math.min(singing - dull, paying - loud)).toBeGreaterThan(Math.max(dull - spent, loud - singing));
});

test('a storm shrinks as it is spent', () => {
  const bare = stillOf(board({}));
  const size = (charge) => differences(bare, stillOf(board({ 4: `${LEAD}@` }, { charge })), 40).length;
  const sizes = [1, 0.7, 0.4, 0.1].map(size);
  expect(sizes).toEqual(sizes.toSorted((a, b) => b - a));
  expect(sizes[3]).toBeLessThan(0.7 * sizes[0]);
});

test('each kind of link has its own shape, sideways and inward', () => {
  const side = (next) => greys(board({ 4: `${LEAD}0${next}` }), { from: 20.8, across: 0.4 });
  const hem = (below) => greys(board({ 4: `${LEAD}0`, 5: LEAD + below }), { top: 0.88, down: 0.11 });
  for (const patch of [side, hem]) {
    expectUnlike({ none: patch('.'), stitched: patch('0'), strained: patch('1'), moire: patch('4') });
  }
});

test.each([
  ['0', [0, 0.25, 0.5, 0.75, 1]],
  ['5', [0, 0.25, 0.5, 0.75, 1]],
  ['.', [0, 0.1, 0.2, 0.29]],
])('%s grows lighter with charge', (symbol, steps) => {
  const lights = steps.map((charge) =>
    mean(greys(board({ 4: LEAD + symbol }, { charge: charges({ 4: Array(48).fill(charge) }) }))),
  );
  for (let step = 1; step < steps.length; step++) expect(lights[step]).toBeGreaterThan(lights[step - 1] + 2);
});

test('a band that is not legible shows neither alignment nor charge, even under the Sweep', () => {
  const ring = (alignment, charge, legible) =>
    stillOf(board({ 4: alignment.repeat(48) }, { charge, rules: { legible } }));
  expect(differences(ring('1', 0.4, false), ring('6', 0.9, false))).toEqual([]);
  expect(differences(ring('1', 0.4, true), ring('6', 0.9, true))).not.toEqual([]);
});

test('rain leans one way or the other with slip', () => {
  const rain = (slip) => greys(board({ 4: `${LEAD}|` }, { spin: [0, 0, 0, 0, 0, slip, 0] }));
  expectUnlike({ back: rain(-0.1), straight: rain(0), forward: rain(0.1) });
});

test.each([
  ['an omen', (world) => Object.assign(world.Tunnel, { omen: cellAt(world, 4, 20), eyeWait: 4 })],
  ['a monument', ({ Band }) => Band.rings.set([1], 4)],
])('%s shows', (_, change) => {
  const run = board({});
  const before = stillOf(run);
  change(run.world);
  expect(differences(before, stillOf(run)).length).toBeGreaterThan(40);
});

test('each seed has its own blemish, and always the same one', () => {
  const [first, again, other] = ['one', 'one', 'two'].map((seed) => stillOf(board({}, { seed })));
  expect(differences(first, again)).toEqual([]);
  expect(differences(first, other).length).toBeGreaterThan(500);
});

test('calm mode has no stripe as bright as the guidance counts, and the default look has', () => {
  const run = beginRun(situationFrom({ ...allPhases, charge: 1, lens: null }));
  function brightest(calm) {
    const screen = stillOf(run, { ...PLAIN, calm });
    const outsideThroat = [...screen.pixels.keys()].filter(
      (at) => locate((at % 300) / 148.5 - 1.01, at / 300 / 148.5 - 1.01) > 0.24,
    );
    return outsideThroat.reduce((most, at) => Math.max(most, luminanceAt(screen.bytes, 4 * at)), 0);
  }
  expect(brightest(true)).toBeLessThan(0.25);
  expect(brightest(false)).toBeGreaterThan(0.6);
});
