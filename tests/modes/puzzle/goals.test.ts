import '../../../src/modes/modes.ts';
import { expect, test } from 'vitest';
import { recordingFrom, recordingOf, resume } from '../../../src/engine/files/recording.ts';
import { replay } from '../../../src/engine/files/replay.ts';
import { advance, beginRun, forkRun, play } from '../../../src/engine/run/run.ts';
import { stateOf } from '../../../src/engine/run/state.ts';
import { setupFrom } from '../../../src/engine/setup/setup.ts';
import { nearnessOf } from '../../../src/modes/puzzle/judge.ts';
import { MEASURES } from '../../../src/modes/puzzle/measures.ts';
import { situationFrom } from '../../../src/modes/puzzle/situation.ts';
import { remarksOn } from '../../../src/modes/puzzle/words.ts';
import { after, board, chargeAt, rows } from '../../support/board.ts';

const reach = (...clauses) => ({ reach: clauses });
const FED = { of: 'fed', least: 2 };
const TWO_DROPS = { 0: '|', 1: '.|', 3: '00' };

test('events add up, and the verdict stands from the tick that earns it', () => {
  const run = board(TWO_DROPS, { goal: reach(FED), limit: 3 });
  advance(run, 2);
  expect(run.standing).toMatchObject({ verdict: 'open', values: [1] });
  expect(nearnessOf(run.standing)).toBe(0.25);
  advance(run, 9);
  expect(stateOf(run).standing).toEqual({ verdict: 'won', values: [2], ticks: 3, thread: 0, shoves: 0 });
  expect(nearnessOf(run.standing)).toBe(1);
});

test('the limit loses it, and so does the end of the world', () => {
  const late = board(TWO_DROPS, { goal: reach(FED), limit: 2 });
  advance(late, 5);
  expect(remarksOn(late)).toEqual(['goal lost at tick 2. Time ran out']);
  const resigned = board(TWO_DROPS, { goal: reach(FED) });
  play(resigned, ['resign']);
  expect(resigned.standing).toMatchObject({ verdict: 'lost', cause: 'ended' });
});

test('a broken clause loses at once, even on the move that would win', () => {
  const goal = { ...reach({ of: 'weave', least: 1 }), keep: [{ of: 'thread', least: 1 }] };
  const run = board({}, { goal, thread: 2 });
  play(run, ['weave', 0, 0, 0]);
  expect(remarksOn(run)).toEqual(['goal lost at tick 0. Thread in hand: 0/1']);
});

test('a hold counts ticks in a row, and costs count what the player did', () => {
  const run = board({ 1: '00' }, { goal: { ...reach({ of: 'row', least: 2 }), hold: 3 }, thread: 9 });
  advance(run, 2);
  play(run, ['comb', 1, 0, 1]);
  play(run, ['comb', 1, 0, -1]);
  play(run, ['comb', 1, 5, 1]);
  play(run, ['shove', 4, 1]);
  advance(run, 9);
  expect(remarksOn(run)).toEqual(['goal won: 5 ticks, 2 thread, 1 shove']);
});

const SCENE = { 0: '|.!', 1: '00000000.@', 2: '0...1', 4: '.....33' };

test.each([
  [{ of: 'weave' }, 12],
  [{ of: 'weave', band: 1, column: 46, length: 4 }, 2],
  [{ of: 'storms' }, 1],
  [{ of: 'rain' }, 2],
  [{ of: 'torrent' }, 1],
  [{ of: 'frozen', band: 4 }, 3],
  [{ of: 'eyes', band: 4 }, 1],
  [{ of: 'eyes', band: 3 }, 0],
  [{ of: 'charge', band: 1, column: 0, length: 8 }, 0.4],
  [{ of: 'charge', band: 0, column: 0 }, 0],
  [{ of: 'row' }, 8],
  [{ of: 'row', band: 2 }, 1],
  [{ of: 'slip', band: 5 }, 0.25],
  [{ of: 'slip', band: 0 }, 0],
  [{ of: 'shear', band: 0 }, 0.25],
  [{ of: 'joined', band: 1, column: 7, to: [2, 0] }, 1],
  [{ of: 'joined', band: 1, column: 7, to: [2, 4] }, 0],
  [{ of: 'span' }, 2],
  [{ of: 'voices' }, 1],
  [{ of: 'loop' }, 0],
])('%j reads %d', (clause, value) => {
  const more = { watchers: [[4, 5]], spin: [0, 0, 0, 0, 0, 0, 0.25] };
  expect(board(SCENE, { ...more, goal: reach({ ...clause, least: 99 }) }).standing.values).toEqual([value]);
});

