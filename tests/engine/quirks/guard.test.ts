import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CORE_FIELDS, fieldsIn, fieldsOfQuirk, storeOf } from '../../../components/fields.ts';
import { entitiesOf } from '../../../components/world.ts';
import { hashOf } from '../../../src/engine/snapshot/snapshot.ts';
import * as game from '../../../src/index.ts';
import { SYSTEMS } from '../../../systems/order.ts';
import { board } from '../../support/board.ts';

const { advance, play, QuirkFault, recordingOf, resume } = game;

/** What the vandals do next. They are installed once, one beside each system and one for each kind of reaction. */
let deed = () => {};
const run = (world, own) => deed(world, own);
const HOOKS = {
  ...Object.fromEntries(SYSTEMS.map(({ name }) => [`after-${name}`, { system: { after: name, run } }])),
  first: { system: { before: 'spin', run } },
  move: { onMove: (world, _, own) => run(world, own) },
  news: { onNews: { woven: (world, _, own) => run(world, own) } },
  deal: { onDeal: run },
};
for (const [name, hook] of Object.entries(HOOKS)) {
  const fields = { heat: { per: 'cell' }, age: { per: 'band', initial: 1 } };
  game.installQuirk({ name, law: 'Odd.', glyph: '?', fields, ...hook }, 'vandal.js');
}

/** A small board with one of everything on it. */
function busy(hook, edition = 3) {
  return board(
    { 0: '....|', 1: '00000000@..11', 2: '..2222@', 3: '33333333' },
    {
      edition,
      shape: { bands: 4, columns: 24 },
      weather: true,
      thread: 50,
      quirks: { 2: hook },
      watchers: [
        [2, 15],
        [3, 20],
      ],
      lens: [0, 12],
      springs: [
        { band: 0, column: 2 },
        { band: 1, column: 16, from: 4, until: 9 },
      ],
      ...(edition === 3 && {
        turns: [
          [0, 5],
          [3, -2],
        ],
      }),
    },
  );
}

const reopened = (played) => resume(JSON.parse(JSON.stringify(recordingOf(played))));

/** Does `once` in a quirk's first step. Gives the fault, or else checks that the run saves and goes on the same. */
function faultFrom(once, hook = 'after-matter', edition = 3) {
  let armed = true;
  deed = (world, own) => {
    if (armed) once(world, own);
    armed = false;
  };
  let played = null;
  try {
    played = busy(hook, edition);
    play(played, ['weave', 2, 10, 0]);
    advance(played);
    expect(armed).toBe(false);
    const twin = reopened(played);
    for (const each of [played, twin]) {
      if (edition === 3) play(each, ['turn', 1, 2]);
      advance(each, 6);
    }
    expect(hashOf(reopened(twin).world)).toBe(hashOf(played.world));
    return undefined;
  } catch (error) {
    if (!(error instanceof QuirkFault)) throw error;
    expect(error.message).toMatch(`vandal.js: the quirk "${hook}" failed`);
    if (played) expect(() => recordingOf(played)).toThrow('cannot be saved');
    return error.message;
  }
}

const anyValue = fc.oneof(
  fc.integer({ min: -2, max: 9 }),
  fc.integer({ min: 0, max: 120 }),
  fc.double(),
  fc.constantFrom(
    Number.NaN,
    Infinity,
    0.5,
    255,
    65_535,
    2 ** 32 - 1,
    1e6,
    1e9,
    1e12,
    9e12,
    1e15,
    Number.MAX_SAFE_INTEGER,
  ),
  fc.constantFrom(undefined, null, '3', 'octave', true, {}),
);

