import '../../../src/modes/modes.ts';
import { beforeAll, describe, expect, test } from 'vitest';
import { quirksOf } from '../../../components/band-quirks.ts';
import { pack, unpack } from '../../../src/engine/files/packed.ts';
import {
  outcomeIn,
  recordingFrom,
  recordingOf,
  resume,
  scoreIn,
} from '../../../src/engine/files/recording.ts';
import { playBack, replay, transcriptOf } from '../../../src/engine/files/replay.ts';
import { indexReplay, seek } from '../../../src/engine/files/seekable.ts';
import { quirkNamed } from '../../../src/engine/quirks/installed.ts';
import { advance, beginRun, forkRun, isBetweenWorlds, isOver, play } from '../../../src/engine/run/run.ts';
import { scoreOfRun } from '../../../src/engine/run/score.ts';
import { stateOf } from '../../../src/engine/run/state.ts';
import { FOUNDING_POOL } from '../../../src/engine/setup/pool.ts';
import { setupFrom } from '../../../src/engine/setup/setup.ts';
import { hashOf } from '../../../src/engine/snapshot/snapshot.ts';
import { dailyDescentOn } from '../../../src/modes/descent/daily.ts';
import { descentOf } from '../../../src/modes/descent/editions.ts';
import { fallsOf } from '../../../src/modes/descent/progress.ts';
import { resultText } from '../../../src/modes/descent/result.ts';
import { DESCENT_OFFERS } from '../../../src/modes/descent/second.ts';
import { prospectOf } from '../../../src/modes/descent/tunnels.ts';
import { letPlay } from '../../../src/players/bots/bot.ts';
import { botNamed } from '../../../src/players/bots/bots.ts';
import { board } from '../../support/board.ts';

const STAGES = descentOf({ edition: 2 }).shapes.map((shape) => ({ shape }));
const begin = (seed, more = {}) => beginRun(setupFrom({ seed, edition: 2, descent: true, ...more }));
const asJson = (run) => JSON.parse(JSON.stringify(recordingOf(run)));
const { seed: SEED } = dailyDescentOn(new Date('2026-12-26'));

