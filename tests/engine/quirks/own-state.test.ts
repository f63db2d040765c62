import { expect, test } from 'vitest';
import { pack, unpack } from '../../../src/engine/files/packed.ts';
import { playBack } from '../../../src/engine/files/replay.ts';
import { settingFrom } from '../../../src/engine/input/dial-text.ts';
import { rulesFileOf, setupWithRules } from '../../../src/engine/setup/rules-file.ts';
import * as game from '../../../src/index.ts';
import { situationAt } from '../../../src/modes/puzzle/position.ts';
import { axisFrom } from '../../../src/study/sweep/grid.ts';
import { hashOfRoute, routeFrom } from '../../../src/ui/browser/link.ts';
import { after, board, thirdBoard } from '../../support/board.ts';

const { advance, beginRun, installQuirk, recordingOf, replay, resume, situationFrom, stateOf } = game;
const saved = (run) => JSON.parse(JSON.stringify(recordingOf(run)));

installQuirk({
  name: 'mint',
  law: 'It pays.',
  glyph: '$',
  dials: { wage: { kind: 'count', standard: 2, min: 0, max: 9, about: 'Thread a tick' } },
  bends: { weaveCost: (usual, { wage }) => usual + wage },
  fields: { paid: { per: 'band' }, coin: { per: 'cell' } },
  onDeal(world, { bands: [band], fields }) {
    fields.coin[game.cellAt(world, band, 1)] = 7;
    world.Tunnel.thread += 100;
  },
  system: {
    after: 'matter',
    run(world, { bands: [band], fields, dials }) {
      world.Tunnel.thread += dials.wage;
      fields.paid[band] += dials.wage;
    },
  },
});
const minting = (more = {}) => thirdBoard({}, { quirks: { 2: 'mint' }, ...more });

test('a quirk’s dial reaches its code and its bends, and is saved and hashed', () => {
  const [usual, set] = [minting(), minting({ rules: { 'mint.wage': 5 } })];
  expect(stateOf(usual).hash).not.toBe(stateOf(set).hash);
  expect(set.world.Band.laws[2].weaveCost - set.world.rules.weaveCost).toBe(5);
  const runs = [usual, set, resume(saved(set)), replay(saved(set))];
  for (const run of runs) advance(run, 3);
  expect(runs.map(({ world }) => world.Tunnel.thread)).toEqual([106, 115, 115, 115]);
});

test('flags, sweeps, links and rules files all set it, and its standard is as good as unset', () => {
  expect(settingFrom('Mint.Wage=4', '--set')).toEqual(['mint.wage', 4]);
  expect(axisFrom('mint.wage=0..9', 3, '--set').values).toEqual([0, 5, 9]);
  const [plain, standard, setup] = [{}, { 'mint.wage': 2 }, { 'mint.wage': 4 }].map((rules) =>
    game.setupFrom({ seed: 'x', quirks: { 2: 'mint' }, rules }),
  );
  expect(standard).toEqual(plain);
  expect(routeFrom(hashOfRoute({ to: 'world', setup })).setup).toEqual(setup);
  expect(setupWithRules(plain, rulesFileOf(setup), 'file').rules['mint.wage']).toBe(4);
});

test.each([
  [{ rules: { 'mint.wage': 10 } }, '"mint.wage" must be <=9, not 10'],
  [{ rules: { 'mint.wages': 1 } }, 'there is no dial "mint.wages"'],
  [{ rules: { 'gone.wage': 1 } }, 'the quirk "gone" is not installed'],
  [{ fields: { mint: { coins: 1 } } }, '"fields.mint.coins" is not a field of that quirk'],
  [{ fields: { mint: { coin: [[2, 1]] } } }, 'must list [band, column, value]'],
  [{ fields: { mint: { paid: [[7, 1]] } } }, '"fields.mint.paid.0.0" must be <=6'],
])('%j is refused', (more, fault) => {
  expect(() => minting(more)).toThrow(fault);
});

test('a quirk sets itself up once, unless the board gives its fields', () => {
  expect(stateOf(resume(saved(minting())))).toMatchObject({
    thread: 100,
    fields: { mint: { coin: [[2, 1, 7]] } },
  });
  const { thread, fields } = stateOf(minting({ fields: { mint: { coin: [[4, 5, 0.5]], paid: 1 } } }));
  expect([thread, fields.mint.coin, fields.mint.paid.length]).toEqual([0, [[4, 5, 0.5]], 7]);
});

test('a state, or a puzzle made of a world, reads back with its rules, homemade quirks and fields', () => {
  const run = minting({
    rules: { weaveCost: 1, 'mint.wage': 3, nightfall: 50 },
    homemade: [{ name: 'lead', law: 'Heavy.', glyph: 'L', bends: { weight: 9 } }],
    quirks: { 2: 'mint', 3: 'lead' },
  });
  advance(run, 4);
  const { thread, fields, rules, homemade } = stateOf(run);
  const again = (situation) => stateOf(beginRun(situationFrom(JSON.parse(JSON.stringify(situation)))));
  expect(rules).toMatchObject({ weaveCost: 1, 'mint.wage': 3 });
  expect(again(stateOf(run))).toMatchObject({ thread, fields, homemade, rules: { ...rules, nightfall: 46 } });
  expect(again(situationAt(run))).toMatchObject({ thread, fields, homemade, rules: { 'mint.wage': 3 } });
});

test('a reaction reads the amounts in its event', () => {
  const heard = {};
  const note = (_world, _cell, _own, news) => (heard[news.kind] ??= news);
  installQuirk({ name: 'ear', law: 'It hears.', glyph: '?', onNews: { fed: note, bitten: note, arc: note } });
  const run = board({ 1: '|!', 2: '01..22222222' }, { quirks: { 2: 'ear' }, charge: 0.6 });
  after(run, 1);
  expect(heard).toMatchObject({
    fed: { charge: 0.3 },
    bitten: { charge: 0.6 },
    arc: { length: 8, thread: 1 },
  });
});

test('an edit to a mod’s code is named if the run no longer plays the same, and else does no harm', async () => {
  const quirk = { name: 'edited', law: 'It pays.', glyph: '?' };
  const edit = (version, run) =>
    installQuirk(Object.assign(quirk, { version, system: { after: 'spin', run } }));
  edit('1', ({ Tunnel }) => (Tunnel.thread += 1));
  const run = thirdBoard({}, { quirks: { 3: 'edited', 4: 'heavy' } });
  advance(run, 20);
  const recording = saved(run);
  expect(recording.mods).toEqual({ edited: { version: '1', digest: expect.stringMatching(/^\w{8}$/) } });
  const link = await unpack(await pack(recording));
  const ways = [
    () => resume(recording),
    () => replay(recording),
    () => [...playBack(beginRun(link.setup), link)],
  ];

  edit('2', ({ Tunnel }) => (Tunnel.thread += 2));
  for (const open of ways)
    expect(open).toThrow(/the quirk "edited" has changed .*was version 1, code \w+, and is version 2/);
  edit('3', ({ Tunnel }) => Tunnel.thread++);
  for (const open of ways) expect(open).not.toThrow();
});

test.each([{}, null, { format: 3 }])('resume and replay refuse %j as bad input', (input) => {
  for (const open of [resume, replay]) expect(() => open(input)).toThrow(game.BadInput);
});