test('whatever a quirk writes to any field, the game saves, reopens and plays on alike, or stops and names it', () => {
  const outcomes = { stopped: 0, played: 0 };
  const names = [...CORE_FIELDS.map(({ name }) => name), 'heat', 'age'];
  for (const [seed, name] of names.entries()) {
    const property = fc.property(
      fc.constantFrom(...Object.keys(HOOKS)),
      fc.constantFrom(1, 2, 3, 3),
      fc.nat(95),
      anyValue,
      (hook, edition, which, value) => {
        const write = (world) => {
          const own = fieldsOfQuirk(game.quirkNamed(hook)).find(({ key }) => key === name);
          const field = own ?? fieldsIn(world).find((each) => each.name === name);
          const store = storeOf(world, field);
          const entities = field.per === 'Tunnel' ? [] : entitiesOf(world, field.per);
          if (field.per === 'Tunnel') store[field.key] = value;
          else store[field.key][entities[which % entities.length] ?? which] = value;
        };
        outcomes[faultFrom(write, hook, edition) ? 'stopped' : 'played']++;
      },
    );
    fc.assert(property, { seed, numRuns: Number(process.env.RUNS ?? 6) });
  }
  expect(Math.min(outcomes.stopped, outcomes.played)).toBeGreaterThan(names.length);
}, 600_000);

const at = (world) => game.cellAt(world, 2, 3);

test.each([
  [
    (w) => (w.Cell.charge[at(w)] = Number.NaN),
    'on tick 0: it wrote NaN to Cell.charge at band 2, column 3, which must be a number from 0 to 1',
  ],
  [(w) => (w.Cell.phase[at(w)] = 9), 'wrote 9 to Cell.phase'],
  [(w) => (w.Tunnel.thread = -1), 'wrote -1 to Tunnel.thread, which must be a whole number from 0'],
  [(w) => (w.Tunnel.thread += 0.5), 'to Tunnel.thread'],
  [(w) => (w.Tunnel.outcome = 'won'), 'wrote "won" to Tunnel.outcome'],
  [(w) => w.Tunnel.tick++, 'changed Tunnel.tick'],
  [(w) => (w.Cell.phase[at(w)] = game.Phase.Vortex), 'Cell.phase and Vortex.cell at odds'],
  [(w) => w.Band.offset[0]++, 'the sum of Band.offset'],
  [(_, own) => (own.fields.age[2] = 1 / 0), 'wrote Infinity to after-matter.age of band 2'],
  [(_, own) => (own.fields.heat = 1), 'replaced after-matter.heat, which is an array'],
  [(w) => (w.rules.holdTicks = 1), 'TypeError'],
  [(w) => (w.rules = { ...w.rules }), 'replaced world.rules'],
  [(w) => (w.Band.laws[2].weaveCost = 0), 'TypeError'],
  [(w) => (w.Band.laws[2] = { ...w.Band.laws[2], weaveCost: 0 }), 'wrote to Band.laws'],
  [(w) => game.cells(w).reverse(), 'the list that cells() or bands() gives'],
  [(w) => game.addQuirk(w, 1, { name: 'stray', law: 'Odd.', glyph: '?' }), 'the tag "stray"'],
  [(w) => game.queueTurn(w, 4, 1), 'wrote 4 to Turn.band'],
  [(w) => game.openSpring(w, 2, 10), 'wrote 2 to Spring.cell'],
  [(w) => game.openSpring(w, at(w), 1.5), 'whole numbers of ticks'],
  [(w) => game.report(w, 'boom', at(w)), 'reported {"kind":"boom"'],
  [(w) => game.tick(w), 'call stack'],
  [() => JSON.parse('{'), 'SyntaxError'],
])('%s is stopped', (once, fault) => {
  expect(faultFrom(once)).toContain(fault);
});

test.each([
  (w) => game.addQuirk(w, 1, game.quirkNamed('heavy')),
  (w) => game.becomeVortex(w, at(w), 1),
  (w) => game.openSpring(w, game.cellAt(w, 0, 7), 10),
  (w) => game.closeSpring(w, game.cellAt(w, 0, 2)),
  (w) => w.Cell.alignment.fill(5),
  (_, own) => own.fields.heat.fill(-3.5),
])('%s goes on', (once) => {
  expect(faultFrom(once)).toBeUndefined();
});

test.each([1, 2, 3])(
  'in edition %i no state that the core passes through is blamed on a quirk',
  (edition) => {
    deed = () => {};
    const played = game.beginRun({ seed: 'innocent', edition, quirks: { 6: Object.keys(HOOKS) } });
    game.letPlay(
      game.botNamed(edition === 3 ? 'farmer' : 'weaver'),
      played,
      Number(process.env.TICKS ?? 150),
    );
    expect(hashOf(reopened(played).world)).toBe(hashOf(played.world));
  },
);