test('an event counts only where its clause looks', () => {
  const run = board(TWO_DROPS, { goal: reach({ ...FED, band: 3, column: 1 }, { ...FED, band: 2 }, FED) });
  advance(run, 4);
  expect(run.standing.values).toEqual([1, 0, 2]);
});

test('a goal is judged alike when played, forked, resumed and replayed', () => {
  const run = board(TWO_DROPS, { goal: reach(FED), thread: 2, title: 'Two' });
  play(run, ['weave', 5, 5, 0]);
  advance(run, 2);
  const saved = recordingFrom(JSON.parse(JSON.stringify(recordingOf(run))));
  for (const other of [forkRun(run), resume(saved), replay(saved)]) {
    advance(other);
    expect(other.standing).toMatchObject({ verdict: 'won', ticks: 3, thread: 2, puzzle: { title: 'Two' } });
  }
  expect(run.standing.verdict).toBe('open');
});

test('a scripted move that is refused is reported', () => {
  const run = board(
    {},
    {
      thread: 2,
      actions: [
        [1, 'weave', 0, 0, 0],
        [2, 'weave', 0, 1, 0],
      ],
    },
  );
  advance(run, 3);
  expect(stateOf(run).refused).toEqual([{ move: [2, 'weave', 0, 1, 0], why: 'thread' }]);
  expect(remarksOn(run)).toEqual(['the board’s move [2,"weave",0,1,0] was refused: thread']);
});

test('clouds rain on the tick that their letters name, and no other haze does', () => {
  const run = board({ 0: 'aA', 2: '00' }, { weather: 'clouds', charge: 0 });
  expect(after(run, 1)).toEqual({ 0: '|', 2: '00' });
  expect(after(run, 25)).toEqual({ 2: '00' });
  expect(after(run, 1)).toEqual({ 0: '.|', 2: '00' });
  expect(after(run, 100)).toEqual({ 2: '00' });
});

test('a board can give single cells their charge, and a storm its turn', () => {
  const run = board({ 1: '000', 4: '@' }, { charges: [[1, 1, 0.7, 2]], vortices: [[4, 0, -1]] });
  expect([0, 1, 2].map((column) => chargeAt(run, 1, column))).toEqual([0.4, 0.7, 0.7]);
  advance(run);
  expect(run.world.Band.spin[4]).toBeLessThan(0);
});

test('a state loads as a situation', () => {
  const run = beginRun(setupFrom({ seed: 'again', edition: 2, shape: { bands: 5, columns: 32 } }));
  advance(run, 40);
  const state = JSON.parse(JSON.stringify(stateOf(run)));
  const { cells, charge, spin, quirks, thread } = state;
  expect(stateOf(beginRun(situationFrom(state)))).toMatchObject({ cells, charge, spin, quirks, thread });
});

const clause = (more) => ({ goal: reach({ of: 'fed', least: 1, ...more }) });

test.each([
  [{ goal: {} }, '"goal.reach" is missing'],
  [{ goal: reach() }, '"goal.reach" is empty'],
  [clause({ of: 'fun' }), `"goal.reach.0.of" must be one of ${Object.keys(MEASURES).join(', ')}`],
  [{ goal: reach({ of: 'fed' }) }, '"goal.reach.0" needs "least" or "most"'],
  [clause({ most: 0 }), '"goal.reach.0" has "least" above "most"'],
  [clause({ band: 7 }), '"goal.reach.0.band" must be'],
  [clause({ column: 3 }), '"goal.reach.0" has a "column" and no "band"'],
  [clause({ of: 'earned', band: 1 }), '"goal.reach.0" takes no "band"'],
  [clause({ of: 'joined' }), '"goal.reach.0" needs "band", "column" and "to"'],
  [{ ...clause(), limit: 1e6 }, '"limit" must be'],
  [{ ...clause(), text: 'two\nlines' }, '"text" must be one line'],
  [{ ...clause(), title: 'x'.repeat(41) }, '"title" is longer than 40'],
  [{ ...clause(), par: { ticks: 1, thread: 1 } }, '"par.shoves" is missing'],
  [{ limit: 10 }, '"goal" is missing'],
  [{ weather: 'fine' }, '"weather" must be true, false or "clouds"'],
  [{ cells: rows({ 1: 'c' }) }, '"cells.1" has "c" at column 0'],
  [{ charges: [[0, 0, 2]] }, '"charges.0.2" must be'],
  [{ tick: 3 }, '"tick" is not a known field'],
])('%j is refused in one line', (fault, message) => {
  const load = () => situationFrom({ cells: rows({}), ...fault }, 'mine.json');
  expect(load).toThrow(`mine.json: ${message}`);
  expect(load).not.toThrow('\n');
});
