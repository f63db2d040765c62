import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fallFrom, watcherStruckAt } from '../../../components/fall.ts';
import { cellAt } from '../../../components/geometry.ts';
import { bands, cells, turns, watchers } from '../../../components/world.ts';
import { advance, beginRun, play } from '../../../src/engine/run/run.ts';
import { stateOf } from '../../../src/engine/run/state.ts';
import { genesis } from '../../../src/engine/setup/genesis.ts';
import { setupFrom } from '../../../src/engine/setup/setup.ts';
import { copyOf } from '../../../src/engine/snapshot/copy.ts';
import { ScratchWorld } from '../../../src/engine/snapshot/scratch.ts';
import { hashOf, restore, snapshotOf } from '../../../src/engine/snapshot/snapshot.ts';
import { situationFrom } from '../../../src/modes/puzzle/situation.ts';
import { landingOf, obstaclesOf, shiftsAfter } from '../../../src/players/bots/turner/aim.ts';
import { comingTo, snapsOf, springsOf, vorticesOf } from '../../../src/players/insight/countdowns.ts';
import { isSilent, lacksOf } from '../../../src/players/insight/lacks.ts';
import { nextMoment } from '../../../src/players/insight/next-moment.ts';
import { planOf } from '../../../src/players/insight/plan.ts';
import { restOf } from '../../../src/players/insight/rest.ts';
import { tick } from '../../../systems/tick.ts';
import { thirdBoard } from '../../support/board.ts';
import { anyActionIn, anyShape, playMoves } from '../../support/moves.ts';

const SEEDED = { seed: 3, numRuns: 25 };

/** A third-edition run of any shape, part way through random moves. */
const anyRun = anyShape.chain((shape) => {
  const turn = fc.tuple(fc.constant('turn'), fc.nat(shape.bands - 1), fc.integer({ min: -9, max: 9 }));
  const moves = fc.array(fc.tuple(fc.nat(5), fc.oneof(turn, anyActionIn(shape))), {
    minLength: 10,
    maxLength: 30,
  });
  return fc.record({ shape: fc.constant(shape), seed: fc.nat(), moves });
});

function forAnyRun(check) {
  fc.assert(
    fc.property(anyRun, ({ shape, seed, moves }) => {
      check(
        playMoves(
          beginRun(setupFrom({ seed: String(seed), edition: 3, shape, rules: { openingThread: 200 } })),
          moves,
        ),
      );
    }),
    SEEDED,
  );
}

test('the bands come to rest where and when it is foretold', () => {
  forAnyRun((run) => {
    const { ticks, positions } = restOf(run.world, [1, 5]);
    play(run, ['turn', 1, 5]);
    advance(run, ticks - 1);
    expect(turns(run.world)).toHaveLength(1);
    advance(run);
    expect([turns(run.world), [...run.world.Band.position]]).toEqual([[], positions]);
  });
});

test('a copy and a restored snapshot play on as the world does, springs and turns included', () => {
  forAnyRun(({ world, setup }) => {
    const restored = genesis(setup);
    restore(restored, JSON.parse(JSON.stringify(snapshotOf(world))));
    const worlds = [world, copyOf(world), restored];
    for (const each of worlds) for (let done = 0; done < 30; done++) tick(each);
    expect(new Set(worlds.map((each) => hashOf(each))).size).toBe(1);
  });
});

test('a state is a situation with the same falls to come, and the same places to rest', () => {
  forAnyRun((run) => {
    const { world } = beginRun(situationFrom(JSON.parse(JSON.stringify(stateOf(run)))));
    const counts = (each) =>
      springsOf(each)
        .map(({ cell, startsIn, endsIn }) => [cell, startsIn, endsIn])
        .sort();
    expect([counts(world), restOf(world).positions]).toEqual([
      counts(run.world),
      restOf(run.world).positions,
    ]);
  });
});

test('the bots’ reckoning of a fall agrees with the one that is shown', () => {
  forAnyRun((run) => {
    const { world } = run;
    advance(run, restOf(world).ticks);
    const obstacles = obstaclesOf(
      world,
      watchers(world).map((eye) => world.Watcher.cell[eye]),
      [],
    );
    const shown = cells(world).map((cell) => {
      const { lands, end, torrent } = fallFrom(world, cell);
      if (lands === 'eye') return [world.Watcher.cell[watcherStruckAt(world, end)], torrent];
      return lands === 'weave' || lands === 'storm' ? [end, torrent] : undefined;
    });
    const reckoned = cells(world).map((cell) => landingOf(world, obstacles, shiftsAfter(world, 0, 0), cell));
    expect(reckoned.map((landing) => landing && [landing.cell, landing.torrent])).toEqual(shown);
  });
});

