import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chainsThrough } from '../../components/chain.ts';
import { cellAt } from '../../components/geometry.ts';
import { cells } from '../../components/world.ts';
import { advance, beginRun, play } from '../../src/engine/run/run.ts';
import { situationFrom } from '../../src/modes/puzzle/situation.ts';
import helix from '../situations/helix.json';
import allWeave from '../situations/helix-all-weave.json';
import { inEachEdition } from '../support/board.ts';

inEachEdition(({ edition, board }) => {
  function playOut(situation, ticks = 60) {
    const run = beginRun(situationFrom({ ...situation, edition }));
    advance(run, ticks);
    return run;
  }

  test('a helix through a storm wins once it has held for twelve ticks', () => {
    expect(playOut(helix, 11).world.Tunnel).toMatchObject({ outcome: 'playing', held: 11 });
    expect(playOut(helix).world.Tunnel).toMatchObject({ outcome: 'octave', tick: 12 });
  });

  test('its all-weave twin never holds for a tick', () => {
    const run = playOut(allWeave, 0);
    for (let tick = 0; tick < 200; tick++) {
      advance(run);
      expect(run.world.Tunnel.held).toBe(0);
    }
  });

  test('a break starts the count again', () => {
    const run = playOut({ ...helix, thread: 1 }, 6);
    play(run, ['lens', 3, 12]);
    advance(run);
    expect(run.world.Tunnel.held).toBe(0);
  });

  test.each([
    ['too short', { cells: helix.cells.with(0, '.....3333333'.padEnd(48, '.')) }],
    [
      'not joined to the chain',
      { cells: helix.cells.with(0, '.....3333333...............33333333'.padEnd(48, '.')) },
    ],
    ['too dim', { charge: 0.25 }],
  ])('a voice that is %s wins only the short game', (_, change) => {
    expect(playOut({ ...helix, ...change }, 12).world.Tunnel.held).toBe(0);
    expect(playOut({ ...helix, ...change, rules: { voices: false } }).world.Tunnel.outcome).toBe('octave');
  });

  /** Whole rings that conduct from each band to the next, all but across `broken`. */
  function rings(offsets, broken) {
    const rows = [];
    let alignment = 0;
    for (let step = 1; step <= 7; step++) {
      const band = (broken + step) % 7;
      rows[band] = String(alignment).repeat(48);
      alignment = (alignment + offsets[band]) % 8;
    }
    return rows;
  }

  const anyOffsets = fc
    .array(fc.nat(7), { minLength: 6, maxLength: 6 })
    .map((six) => [...six, (3 + 48 - six.reduce((a, b) => a + b)) % 8]);

  test('for any offsets, the best that weave can do stays open, and one storm closes it', () => {
    fc.assert(
      fc.property(anyOffsets, fc.nat(6), (offsets, broken) => {
        const rows = rings(offsets, broken);
        const closes = (cells) => {
          const { world } = board(cells, { offsets });
          return chainsThrough(world, [cellAt(world, 0, 9)])[0];
        };
        expect(closes(rows)).toMatchObject({ closed: false, reach: 7 });
        expect(closes(rows.with(broken, `@${rows[broken].slice(1)}`)).closed).toBe(true);
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  test('weave that meets itself only after eight laps is not closed', () => {
    // Each lap moves on six columns and three alignments, so the eighth comes home in both.
    const stair = (width) =>
      Array.from({ length: 8 }, (_, lap) =>
        String((lap * 3) % 8)
          .repeat(width)
          .padEnd(6, '.'),
      ).join('');
    const rows = [stair(4), ...Array(6).fill(stair(1).replace(/(\d)\.{3}/g, '...$1'))];
    const { world } = board(rows);
    const chains = chainsThrough(world, cells(world));
    expect(chains).toHaveLength(1);
    expect(chains[0]).toMatchObject({ closed: false, cells: expect.objectContaining({ length: 80 }) });
  });
});
