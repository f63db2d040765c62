import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { quirksOf } from '../../components/band-quirks.ts';
import { LAW_DIALS } from '../../components/ruleset.ts';
import { recordingFrom, recordingOf, resume } from '../../src/engine/files/recording.ts';
import { replay } from '../../src/engine/files/replay.ts';
import { installedQuirks, installQuirk } from '../../src/engine/quirks/installed.ts';
import { advance, beginRun } from '../../src/engine/run/run.ts';
import { setupFrom } from '../../src/engine/setup/setup.ts';
import { hashOf } from '../../src/engine/snapshot/snapshot.ts';
import { render } from '../../systems/render/render.ts';
import { createScreen } from '../../systems/render/screen.ts';
import { sceneOf } from '../../systems/render/sync-scene.ts';
import { board } from '../support/board.ts';
import { anyMovesIn, playMoves } from '../support/moves.ts';
import { everywhere, trialChangedBy } from '../systems/quirks/trials.ts';

// Every file in components/quirks/ and systems/quirks/ meets these checks with no edit here.

const throughJson = (run) => recordingFrom(JSON.parse(JSON.stringify(recordingOf(run))));

const extreme = (dial) => (dial.kind === 'switch' ? fc.boolean() : fc.constantFrom(dial.min, dial.max));

/** One frame of a board with weave in every band. The tunnel alone: the bands' markers are not in it. */
function pictureUnder(quirks) {
  const screen = createScreen(64, 64);
  render(screen, sceneOf(board(everywhere('0123|4567@.!'.repeat(4)), { quirks }).world));
  return screen.pixels.join();
}

function isObservable(name) {
  const placements = [everywhere(name), { 2: name }];
  return placements.some(trialChangedBy) || pictureUnder(placements[0]) !== pictureUnder({});
}

const shape = { bands: 4, columns: 24 };
const anyMoves = anyMovesIn(shape).map((moves) => moves.slice(0, 20));

test('a quirk whose bend never comes into play is not observable', () => {
  installQuirk({
    name: 'idle',
    law: 'Nothing.',
    glyph: '0',
    bends: { stillShear: (usual) => usual + 1e-13 },
  });
  expect(isObservable('idle')).toBe(false);
});

test('Dark in one band changes the picture', () => {
  expect(pictureUnder({ 2: 'dark' }) === pictureUnder({})).toBe(false);
});

describe.each(installedQuirks())('$name', (quirk) => {
  const { name, bends = {} } = quirk;

  test('is a tag on its band alone', () => {
    const { world } = beginRun(setupFrom({ seed: 'tag', quirks: { 4: name } }));
    expect([3, 4, 5].map((band) => quirksOf(world, band))).toEqual([[], [quirk], []]);
  });

  test('replays and resumes exactly', () => {
    const property = fc.property(fc.nat(3), fc.constantFrom(1, 2), anyMoves, (band, edition, moves) => {
      const run = playMoves(
        beginRun(setupFrom({ seed: name, edition, shape, quirks: { [band]: name } })),
        moves,
      );
      const twins = [run, replay(throughJson(run)), resume(throughJson(run))];
      for (const twin of twins) advance(twin, 20);
      expect(new Set(twins.map(({ world }) => hashOf(world))).size).toBe(1);
    });
    fc.assert(property, { seed: 7, numRuns: 2 });
  });

  test('changes the world or the picture', () => {
    expect(isObservable(name)).toBe(true);
  });

  test('keeps every number sound, with the dials at their ends', () => {
    const dials = Object.fromEntries(Object.entries(LAW_DIALS).map(([law, dial]) => [law, extreme(dial)]));
    const property = fc.property(
      fc.record(dials, { requiredKeys: Object.keys(bends) }),
      fc.subarray([0, 1, 2, 3], { minLength: 1 }),
      anyMoves,
      (rules, bands, moves) => {
        const quirks = Object.fromEntries(bands.map((band) => [band, name]));
        const setup = setupFrom({ seed: name, shape, quirks, rules: { ...rules, dissolutionWeave: 0 } });
        const run = playMoves(beginRun(setup), moves);
        // A save refuses NaN, infinities, fractions of thread and charge outside 0 to 1.
        expect(hashOf(resume(throughJson(run)).world)).toBe(hashOf(run.world));
      },
    );
    fc.assert(property, { seed: 7, numRuns: 4 });
  });

  test('is named by no core system', () => {
    const files = readdirSync('systems', { recursive: true }).filter(
      (file) => file.endsWith('.ts') && !file.startsWith('quirks'),
    );
    const naming = new RegExp(`['"/]${name}['".]`);
    expect(files.filter((file) => naming.test(readFileSync(`systems/${file}`, 'utf8')))).toEqual([]);
  });
});
