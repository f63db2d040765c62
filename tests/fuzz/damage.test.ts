import '../../src/modes/modes.ts';
import { readFileSync } from 'node:fs';
import { deflateSync, inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BadInput } from '../../components/bad-input.ts';
import { DIALS, STANDARD_RULES } from '../../components/ruleset.ts';
import { pack, unpack } from '../../src/engine/files/packed.ts';
import { recordingFrom, resume } from '../../src/engine/files/recording.ts';
import { Desync, playBack, replay } from '../../src/engine/files/replay.ts';
import { parseJson } from '../../src/engine/input/json.ts';
import { advance, beginRun } from '../../src/engine/run/run.ts';
import { setupFrom } from '../../src/engine/setup/setup.ts';
import { situationFrom } from '../../src/modes/puzzle/situation.ts';
import { hashOfRoute, routeFrom } from '../../src/ui/browser/link.ts';
import { beginEndless, onFile, shoveUntil } from '../engine/files/recording-runs.ts';
import { anyMoves, playMoves } from '../support/moves.ts';

const run = onFile(shoveUntil(beginEndless('whole'), 110));
const situation = JSON.parse(readFileSync('tests/situations/helix.json', 'utf8'));

const oddValue = fc.oneof(
  fc.constantFrom(null, undefined, true, '', '1', [], {}, -1, 0, 0.5, 7, 48, 65_536, 1e15, 1e308, -1e308),
  fc.jsonValue({ maxDepth: 1 }),
);

/** Follows `turns` down into a JSON value, and puts `odd` where they end. */
function replaced(value, [turn, ...turns], odd) {
  const keys = value !== null && typeof value === 'object' ? Object.keys(value) : [];
  if (turn === undefined || keys.length === 0) return odd;
  const key = keys[turn % keys.length];
  return Object.assign(structuredClone(value), { [key]: replaced(value[key], turns, odd) });
}

function splicedText(text) {
  const place = fc.noBias(fc.nat(text.length));
  const scrap = fc.oneof(fc.string({ maxLength: 2 }), fc.constantFrom('9', '-', 'e999', '\0', '%', '&'));
  return fc.oneof(
    place.map((at) => text.slice(0, at)),
    fc.tuple(place, fc.nat(3), scrap).map(([at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut)),
  );
}

function damaged(value) {
  const turns = fc.array(fc.noBias(fc.nat()), { maxLength: 4 });
  return fc.oneof(
    splicedText(JSON.stringify(value)),
    fc.tuple(turns, oddValue).map(([path, odd]) => JSON.stringify(replaced(value, path, odd)) ?? ''),
  );
}

/** The schema of a save allows no NaN and nothing out of range, so a game that can be saved is a valid one. */
function expectValid(game) {
  advance(game, 12);
  expect(() => resume(recordingFrom(onFile(game)))).not.toThrow();
}

/** Every input must give a valid game or one line of refusal, and both must happen. */
async function expectGameOrRefusal(inputs, open, numRuns = 250) {
  const seen = new Set();
  const property = fc.asyncProperty(inputs, async (input) => {
    let game: unknown;
    try {
      game = await open(input);
    } catch (error) {
      if (!(error instanceof BadInput || error instanceof Desync)) throw error;
      expect(error.message).toMatch(/^.{10,300}$/);
    }
    seen.add(game ? 'game' : 'refusal');
    if (game) expectValid(game);
  });
  await fc.assert(property, { seed: 1, numRuns });
  expect(seen.size).toBe(2);
}

test.each([
  ['resumed', resume],
  ['replayed', replay],
])('a damaged run is %s as the very same run, or refused', async (_, open) => {
  await expectGameOrRefusal(damaged(run), (text) => {
    const game = open(recordingFrom(parseJson(text, 'run')));
    expect(onFile(game)).toEqual(run);
    return game;
  });
});

test('a damaged situation gives a game or a refusal', async () => {
  await expectGameOrRefusal(damaged(situation), (text) => beginRun(situationFrom(parseJson(text, 'file'))));
});

test('damaged rules give a game or a refusal', async () => {
  await expectGameOrRefusal(damaged(STANDARD_RULES), (text) =>
    beginRun(setupFrom({ seed: 'rules', rules: parseJson(text, 'file') })),
  );
});

test('a damaged link to a world gives a game or a refusal', async () => {
  const setup = setupFrom({ seed: 'é + ü', quirks: { 2: 'heavy' }, rules: { friction: 0.1, voices: false } });
  await expectGameOrRefusal(splicedText(hashOfRoute({ to: 'world', setup })), (hash) =>
    beginRun(routeFrom(hash).setup ?? setup),
  );
});

test('a link to a run, damaged outside or in, gives that run or a refusal', async () => {
  const packed = await pack(run);
  const inside = JSON.parse(String(inflateSync(Buffer.from(packed, 'base64url'))));
  // A last tick that is valid but far off would only make the test long.
  const repacked = damaged(inside)
    .filter((text) => !/"tick":\d{4,6}\b/.test(text))
    .map((text) => deflateSync(text).toString('base64url'));
  await expectGameOrRefusal(
    fc.oneof(splicedText(packed), repacked, fc.constant(`${packed}).`)),
    async (link) => {
      const transcript = await unpack(link);
      const game = beginRun(transcript.setup);
      Array.from(playBack(game, transcript));
      expect(onFile(game).hash).toBe(run.hash);
      return game;
    },
    120,
  );
});

test('with every dial at an end of its range, a run can still be saved', () => {
  const ends = ({ kind, min, max, standard }) =>
    kind === 'switch' ? fc.boolean() : fc.constantFrom(min, max, standard);
  const anyRules = fc.record(
    Object.fromEntries(Object.entries(DIALS).map(([name, dial]) => [name, ends(dial)])),
  );
  fc.assert(
    fc.property(anyRules, anyMoves, (rules, moves) => {
      expectValid(playMoves(beginRun(setupFrom({ seed: 'ends', rules })), moves));
    }),
    { seed: 1, numRuns: 30 },
  );
});
