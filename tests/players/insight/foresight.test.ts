import '../../../src/modes/modes.ts';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { cellAt, placeOf } from '../../../components/geometry.ts';
import { advance, beginRun, play } from '../../../src/engine/run/run.ts';
import { setupFrom } from '../../../src/engine/setup/setup.ts';
import { hashOf } from '../../../src/engine/snapshot/snapshot.ts';
import { situationFrom } from '../../../src/modes/puzzle/situation.ts';
import { Forecaster, HORIZON, isLegible } from '../../../src/players/insight/foresight.ts';
import { Mishaps } from '../../../src/players/insight/mishaps.ts';
import { LONGEST_SKIP } from '../../../src/players/insight/moment.ts';
import { nextMoment } from '../../../src/players/insight/next-moment.ts';
import { Input } from '../../../src/ui/input/input.ts';
import { nameProspect } from '../../../src/ui/session/foresight-words.ts';
import { Session } from '../../../src/ui/session/session.ts';
import helix from '../../situations/helix.json';
import { board } from '../../support/board.ts';
import { anyActionIn, anyMovesIn, anyShape, playMoves } from '../../support/moves.ts';

const foresee = (run, moves = []) => new Forecaster().forecast(run.world, moves);
const omensOf = (run, moves = []) =>
  foresee(run, moves).omens.map(({ kind, cell, wait }) => [kind, ...placeOf(run.world, cell), wait]);

test('a forecast is what then happens, in any shape, and changes nothing', () => {
  const games = anyShape.chain((shape) =>
    fc.record({
      shape: fc.constant(shape),
      edition: fc.constantFrom(1, 2),
      moves: anyMovesIn(shape),
      next: anyActionIn(shape),
    }),
  );
  const forecaster = new Forecaster();
  let foretold = 0;
  fc.assert(
    fc.property(fc.nat(), games, (seed, { moves, next, ...frame }) => {
      const run = beginRun(
        setupFrom({ seed: String(seed), ...frame, rules: { openingThread: 90, dissolutionWeave: 0 } }),
      );
      const { world } = playMoves(run, moves);
      const hash = hashOf(world);
      const omens = forecaster.forecast(world, [[0, next]]).omens.filter(({ kind }) => kind !== 'slip');
      const last = hashOf(forecaster.ahead(world, [[0, next]], HORIZON));
      expect(hashOf(world)).toBe(hash);

      play(run, next);
      const happened = Array.from({ length: HORIZON }, (_, index) => {
        advance(run);
        return world.news.map(({ kind, cell }) => ({ kind, cell, wait: index + 1 }));
      }).flat();
      const told = /fed|bitten|settled|unravelled|snap|eye|storm|spent/;
      expect(omens).toMatchObject(
        happened.filter(({ kind, cell }) => told.test(kind) && isLegible(world, cell)),
      );
      expect(hashOf(world)).toBe(last);
      foretold += omens.length;
    }),
    { seed: 1, numRuns: 12 },
  );
  expect(foretold).toBeGreaterThan(100);
});

describe('omens', () => {
  test('torrent is foreseen where it will land, through the seam', () => {
    expect(omensOf(board({ 5: '|', 1: '...0', 3: '0' }))[0]).toEqual(['bitten', 1, 3, 3]);
  });

  test('they follow a shove', () => {
    const run = board({ 0: '.....|', 4: '0000000000' });
    expect(omensOf(run)).toEqual([['fed', 4, 5, 4]]);
    expect(omensOf(run, [[0, ['shove', 4, 1]]])).toEqual([['fed', 4, 3, 4]]);
  });

  test('a Dark band shows none', () => {
    expect(omensOf(board({ 0: '.....|', 4: '0000000000' }, { quirks: { 4: 'dark' } }))).toEqual([]);
  });

  test('the last link across a border counts down to its slip', () => {
    const run = board({ 2: '0000', 3: '...0000' }, { spin: [0, 0, 0, 0.09, 0.09, 0.06, 0.03] });
    const [[, band, column, wait]] = omensOf(run).filter(([kind]) => kind === 'slip');
    const shifts = [wait - 1, 1].map((ticks) => {
      advance(run, ticks);
      return run.world.Band.shift[2];
    });
    expect([band, column, shifts]).toEqual([2, 3, [0, 47]]);
  });

  test('rain on an arc is the player’s own, and rain on a stray is not', () => {
    const { omens } = foresee(board({ 0: '|.........|', 2: '00000.....0' }));
    expect(omens.map(({ own }) => own)).toEqual([true, false]);
  });
});