test('no run snaps unless a count between it and another has run out', () => {
  let snaps = 0;
  forAnyRun(({ world }) => {
    for (let done = 0; done < 40; done++) {
      const due = snapsOf(world).filter(({ ticksLeft }) => ticksLeft === 1);
      tick(world);
      for (const { cell, length } of world.news.filter(({ kind }) => kind === 'snap')) {
        snaps++;
        const bandOf = (each) => world.shape.bandOfCell[each];
        expect(
          due.some(({ loser, winner }) =>
            [loser, winner].some(({ first }) => bandOf(first) === bandOf(cell)),
          ),
          `${length} cells at ${cell}`,
        ).toBe(true);
      }
    }
  });
  expect(snaps).toBeGreaterThan(10);
});

test('a deal of any shape has a voice and a spring that pays, and nothing is ruined in 20 idle ticks', () => {
  fc.assert(
    fc.property(anyShape, fc.nat(), (shape, seed) => {
      const world = genesis(setupFrom({ seed: String(seed), edition: 3, shape }));
      expect(bands(world).some((band) => !isSilent(world, band))).toBe(true);
      expect(springsOf(world).map(({ effect }) => effect)).toContain('pays');
      for (let done = 0; done < 20; done++) {
        tick(world);
        expect(
          world.news.filter(({ kind }) => ['blink', 'snap', 'storm', 'unravelled'].includes(kind)),
        ).toEqual([]);
      }
    }),
    { ...SEEDED, numRuns: 150 },
  );
});

test('a stroke turns a band, or calls its turns off if it has any', () => {
  const { world } = thirdBoard({}, { turns: [[2, 4]] });
  const plan = (band, columns) =>
    planOf(new ScratchWorld(), world, { tool: 'turn', cells: [cellAt(world, band, 9)], columns });
  expect([plan(1, -3), plan(2, 0), plan(1, 0)]).toMatchObject([
    { actions: [['turn', 1, -3]], cost: 0 },
    { actions: [['turn', 2, 0]] },
    { actions: [], refusal: 'unturned' },
  ]);
});

test('a sleeping storm says when it will wake, and a skip stops there', () => {
  const run = thirdBoard({ 3: '@' }, { charge: 0.9, watchers: [[3, 1]], springs: [{ band: 0, column: 1 }] });
  const [{ asleep, ticksLeft }] = vorticesOf(run.world);
  const wakesIn = comingTo(new ScratchWorld(), run.world).strikes.find(
    ({ kind }) => kind === 'wake',
  ).ticksLeft;
  expect([asleep, ticksLeft, wakesIn]).toEqual([true, 24, 7]);
  expect(nextMoment(run.world)).toMatchObject({ wait: 7, why: 'blink' });
});

test('a skip runs through a queue of turns, but stops short of a tear in a voice', () => {
  const more = {
    turns: [
      [3, 20],
      [4, 20],
    ],
    springs: [{ band: 5, column: 1, from: 5 }],
  };
  expect(nextMoment(thirdBoard({}, more).world)).toEqual({ wait: 40, why: 'rested' });
  expect(nextMoment(thirdBoard({ 0: '...000' }, more).world).why).toBe('rested');
  const run = thirdBoard({ 0: '00000000' }, { ...more, charge: 0.2 });
  const { wait, why } = nextMoment(run.world);
  advance(run, wait + 4);
  expect([why, run.world.news.at(-1).kind]).toEqual(['unravelled', 'unravelled']);
});

test('a skip stops for a coming eye, unless the hold will end first', () => {
  const ring = '0'.repeat(48);
  const why = (stillTicks, omenTicks) => {
    const more = { weather: true, rules: { springEvery: 0, stillTicks, omenTicks } };
    return nextMoment(thirdBoard({ ...Array(7).fill(ring), 0: `@${ring.slice(2)}` }, more).world).why;
  };
  expect([why(10, 8), why(14, 12)]).toEqual(['eye', 'over']);
});

test('a chain that runs on past one lap has its gap at its own end', () => {
  const stair = Object.fromEntries(
    [1, 2, 3, 4, 5, 6].map((band) => [band, `${'.'.repeat(3 * band)}00000000`]),
  );
  const { world } = thirdBoard({
    ...stair,
    0: `00000000${'.'.repeat(14)}@`,
    1: `${stair[1].padEnd(22, '.')}44`,
  });
  expect(lacksOf(world).gap.band).toBe(1);
});

test('what the best chain lacks is named', () => {
  const { world } = thirdBoard({ 1: '00000000', 2: '00000000', 3: '2222', 5: '00000000' });
  expect(lacksOf(world)).toMatchObject({
    silent: [0, 3, 4, 6],
    gap: { band: 2, why: 'unlike' },
    storm: true,
  });
});
