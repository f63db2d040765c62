import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { advance, beginRun } from '../../src/engine/run/run.ts';
import { setupFrom } from '../../src/engine/setup/setup.ts';
import { CONTROLS, controlAt, keyOf } from '../../src/ui/input/controls.ts';
import { after, board } from '../support/board.ts';
import { anyShape } from '../support/moves.ts';
import { desk } from './desk.ts';

const TOOLS = ['weave', 'comb', 'lens', 'shove'];
const MOVERS = Object.values(CONTROLS).filter(({ stroke }) => stroke);

test('on mouse, touch, keys and pad, a release makes just the moves last previewed, at that cost', () => {
  const share = fc.nat(999).map((thousandths) => thousandths / 1000);
  const anyGesture = fc.record({
    device: fc.constantFrom('mouse', 'touch', 'keys', 'pad'),
    tool: fc.constantFrom(...TOOLS, 'weave'),
    brush: fc.option(fc.nat(7), { freq: 2 }),
    strength: fc.integer({ min: 1, max: 5 }),
    grip: fc.constantFrom('plain', 'plain', 'other', 'middle'),
    control: fc.constantFrom(...MOVERS),
    start: fc.tuple(share, share),
    path: fc.array(fc.tuple(fc.integer({ min: -6, max: 6 }), fc.integer({ min: -40, max: 40 })), {
      maxLength: 5,
    }),
    // What befalls the gesture while it is held.
    upset: fc.constantFrom('', '', '', 'rest', 'step', 'escape', 'second pointer'),
    seconds: fc.nat(3),
    purse: fc.nat(14),
  });
  const made = { mouse: 0, touch: 0, keys: 0, pad: 0, cut: 0, sequels: 0 };

  fc.assert(
    fc.property(
      fc.nat(),
      anyShape,
      fc.constantFrom(1, 2),
      fc.array(anyGesture, { minLength: 40, maxLength: 40 }),
      (seed, shape, edition, gestures) => {
        const run = beginRun(
          setupFrom({
            seed: String(seed),
            shape,
            edition,
            rules: { dissolutionWeave: 0 },
          }),
        );
        advance(run, 30);
        const { session, input, pointing, keys, pad, at } = desk(run);
        const { Tunnel } = run.world;
        const promised = [];

        for (const { device, grip, control, start, path, upset, seconds, purse, ...chosen } of gestures) {
          session.clock.value = 'running';
          for (const [name, value] of Object.entries(chosen)) input[name].value = value;
          Tunnel.thread = purse;
          let [band, column] = [start[0] * shape.bands - 0.5, start[1] * shape.columns];
          const pointed = device === 'mouse' || device === 'touch';
          pointing.hover(at(band, column));
          if (pointed) pointing.press(1, at(band, column), device === 'mouse' ? grip : 'plain');
          else if (device === 'keys') keys.press(control.key, control);
          else pad.read((control.pad ?? 'A').split(' + '), 0);
          for (const [down, along] of pointed ? path : []) {
            [band, column] = [band + down / 10, column + along / 10];
            pointing.move(1, at(band, column));
          }
          if (upset === 'rest') pointing.rest();
          if (upset === 'step') session.step();
          if (upset === 'escape') CONTROLS.menu.use(input);
          if (upset === 'second pointer' && pointed) pointing.press(2, at(0, 0), 'plain');

          const shown = structuredClone(input.stroke.value ? input.preview.value : null);
          // However long the player takes to let go.
          if (shown) input.elapse(seconds);
          const [logged, thread] = [run.log.length, Tunnel.thread];
          pointing.lift(1);
          pointing.lift(2);
          keys.release(control.key);
          pad.read([], 0);

          expect(run.log.slice(logged)).toEqual(
            (shown?.actions ?? []).map((action) => [Tunnel.tick, ...action]),
          );
          expect(thread - Tunnel.thread).toBe(shown?.cost ?? 0);
          promised.push(
            ...run.log.slice(logged),
            ...(shown?.later ?? []).map(([wait, action]) => [Tunnel.tick + wait, ...action]),
          );
          made[device] += Math.sign(shown?.actions.length ?? 0);
          made.cut += Number(shown?.unpaid.length > 0 && shown.cost > 0);
          made.sequels += shown?.later.length ?? 0;
          input.elapse(seconds);
        }
        session.step(10);
        expect(run.log.map(String).sort()).toEqual(promised.map(String).sort());
      },
    ),
    { seed: 1, numRuns: 14 },
  );
  for (const [what, count] of Object.entries(made)) expect(count, what).toBeGreaterThan(3);
});