describe('a hold', () => {
  const withRow = (band, row) => helix.cells.with(band, row.padEnd(48, '.'));
  const holding = (more) => {
    const run = beginRun(situationFrom({ ...helix, thread: 9, ...more }));
    advance(run);
    expect(run.world.Tunnel.held).toBe(1);
    return run;
  };

  test('that will last says when it wins', () => {
    expect(foresee(holding({})).prospect).toEqual({ kind: 'wins', wait: 11 });
  });

  test('is followed to its end, even past the horizon', () => {
    const { prospect } = foresee(holding({ rules: { holdTicks: 30 } }));
    expect(prospect).toMatchObject({ kind: 'breaks', wait: 14 });
  });

  test('that cannot begin names the band with no voice', () => {
    const run = beginRun(situationFrom({ ...helix, cells: withRow(4, '............00000') }));
    expect(nameProspect(run.world, foresee(run).prospect)).toBe('closed, but band 4 has no voice');
  });

  test.each([
    ['spent', [3, 12], { rules: { vortexSpends: 0.3 } }, []],
    ['snap', [3, expect.any(Number)], {}, [['shove', 3, 1]]],
    ['strained', [expect.toBeOneOf([0, 1]), expect.any(Number)], {}, [['shove', 1, 1]]],
    ['frozen', [expect.toBeOneOf([1, 2, 3]), expect.any(Number)], {}, [['lens', 2, 12]]],
    ['untrue', [4, expect.toBeOneOf([12, 13])], {}, [['comb', 4, 12, 1]]],
    ['bitten', [1, 15], { cells: withRow(6, '000000000000|') }, []],
    ['dim', [0, expect.any(Number)], { rules: { arcCharge: 0.4, arcDrain: 0.07, arcLength: 12 } }, []],
  ])(
    'that breaks as %s is foretold at its tick and cell, and told so afterwards',
    (kind, place, more, moves) => {
      const run = holding(more);
      const mishaps = new Mishaps(run.world);
      const { prospect } = foresee(
        run,
        moves.map((move) => [0, move]),
      );
      expect(prospect).toMatchObject({ kind: 'breaks', cause: { kind } });
      expect(placeOf(run.world, prospect.cause.cell)).toEqual(place);
      for (const move of moves) play(run, move);
      const told = Array.from({ length: prospect.wait }, () => {
        advance(run);
        return mishaps.afterTick().filter(({ of }) => of === 'hold');
      });
      expect(told.flat()).toEqual([{ of: 'hold', held: prospect.wait, cause: prospect.cause }]);
    },
  );

  test('that breaks in the dark says when, and not why', () => {
    const run = holding({ rules: { vortexSpends: 0.3 }, quirks: { 3: 'dark' } });
    expect(nameProspect(run.world, foresee(run).prospect)).toMatch(/^breaks in \d$/);
  });

  test('always has a cause when it breaks, whatever the player does', () => {
    const kinds = new Set();
    fc.assert(
      fc.property(
        fc.nat(),
        fc.constantFrom(1, 2),
        fc.array(anyActionIn({ bands: 7, columns: 22 }), { maxLength: 4 }),
        (seed, edition, moves) => {
          const run = holding({ seed: String(seed), edition, weather: true, rules: { holdTicks: 200 } });
          const mishaps = new Mishaps(run.world);
          for (let tick = 0; tick < 60 && run.world.Tunnel.held > 0; tick++) {
            if (moves[tick]) play(run, moves[tick]);
            advance(run);
            for (const { of, cause } of mishaps.afterTick()) if (of === 'hold') kinds.add(cause?.kind);
          }
        },
      ),
      { seed: 1, numRuns: 80 },
    );
    expect(kinds).not.toContain(undefined);
    expect(kinds.size).toBeGreaterThanOrEqual(5);
  });
});

describe('mishaps', () => {
  const watch = (run, ticks) => {
    const mishaps = new Mishaps(run.world);
    return Array.from({ length: ticks }, () => {
      advance(run);
      return mishaps.afterTick().map(({ of, cause }) => [of, cause.kind, ...placeOf(run.world, cause.cell)]);
    }).flat();
  };

  test('an arc that torrent parts says so, at the cell', () => {
    expect(watch(board({ 4: '|', 0: '00000000' }, { charge: 0.55 }), 8)).toEqual([['arc', 'bitten', 0, 3]]);
  });

  test('an arc that gets no rain says so, once', () => {
    expect(watch(board({ 0: '00000000' }, { charge: 0.55 }), 90)).toEqual([['arc', 'dim', 0, 0]]);
  });

  test('a dissolution names what took the weave', () => {
    const run = board({ 4: '|', 0: '00000000' }, { charge: 0.3, rules: { dissolutionWeave: 8 } });
    expect(watch(run, 8)).toEqual([['world', 'bitten', 0, 3]]);
  });
});

describe('a skip', () => {
  test('stops short of harm to the player’s work, with time to answer it', () => {
    const run = board({ 0: '|', 1: '...00000000' }, { charge: 0.3 });
    const moment = nextMoment(run.world);
    expect(moment).toMatchObject({ why: 'unravelled', cell: cellAt(run.world, 1, 3) });
    advance(run, moment.wait);
    expect(omensOf(run)[0]).toEqual(['bitten', 1, 3, 4]);
  });

  test('has a limit in a world where nothing happens', () => {
    expect(nextMoment(board({}).world)).toEqual({ wait: LONGEST_SKIP, why: 'quiet' });
  });

  test('stops as a hold begins, and changes nothing itself', () => {
    const run = beginRun(situationFrom(helix));
    expect(nextMoment(run.world)).toEqual({ wait: 1, why: 'hold' });
    expect(hashOf(run.world)).toBe(hashOf(beginRun(situationFrom(helix)).world));
  });
});

test('the future is played again only when the world or the hovered move changes', () => {
  const session = new Session(board({ 0: '|' }, { thread: 9 }));
  const input = new Input(session);
  const forecast = vi.spyOn(Forecaster.prototype, 'forecast');
  onTestFinished(() => forecast.mockRestore());
  const playsAfter = (change) => {
    forecast.mockClear();
    change();
    for (let frame = 0; frame < 3; frame++)
      for (const each of [input.foresight.idle, input.forecast]) each.value;
    return forecast.mock.calls.length;
  };
  const hover = (column, x) => () => {
    input.cursor.value = cellAt(session.world, 3, column);
    input.pointer.value = { x, y: 0 };
  };
  expect(
    [() => {}, () => {}, hover(1, 0), hover(1, 5), hover(2, 9), () => session.step()].map(playsAfter),
  ).toEqual([1, 0, 1, 0, 1, 2]);
});