function finish(steps) {
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

describe('a whole Descent of the second edition', () => {
  const whole = begin(SEED);
  /** The run as it waited at each fall, and the hash on reaching each tick. */
  const waits = [];
  const hashes = new Map();

  beforeAll(() => {
    const bot = botNamed('weaver');
    while (!isOver(whole)) {
      const { tick } = whole.world.Tunnel;
      if (isBetweenWorlds(whole)) waits.push(forkRun(whole));
      if (isBetweenWorlds(whole) || tick % 250 === 1) hashes.set(tick, hashOf(whole.world));
      letPlay(bot, whole, tick + 1);
    }
  });

  test('grows from 4×24 to 11 bands, and only its last Octave ends it', () => {
    const states = [...waits, whole].map(stateOf);
    expect(states.map(({ shape }) => shape)).toEqual(STAGES.map(({ shape }) => shape));
    expect([states[0].cells.length, states[0].cells[0].length, states.at(-1).cells.length]).toEqual([
      4, 24, 11,
    ]);
    expect(states.map(({ outcome }) => outcome)).toEqual([...waits.map(() => 'playing'), 'octave']);
    expect(states[0].quirks).toEqual({});
    expect(states.at(-1)).toMatchObject({
      seed: SEED,
      descent: { tunnel: STAGES.length, of: STAGES.length, ticks: whole.world.Tunnel.tick, offers: [] },
    });
  });

  test('stands still between tunnels, where only a pick is taken', () => {
    const run = forkRun(waits[0]);
    const before = stateOf(run);
    advance(run, 50);
    expect([play(run, ['shove', 0, 1]), stateOf(run)]).toEqual(['over', before]);
    expect([play(run, ['pick', 2, 1]), play(run, ['pick', 2, 1])]).toEqual([null, 'over']);
    expect(quirksOf(run.world, 2).map(({ name }) => name)).toContain(before.descent.offers[1]);
    expect(stateOf(run).descent).toMatchObject({ tunnel: 2, ticks: before.tick });
  });

  test('opens each tunnel as it was shown, with half of the thread carried down, up to a limit', () => {
    const opened = [0, 11, 5000].map((thread) => {
      const run = forkRun(waits[1]);
      run.world.Tunnel.thread = thread;
      const shown = stateOf({ ...run, world: prospectOf(run).world });
      play(run, ['pick', 0, 0]);
      expect(stateOf(run)).toMatchObject({ cells: shown.cells, spin: shown.spin, thread: shown.thread });
      return run.world.Tunnel.thread;
    });
    expect(opened.map((thread) => thread - opened[0])).toEqual([0, 5, whole.world.rules.openingThread]);
  });

  test('keeps every pick at its distance from the seam, where picks stack, and offers none twice', () => {
    const run = forkRun(waits[0]);
    for (const { shape } of STAGES.slice(1)) {
      run.world.Tunnel.outcome = 'octave';
      expect(new Set(stateOf(run).descent.offers).size).toBe(3);
      play(run, ['pick', shape.bands - 2, 0]);
    }
    const { picks } = stateOf(run).descent;
    expect(new Set(picks).size).toBe(STAGES.length - 1);
    expect(quirksOf(run.world, 9).map(({ name }) => name)).toEqual(expect.arrayContaining(picks));
  });

  test('resumes from either side of every fall, and plays on to the same end', () => {
    for (const waiting of waits) {
      const run = resume(recordingFrom(asJson(waiting)));
      expect([stateOf(run), outcomeIn(recordingOf(run))]).toEqual([stateOf(waiting), 'playing']);
      const unbroken = forkRun(waiting);
      for (const each of [run, unbroken]) play(each, ['pick', 1, 2]);
      const again = resume(recordingFrom(asJson(run)));
      for (const each of [again, unbroken]) advance(each, 20);
      expect(asJson(again)).toEqual(asJson(unbroken));
    }
    const last = resume(recordingFrom(asJson(waits.at(-1))));
    finish(playBack(last, transcriptOf(recordingOf(whole))));
    expect(stateOf(last)).toEqual(stateOf(whole));
  });

  test('fits in a link, which replays, and seeks to any tunnel', async () => {
    const seekable = finish(indexReplay(await unpack(await pack(recordingOf(whole)))));
    for (const [tick, hash] of [...hashes].reverse()) expect(hashOf(seek(seekable, tick).world)).toBe(hash);
    expect(stateOf(seek(seekable, seekable.lastTick))).toEqual(stateOf(whole));
  });

  test('a changed, missing or impossible pick is named', () => {
    const run = forkRun(waits[0]);
    play(run, ['pick', 1, 0]);
    advance(run, 5);
    const edited = (edit) => {
      const json = asJson(run);
      edit(json.actions);
      return () => replay(recordingFrom(json));
    };
    expect(edited((moves) => (moves.at(-1)[3] = 1))).toThrow(/desync/);
    expect(edited((moves) => (moves.at(-1)[2] = 5))).toThrow(/actions\.\d+\.2.*4/);
    expect(edited((moves) => moves.unshift([0, 'weave', 4, 0, 0]))).toThrow(/actions\.0\.2.*3/);
    const { actions, ...rest } = transcriptOf(recordingOf(run));
    const pickless = playBack(beginRun(run.setup), { ...rest, actions: actions.slice(0, -1) });
    expect(() => finish(pickless)).toThrow(/has no move into the next/);
  });

  test('is scored by depth', () => {
    const scores = [waits[0], whole, waits[1]].map(scoreOfRun);
    expect(scores.map(({ cleared }) => cleared)).toEqual([1, STAGES.length, 2]);
    expect(scoreIn(recordingOf(whole))).toEqual(scores[1]);
  });

  test('tells its result in a few lines', () => {
    const run = forkRun(waits[0]);
    const { tick } = run.world.Tunnel;
    play(run, ['pick', 0, 0]);
    advance(run, 7);
    play(run, ['resign']);
    const { glyph, name } = quirkNamed(fallsOf(run.setup, run.log)[0].quirk);
    expect(resultText(run, ['practice']).split('\n')).toEqual([
      `OCTAVE Descent: ${SEED}, practice`,
      `🟡🔴${'⚫'.repeat(STAGES.length - 2)} 1 of ${STAGES.length} in ${tick + 7} ticks`,
      `${tick} + 7`,
      expect.stringMatching(new RegExp(`^${glyph} ${name}$`, 'i')),
    ]);
    expect(resultText(begin('x', { rules: { openingThread: 999 } }))).toContain('changed rules');
  });
});

test('the night takes all cloth, frozen or not, and none before it falls', () => {
  const run = board(
    { 3: '0'.repeat(20) },
    { edition: 2, lens: [3, 5], quirks: { 3: 'grounded' }, rules: { nightfall: 50 } },
  );
  const before = stateOf(run).charge;
  advance(run, 49);
  expect(stateOf(run).charge).toEqual(before);
  advance(run, 100);
  expect(stateOf(run).cells[3]).toBe('.'.repeat(48));
});

test('every quirk on offer says its gain and its price, and none is in the founding pool', () => {
  for (const name of DESCENT_OFFERS) expect(quirkNamed(name).law).toMatch(/^[^,]+, but [^,]+\.$/);
  expect(DESCENT_OFFERS.filter((name) => FOUNDING_POOL.includes(name))).toEqual([]);
});

test.each([
  [{ edition: 1 }, /"edition" must be 2 or 3 in a Descent/],
  [{ descent: { light: 'gentle' } }, /"descent.light" cannot be chosen in edition 2/],
  [{ edition: 3, descent: { light: 'dim' } }, /"descent.light" must be .*gentle/],
  [{ shape: { bands: 5 } }, /"shape" cannot be set in a Descent/],
  [{ quirks: { 1: 'heavy' } }, /"quirks" cannot be set in a Descent/],
  [{ descent: { offers: ['ivy'] } }, /"descent.offers" must name at least/],
  [{ descent: { offers: [...DESCENT_OFFERS, 'nosuch'] } }, /"nosuch" is not installed/],
  [{ descent: 'yes' }, /"descent" must be an object/],
])('a Descent with %j is refused at once', (more, message) => {
  expect(() => begin('bad', more)).toThrow(message);
});

test('a setup that says it is no Descent is a plain one', () => {
  expect(setupFrom({ seed: 'x', descent: false })).toStrictEqual(setupFrom({ seed: 'x' }));
});

test('the daily Descent moves to the third edition on its date', () => {
  const days = ['2026-12-26T23:59Z', '2027-01-31T23:59Z', '2027-02-01T00:00Z'];
  expect(days.map((day) => dailyDescentOn(new Date(day)))).toEqual([
    { seed: SEED, edition: 2 },
    { seed: expect.any(String), edition: 2 },
    { seed: '2027-02-01', edition: 3 },
  ]);
});