describe('a drag', () => {
  function dragged(places, { grip = 'plain', tool = 'weave', edition = 2, rests = false } = {}) {
    const run = board({}, { thread: 99, edition });
    const { pointing, input, at, moves } = desk(run);
    input.tool.value = tool;
    pointing.press(1, at(...places[0]), grip);
    if (rests) pointing.rest();
    for (const place of places.slice(1)) pointing.move(1, at(...place));
    pointing.lift(1);
    return { moves: moves(), rows: after(run, 0) };
  }

  test.each([
    [2, [['shove', 3, 0.2]]],
    [4, [['shove', 3, 0.6]]],
    [-6, [['shove', 3, -1]]],
    [30, [['shove', 3, 1]]],
  ])('of %i columns with the other button shoves that hard, that way', (columns, moves) => {
    expect(
      dragged(
        [
          [3, 10],
          [3, 10 + columns],
        ],
        { grip: 'other' },
      ).moves,
    ).toEqual(moves);
  });

  test.each([{ grip: 'other' }, { tool: 'shove' }])(
    'that would shove, and comes back, does nothing: %o',
    (how) => {
      expect(
        dragged(
          [
            [3, 10],
            [3, 15],
            [3, 10],
          ],
          how,
        ).moves,
      ).toEqual([]);
    },
  );

  test('is rubbed out by going back over it', () => {
    expect(
      dragged([
        [3, 0],
        [3, 7],
        [3, 3],
      ]).rows,
    ).toEqual({ 3: '0000' });
  });

  test('keeps to its band when the hand strays over the edge, and steps across when it means to', () => {
    expect(
      dragged([
        [3, 0],
        [3.7, 2],
        [2.3, 4],
        [4, 4],
        [4, 6],
      ]).rows,
    ).toEqual({ 3: '00000', 4: '....000' });
  });

  test.each(TOOLS)('does not follow a finger that rests to read, with the %s tool', (tool) => {
    expect(
      dragged(
        [
          [3, 0],
          [3, 0.1],
        ],
        { tool, rests: true },
      ).moves,
    ).toEqual([]);
  });

  test('comes to the same after a rest', () => {
    const places = [
      [3, 0],
      [3, 5],
    ];
    expect(dragged(places, { rests: true })).toEqual(dragged(places));
  });
});

test('the clock waits while a gesture is held, and then long enough to undo it', () => {
  const { pointing, input, session, at } = desk(board({}, { thread: 9 }), 'running');
  pointing.press(1, at(3, 0), 'plain');
  input.elapse(2);
  expect(session.world.Tunnel.tick).toBe(0);
  pointing.lift(1);
  input.elapse(1.1);
  expect([session.world.Tunnel.tick, session.undoable]).toEqual([0, true]);
  input.elapse(1.7);
  expect(session.world.Tunnel.tick).toBe(4);
});

test('a key pressed before the last is up makes that one’s move first', () => {
  const { keys, pointing, at, moves } = desk(board({}, { thread: 9 }));
  pointing.hover(at(3, 0));
  keys.press('Enter', CONTROLS.use);
  keys.press('ArrowRight', CONTROLS.clockwise);
  keys.release('Enter');
  expect(moves()).toEqual([['weave', 3, 0, 0]]);
});

test('on a pad, Back pauses alone, and with B undoes', () => {
  const { pad, pointing, session, at, moves } = desk(board({}, { thread: 9 }));
  pointing.hover(at(3, 0));
  for (const down of [['A'], [], ['Back'], ['Back', 'B'], ['Back'], []]) pad.read(down, 0);
  expect([moves(), session.clock.value]).toEqual([[], 'paused']);
  for (const down of [['Back'], []]) pad.read(down, 0);
  expect(session.clock.value).toBe('running');
});

test('no two controls share a key or a button, and a key that the player bound long ago stays theirs', () => {
  const controls = Object.values(CONTROLS);
  for (const names of [controls.map(({ key }) => key), controls.flatMap(({ pad }) => pad ?? [])])
    expect([...new Set(names)]).toEqual(names);
  const settings = { keys: { pause: 'KeyZ' } };
  expect([controlAt(settings, 'KeyZ'), keyOf(settings, 'undo')]).toEqual(['pause', '']);
});
