import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Rail } from '../../../assets-gen/rails.ts';
import { themeFor } from '../../../assets-gen/themes.ts';
import { bandOf, cellAt, NOWHERE, placeOf, wrap } from '../../../components/geometry.ts';
import { cells } from '../../../components/world.ts';
import { advance, beginRun, play } from '../../../src/engine/run/run.ts';
import { setupFrom } from '../../../src/engine/setup/setup.ts';
import { situationFrom } from '../../../src/modes/puzzle/situation.ts';
import { animate } from '../../../systems/render/animate.ts';
import { isSlipping, railOf } from '../../../systems/render/borders.ts';
import { alignmentFor, lookOf, vigourOf } from '../../../systems/render/looks.ts';
import { sceneOf, syncScene } from '../../../systems/render/sync-scene.ts';
import { threadOf, Yarn } from '../../../systems/render/thread.ts';
import octave from '../../situations/scenes/octave.json';
import { board, charges } from '../../support/board.ts';
import { differences, frameOf, PLAIN, turnedShapes } from './frames.ts';

const placesWith = (world, yarn) =>
  cells(world)
    .filter((cell) => threadOf(world).yarn[cell] === yarn)
    .map((cell) => placeOf(world, cell).join());

test('in any shape, cloth that conducts keeps its look at every border, and jumps by the torsion at the seam', () => {
  fc.assert(
    fc.property(turnedShapes, fc.nat(), fc.nat(7), ({ shape }, seed, look) => {
      const { world } = beginRun(setupFrom({ seed: String(seed), shape }));
      for (let band = 0; band < shape.bands; band++) {
        const conducting = wrap(alignmentFor(world, band, look) + world.Band.offset[band], 8);
        const jump = band === shape.bands - 1 ? shape.torsion : 0;
        expect(lookOf(world, (band + 1) % shape.bands, conducting)).toBe((look + jump) % 8);
      }
    }),
    { seed: 1, numRuns: 20 },
  );
});

test('cloth sings or pays only in a run that is long enough, and by its mean where arcs are whole', () => {
  function vigours(row, list, rules = {}) {
    const { world } = board({ 4: row }, { charge: charges({ 4: list }), rules });
    return [0, 1].map((column) => vigourOf(world, cellAt(world, 4, column)));
  }
  const rest = Array(6).fill(0.45);
  expect(vigours('0000000', [0.9, 0.4, ...rest])).toEqual(['dull', 'dull']);
  expect(vigours('00000000', [0.5, 0.35, ...rest])).toEqual(['paying', 'singing']);
  expect(vigours('00000000', [0.6, 0.2, ...rest])).toEqual(['paying', 'dull']);
  expect(vigours('00000000', [0.6, 0.2, ...rest], { wholeArcs: true })).toEqual(['singing', 'singing']);
});

test('the thread follows the best chain to its loose end, past scraps, and a stray voice has a string of its own', () => {
  const { world } = board(
    { 1: '..00000000', 2: '...0.....000', 3: '...........00', 5: '44444444' },
    { charge: 0.4 },
  );
  const { tail, head } = threadOf(world);
  expect([bandOf(world, tail), head]).toEqual([3, NOWHERE]);
  expect(placesWith(world, Yarn.Thread).slice(8)).toEqual(['2,9', '2,10', '2,11', '3,11', '3,12']);
  expect(placesWith(world, Yarn.Stray)).toHaveLength(8);
});

test('a chain of pure weave through every band shows its gap where its ends grind, and a helix has none', () => {
  const { world } = board([...Array(6).fill('0000'), '0000']);
  const { tail, head } = threadOf(world);
  expect([tail, head].map((cell) => placeOf(world, cell))).toEqual([
    [6, 0],
    [0, 3],
  ]);
  expect(threadOf(beginRun(situationFrom(octave)).world)).toMatchObject({ tail: NOWHERE, head: NOWHERE });
});

test.each([
  [0.055, true],
  [-0.055, true],
  [0.045, false],
])('a link is shown fraying if, and only if, it parts within ten ticks (slip %f)', (slip, fraying) => {
  const rules = { friction: 0, strainErodes: 0 };
  const run = board(
    { 4: '0000', 5: slip > 0 ? '...0000' : `${'0'.padEnd(45, '.')}000` },
    { spin: [0, 0, 0, 0, 0, slip, 0], rules },
  );
  expect(placesWith(run.world, Yarn.Fraying)).toHaveLength(fraying ? 2 : 0);
  advance(run, 10);
  expect(threadOf(run.world).chain.reach).toBe(fraying ? 1 : 2);
});

test('a link that will slide onto more cloth does not fray', () => {
  const slipping = (slip) => {
    const { world } = board({ 4: '.0', 5: '00' }, { spin: [0, 0, 0, 0, 0, slip, 0] });
    return isSlipping(world, cellAt(world, 4, 1));
  };
  expect([slipping(0.08), slipping(-0.08)]).toEqual([false, true]);
});

test('a border turns strained and then grinding just where its links would', () => {
  const rails = [0.099, 0.1, -0.299, -0.3].map((slip) =>
    railOf(board({}, { spin: [0, slip, 0, 0, 0, 0, 0] }).world, 0),
  );
  expect(rails).toEqual([Rail.Still, Rail.Strained, Rail.Strained, Rail.Grinding]);
});

test('each tick of the hold lights one more pip, and begins a moment', () => {
  const run = beginRun(situationFrom(octave));
  const scene = sceneOf(run.world, PLAIN);
  function litPips() {
    const { bytes } = frameOf(sceneOf(run.world, PLAIN), 400, 400);
    return Array.from({ length: 12 }, (_, pip) => {
      const [x, y] = [Math.sin, Math.cos].map((side) => 0.155 * 198 * side((pip * Math.PI) / 6));
      return bytes[4 * (400 * Math.floor(200 - 0.169 * 198 - y) + Math.floor(200 + x))] > 230;
    }).filter(Boolean).length;
  }
  for (let held = 0; held < 4; held++) {
    expect(litPips()).toBe(held);
    advance(run);
    syncScene(scene, run.world.news, 0.5);
    expect(scene.moments.filter(({ kind, gone }) => kind === 'hold' && gone === 0)).toHaveLength(1);
    animate(scene, 0.5, true);
  }
});

test.each([
  [
    'voice',
    board({ 4: '0000000' }, { charge: 0.4, thread: 9, rules: { wovenCharge: 0.4 } }),
    (run) => play(run, ['weave', 4, 7, 0]),
  ],
  ['ring', board({ 4: '0'.repeat(48) }, { charge: 0.7 }), advance],
  ['storm', board({ 4: '0' }, { charge: 1, rules: { overchargeTicks: 1 } }), advance],
])('the moment of a %s shows, and passes', (kind, run, cause) => {
  const scene = sceneOf(run.world, PLAIN);
  cause(run);
  syncScene(scene, run.world.news, 0.5);
  animate(scene, 0.3, true);
  const others = scene.moments.filter((moment) => moment.kind !== kind);
  expect(differences(frameOf(scene), frameOf({ ...scene, moments: others }), 40).length).toBeGreaterThan(40);
  animate(scene, 2, true);
  expect(scene.moments).toEqual([]);
});

test('the tunnels of a Descent have five different palettes, whatever the seed', () => {
  for (let luck = 0; luck < 10; luck++) {
    expect(new Set([4, 5, 7, 9, 11].map((bands) => themeFor(bands, luck))).size).toBe(5);
  }
});
