import fc from 'fast-check';
import { expect, test } from 'vitest';
import { advance, beginRun } from '../../../src/engine/run/run.ts';
import { setupFrom } from '../../../src/engine/setup/setup.ts';
import { StripPainter } from '../../../src/ui/stage/strip-painter.ts';
import { animate } from '../../../systems/render/animate.ts';
import { packetOf } from '../../../systems/render/packet.ts';
import { sceneOf, syncScene } from '../../../systems/render/sync-scene.ts';
import { thirdBoard } from '../../support/board.ts';
import { between, differences, frameOf, PLAIN, pixelAt } from './frames.ts';

const SIZE = 500;
const VOICE = `${'.'.repeat(16)}00000000`;

/** Whether a point of column 20 is plainly bluer, or redder, than without the spring. */
function waterAt(rows, band, rings) {
  const [dry, wet] = [[], [{ band, column: 20 }]].map((springs) =>
    sceneOf(thirdBoard(rows, { springs }).world, PLAIN),
  );
  const [before, after] = [dry, wet].map((scene) => frameOf(scene, SIZE, SIZE));
  return rings.map(([ring, column]) => {
    const at = 4 * pixelAt(wet, after, ring, column + 0.5, 0.5);
    const [red, blue] = [0, 2].map((channel) => after.bytes[at + channel] - before.bytes[at + channel]);
    return Math.max(red, blue) < 50 ? 'dry' : red > blue ? 'torrent' : 'rain';
  });
}

test('a fall is unbroken down to the run that catches it, and is torrent past the seam', () => {
  const { seamShift } = thirdBoard({}).world.shape;
  const course = [
    [5, 20],
    [6, 20],
    [7, 20 + seamShift],
  ];
  expect(waterAt({}, 4, course)).toEqual(['rain', 'rain', 'torrent']);
  expect(waterAt({ 6: VOICE }, 4, [course[0], course[2]])).toEqual(['rain', 'dry']);
});

test('a storm changes the picture well beyond its own cell, on every band, and turns while it sleeps', () => {
  const bare = frameOf(sceneOf(thirdBoard({}).world, PLAIN), SIZE, SIZE);
  for (let band = 0; band < 7; band++) {
    const scene = sceneOf(thirdBoard({ [band]: '.....@' }, { charge: 0.9 }).world, PLAIN);
    expect(differences(bare, frameOf(scene, SIZE, SIZE), 30).length).toBeGreaterThan(2000);
  }
  const asleep = sceneOf(thirdBoard({ 5: '.....@' }, { watchers: [[5, 4]] }).world, PLAIN);
  const [now, later] = [0, 2].map((clock) => frameOf({ ...asleep, clock }, SIZE, SIZE));
  expect(differences(now, later, 60).length).toBeGreaterThan(200);
});

const [whole, upper, lower] = [new StripPainter(), new StripPainter(), new StripPainter()];
const [tunnel, loom] = [
  { width: 420, height: 333 },
  { width: 420, height: 90, window: { band: -1, bands: 8, column: 3.3, columns: 30 } },
];
const bytesOf = ({ buffer, width, top, bottom }) => Buffer.from(buffer, 0, 4 * width * (bottom - top));

test('two painters with a packet draw what one draws from the scene, wherever they divide it', () => {
  fc.assert(
    fc.property(fc.constantFrom(2, 3), fc.nat(40), between(0.3, 0.7), (edition, ticks, cut) => {
      const run = beginRun(setupFrom({ seed: `strips ${ticks}`, edition }));
      const scene = sceneOf(run.world);
      advance(run, ticks);
      syncScene(scene, run.world.news, 0.5);
      animate(scene, 0.45, true);
      const order = { scene, tunnel, loom, room: tunnel };
      const sent = { ...order, scene: structuredClone(packetOf(scene)) };
      const strips = [upper.paint(sent, [0, cut], []), lower.paint(sent, [cut, 1], [])];
      whole.paint(order, [0, 1], []).lines.forEach((view, at) => {
        expect(Buffer.concat(strips.map(({ lines }) => bytesOf(lines[at]))).equals(bytesOf(view))).toBe(true);
      });
    }),
    { seed: 3, numRuns: 8 },
  );
});

test('a painter fills the buffers that it is handed back', () => {
  const order = { scene: sceneOf(thirdBoard({}).world), tunnel, loom, room: tunnel };
  const buffersOf = (cut, spare) => upper.paint(order, [0, cut], spare).lines.map(({ buffer }) => buffer);
  const first = buffersOf(0.5, []);
  expect(buffersOf(0.52, [...first]).map((buffer) => first.indexOf(buffer))).toEqual([0, 1]);
});
