import { expect, test } from 'vitest';
import { beginRun } from '../../src/engine/run/run.ts';
import { ScratchWorld } from '../../src/engine/snapshot/scratch.ts';
import { placeBadge } from '../../src/ui/board/badges.tsx';
import { badgesOf } from '../../src/ui/board/count-badges.tsx';
import { Room } from '../../src/ui/board/room.ts';
import { lessonNamed } from '../../src/ui/lessons/course.ts';
import { setupOf } from '../../src/ui/lessons/lesson.ts';
import { countsOf } from '../../src/ui/session/counts.ts';
import { thirdBoard } from '../support/board.ts';
import '../../src/modes/modes.ts';

const BOX = { left: 0, top: 0, right: 400, bottom: 400 };
const surface = { placesOf: () => [undefined], spotOf: () => ({ x: 200, y: 200, width: 20, height: 20 }) };
const place = (room) =>
  placeBadge(surface, room, { cell: 0, name: '', text: 'eye shuts in 8', beside: true });
const xOf = ([label]) => Number.parseFloat(label.props.transform.split('(')[1]);

test('words stand on the side of their cell that hides least', () => {
  expect(xOf(place(new Room(BOX, ({ x }) => Number(x >= 200))))).toBeLessThan(200);
  expect(xOf(place(new Room(BOX, ({ x }) => Number(x <= 200))))).toBeGreaterThan(200);
});

test('a label with no room is left out', () => {
  const room = new Room(BOX, () => 0);
  room.claim([{ x: 200, y: 200 }], 400, 400);
  expect(place(room)).toEqual([]);
});

test('only the band in hand has all of its words', () => {
  const { world } = beginRun(setupOf(lessonNamed('comb')));
  const counts = countsOf(new ScratchWorld(), world);
  const snapFor = (inHand) =>
    badgesOf(counts, (band) => band === inHand).find(({ name }) => name === 'snap').text;
  expect([snapFor(1), snapFor(2)]).toEqual(['10 beats 8 in 6', 'snaps in 6']);
});

const wordsOn = ({ world }, inHand = false) =>
  badgesOf(countsOf(new ScratchWorld(), world), () => inHand)
    .filter(({ beside, text }) => beside && text)
    .map(({ text }) => text);

test('a tear or a snap in a scrap is put into words only when its band is in hand', () => {
  const torn = (row) => thirdBoard({ 0: row }, { springs: [{ band: 6, column: 1 }] });
  expect(wordsOn(torn('....00'))).toEqual([expect.stringMatching(/^tears in/)]);
  expect(wordsOn(torn('....00..000'))).toEqual([]);
  expect(wordsOn(torn('....00..000'), true)).toEqual([expect.stringMatching(/^tears in/)]);
  expect(wordsOn(thirdBoard({ 1: '00000', 2: '22' }))).toEqual(['snaps in 6']);
  expect(wordsOn(thirdBoard({ 1: '00000', 2: '22......222' }))).toEqual([]);
  expect(wordsOn(thirdBoard({ 1: '00000', 2: '...22444' }))).toContain('snaps in 6');
});

test('a whole row in two patterns asks for a comb, unless a snap will join it', () => {
  expect(wordsOn(thirdBoard({ 2: '0000222222' }))).toEqual(['snaps in 6']);
  expect(wordsOn(thirdBoard({ 1: '000000000', 2: '........0000222222' }))).toEqual(['comb to join']);
});
