import '../../../src/modes/modes.ts';
import { readFileSync } from 'node:fs';
import { removeComponent, removeEntity } from 'bitecs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { quirksOf } from '../../../components/band-quirks.ts';
import { draw } from '../../../components/random.ts';
import { watchers } from '../../../components/world.ts';
import { describeAudit } from '../../../src/cli/commands/audit.ts';
import { recordingOf } from '../../../src/engine/files/recording.ts';
import { installedQuirks, installQuirk } from '../../../src/engine/quirks/installed.ts';
import { installMod } from '../../../src/engine/quirks/mods.ts';
import { advance, play } from '../../../src/engine/run/run.ts';
import { genesis } from '../../../src/engine/setup/genesis.ts';
import { setupFrom } from '../../../src/engine/setup/setup.ts';
import { hashOf } from '../../../src/engine/snapshot/snapshot.ts';
import { runAudit } from '../../../src/study/audit/audit.ts';
import { Coverage } from '../../../src/study/audit/coverage.ts';
import { DIAGRAM_PATH, diagramOf } from '../../../src/study/audit/diagram.ts';
import { auditGames, gameFrom, rareEvents } from '../../../src/study/audit/games.ts';
import { influenceAmong } from '../../../src/study/audit/influence.ts';
import { emptyTrace, watch } from '../../../src/study/audit/watch.ts';
import { MOVES } from '../../../systems/moves/moves.ts';
import { SYSTEMS } from '../../../systems/order.ts';
import { tick } from '../../../systems/tick.ts';
import { rows, thirdBoard } from '../../support/board.ts';
import { octave } from '../../support/cli.ts';

const { status, stdout } = octave('audit', '--json');
const found = JSON.parse(stdout);
const boards = rareEvents();
const named = (...names) => boards.filter(({ name, setup }) => names.includes(name) && setup.edition === 1);

/** Audits only what is given, on one board unless more are. */
const audit = (options) =>
  runAudit({ games: named('ring'), decorations: [], quirks: [], influence: found.influence, ...options });

const planted = (name, change) =>
  SYSTEMS.map((system) => (system.name === name ? { ...system, ...change(system) } : system));

/** Audits the rules with one system changed. */
const withPlanted = (name, change, games = named('ring')) => audit({ systems: planted(name, change), games });

function withExtraDeed(name, deed) {
  return withPlanted(name, (system) => ({
    run(world) {
      system.run(world);
      deed(world);
    },
  }));
}

describe('the built command', () => {
  test('passes, and sees just what each system declares', () => {
    expect(found).toMatchObject({ ok: true, undeclared: [], unseen: [], loose: [], weak: [], impure: [] });
    expect(status).toBe(0);
    for (const [index, { name, reads, writes }] of SYSTEMS.entries()) {
      const seen = found.systems[index];
      expect([seen.name, new Set(seen.reads), new Set(seen.writes)]).toEqual([
        name,
        new Set(reads),
        new Set(writes),
      ]);
    }
  });

  test.each(['render', 'chord'])('runs %s, which reads the world and writes nothing', (name) => {
    expect(found.systems.find((system) => system.name === name)).toMatchObject({
      role: 'decoration',
      reads: expect.arrayContaining(['Cell.phase', 'Cell.charge']),
      writes: [],
    });
  });

  test('lists every installed quirk, with the systems that feel it', () => {
    expect(found.quirks.map(({ name }) => name)).toEqual(installedQuirks().map(({ name }) => name));
    expect(found.quirks.find(({ name }) => name === 'slick').feltBy).toContain('spin');
    expect(found.quirks.find(({ name }) => name === 'dark').feltBy).toEqual(['render']);
  });

  test('sees each move, and each quirk that acts', () => {
    expect(found.moves.find(({ name }) => name === 'shove').writes).toEqual(['Band.spin']);
    expect(found.quirks.find(({ name }) => name === 'wellspring').writes).toEqual(['Cell.charge']);
  });

  test('names the fields behind a tie', () => {
    expect(found.ties).toContainEqual({ from: 'glitch', to: 'conduction', fields: ['Cell.alignment'] });
  });

  test('agrees with the diagram in the docs (npm run diagram)', () => {
    expect(readFileSync(DIAGRAM_PATH, 'utf8')).toBe(diagramOf(found));
  });
});

test('the boards alone reach every declared field, whatever the seeds and bots do', () => {
  expect(audit({ games: boards })).toMatchObject({ ok: true, unseen: [], undeclared: [] });
});

test('watching changes nothing', () => {
  const [plain, watched] = [0, 1].map(() => genesis(setupFrom({ seed: 'watched' })));
  const witness = watch(watched);
  for (let done = 0; done < 60; done++) {
    tick(plain);
    witness(emptyTrace(), () => tick(watched));
  }
  expect(hashOf(watched)).toBe(hashOf(plain));
});

describe('a planted fault in a rule', () => {
  test.each([
    ['writes', 'Cell.wetness', ({ Cell }) => Reflect.set(Cell.wetness, 9, 1)],
    ['writes', 'Cell.glare', ({ Cell }) => Cell.glare.fill(0)],
    ['writes', 'Cell.frozen', ({ Cell }) => Cell.frozen.subarray(9, 10).fill(0)],
    ['writes', 'Cell.frozen', ({ Cell }) => new Uint8Array(Cell.frozen.buffer).fill(0)],
    ['writes', 'Cell.still', ({ Cell }) => Object.assign(Cell, { still: new Uint16Array(400) })],
    ['writes', 'Tunnel.held', ({ Tunnel }) => Object.assign(Tunnel, { held: 0 })],
    ['writes', 'Band.laws', ({ Band }) => Band.laws.fill(Band.laws[0])],
    ['writes', 'Band.borderLaws', ({ Band }) => Band.borderLaws.reverse()],
    ['reads', 'Cell.wetness', ({ Cell }) => Cell.wetness[9]],
    ['reads', 'Band.position', ({ Band }) => [...Band.position]],
    ['reads', 'Tunnel.tick', ({ Tunnel }) => Tunnel.tick],
    ['reads', 'news', ({ news }) => news.length],
    ['reads', 'news', ({ news }) => news.some(({ kind }) => kind === 'arc')],
  ])('is caught when it %s %s', (access, field, deed) => {
    const found = withExtraDeed('crystallization', deed);
    expect(found.undeclared).toContainEqual({ system: 'crystallization', access, field });
    expect(describeAudit(found)).toContain(`FAIL  crystallization ${access} ${field}`);
  });

  test('is caught when it declares what never happens, and that alone fails the audit', () => {
    const more = ({ reads, writes }) => ({
      reads: [...reads, 'Cell.wetness'],
      writes: [...writes, 'Cell.wetness'],
    });
    const unseen = ['reads', 'writes'].map((access) => ({ system: 'helix', access, field: 'Cell.wetness' }));
    expect(withPlanted('helix', more, boards)).toMatchObject({ ok: false, unseen, undeclared: [] });
  });

  test.each([
    ['Math.random', () => Math.random()],
    ['crypto', () => crypto.getRandomValues(new Uint8Array(1))],
    ['the clock', () => Date.now()],
    ['the clock', () => new Date()],
    ['the clock', () => performance.now()],
    ['the clock', () => process.hrtime.bigint()],
  ])('is caught when it uses %s (%#)', (uses, deed) => {
    const { random } = Math;
    expect(withExtraDeed('spin', deed).impure).toEqual([{ system: 'spin', uses }]);
    expect(Math.random).toBe(random);
  });

  test('is caught when only the dice tie it to the others', () => {
    const found = withPlanted('glitch', () => ({
      reads: ['Tunnel.random'],
      writes: ['Tunnel.random'],
      run: (world) => draw(world.Tunnel),
    }));
    expect(found.loose).toContain('glitch');
    expect(found.systems.find(({ name }) => name === 'glitch')).toMatchObject({
      readsFrom: [],
      writesTo: [],
    });
  });
});

test.each([
  ['Tunnel.thread', ({ Band, Tunnel }) => Band.rings[3] > 0 && Tunnel.thread++],
  ['Tunnel.random', (world) => draw(world.Tunnel)],
  ['Watcher.cell', (world) => watchers(world).map((watcher) => removeEntity(world, watcher))],
  ['Band.laws', (world) => quirksOf(world, 1).map((quirk) => removeComponent(world, 1, quirk))],
  ['news', ({ news }) => news.pop()],
])('a planted decoration with a rule is caught writing %s', (field, rule) => {
  const found = audit({
    games: auditGames().filter(({ name, shown }) => shown && ['ring', 'winter', 'quirks'].includes(name)),
    decorations: [{ name: 'monuments', open: (world) => () => rule(world) }],
  });
  expect(found.undeclared).toContainEqual({ system: 'monuments', access: 'writes', field });
});

test('a move is held to what it declares', () => {
  const { apply } = MOVES.shove;
  vi.spyOn(MOVES.shove, 'apply').mockImplementation((world, cell, action) => {
    apply(world, cell, action);
    world.Tunnel.held = 0;
  });
  onTestFinished(() => vi.restoreAllMocks());
  expect(audit({ games: named('moves') }).undeclared).toEqual([
    { system: 'shove', access: 'writes', field: 'Tunnel.held' },
  ]);
});

describe('a planted quirk', () => {
  let count = 0;
  function audited(parts) {
    const quirk = { name: `planted-${count++}`, law: 'Planted.', glyph: '?', ...parts };
    installQuirk(quirk);
    const games = named('moves').map((game) => ({
      ...game,
      setup: { ...game.setup, quirks: { 1: quirk.name } },
    }));
    return audit({ games, quirks: [quirk] });
  }
  const eachTick = (run) => ({ reads: ['Band.spin'], writes: ['Band.spin'], system: { after: 'spin', run } });
  const touch = (world) => Object.assign(world.Tunnel, { held: 0 });

  test.each([
    ['system', { system: { after: 'spin', run: touch } }],
    ['reaction to a move', { onMove: touch }],
    ['reaction to an event', { onNews: { spent: touch } }],
  ])('is caught when its %s writes what it does not declare', (_, parts) => {
    expect(audited(parts).undeclared).toMatchObject([{ access: 'writes', field: 'Tunnel.held' }]);
  });

  const roll = () => Math.random();
  test.each([
    ['a bend', { bends: { weight: () => 2 + 0 * roll() } }],
    ['its system', eachTick(roll)],
    ['a branch that no game reaches', eachTick((world) => world.Band.spin[0] > 99 && Math.random())],
  ])('is caught using Math.random in %s', (_, parts) => {
    expect(audited(parts).impure).toMatchObject([{ uses: 'Math.random' }]);
  });

  test('is caught keeping state outside the world', () => {
    const ticks = new WeakMap();
    const { unrepeatable } = audited(
      eachTick((world) => {
        ticks.set(world, (ticks.get(world) ?? 0) + 1);
        world.Band.spin[0] += ticks.get(world) / 1e6;
      }),
    );
    expect(unrepeatable).toMatchObject([{ why: expect.stringContaining('resumed') }]);
  });
});

describe('code that the audit’s own games never reach', () => {
  const miser = {
    name: 'miser',
    law: 'Planted.',
    glyph: '?',
    reads: ['Tunnel.thread'],
    onMove({ Tunnel }, [verb]) {
      if (verb !== 'comb') return;
      if (Tunnel.thread > 900) Tunnel.held = 0;
    },
    onNews: { ring: ({ Tunnel }) => Tunnel.thread },
  };
  const rich = { quirks: { 1: 'miser' }, thread: 1000 };
  function audited(...files) {
    const coverage = new Coverage();
    installQuirk(miser);
    const games = [
      gameFrom({ cells: rows({ 1: '0' }), ...rich, thread: 9, actions: [[0, 'comb', 1, 0, 1]] }, 'poor', 1),
    ];
    const given = files.map((file) => gameFrom(file(), 'given', 3));
    return audit({ games, given, coverage, quirks: [miser] });
  }

  test('is named, down to the branch', () => {
    const found = audited();
    expect(found.undeclared).toEqual([]);
    expect(found.quirks[0].unreached).toEqual([
      { part: 'onMove', code: 'Tunnel.held = 0;' },
      { part: 'onNews.ring', code: '({ Tunnel }) => Tunnel.thread' },
    ]);
    expect(describeAudit(found)).toContain('miser’s onMove has code that never ran');
  });

  function recorded() {
    const run = thirdBoard({ 1: '0' }, rich);
    advance(run, 5);
    play(run, ['comb', 1, 0, 1]);
    return recordingOf(run);
  }
  test.each([
    ['situation', () => ({ cells: rows({ 1: '0' }), ...rich, actions: [[2, 'comb', 1, 0, 1]] })],
    ['recorded run', recorded],
  ])('is checked in a %s that does reach it', (_, file) => {
    const found = audited(file);
    expect(found.undeclared).toEqual([{ system: 'miser', access: 'writes', field: 'Tunnel.held' }]);
    expect(found.quirks[0].unreached).toMatchObject([{ part: 'onNews.ring' }]);
  });
});

test('mods join the interlock, and two are named if their order matters', async () => {
  const paying = (name, place, pay) => ({
    name,
    law: 'Planted.',
    glyph: '?',
    reads: ['Tunnel.thread'],
    writes: ['Tunnel.thread'],
    system: { ...place, run: ({ Tunnel }) => (Tunnel.thread = pay(Tunnel.thread)) },
  });
  const quirks = [
    { ...paying('adds', { after: 'spin' }, (thread) => thread + 2), bends: { arcLength: 3 } },
    paying('adds-too', { after: 'spin' }, (thread) => thread + 4),
    paying('halves', { before: 'matter' }, (thread) => thread >> 1),
    paying('halves-later', { after: 'glitch' }, (thread) => thread >> 1),
  ];
  await installMod({ file: 'paying.js', code: 'export default octaveLibrary.quirks', lines: [] }, { quirks });
  const board = {
    edition: 3,
    cells: rows({ 1: '00000000' }),
    charge: 1,
    quirks: { 1: quirks.map(({ name }) => name) },
  };
  const found = audit({ games: [gameFrom(board, 'board', 2)], quirks });
  expect(found.clashes).toMatchObject([
    { quirks: ['adds', 'halves'], fields: ['Tunnel.thread'] },
    { quirks: ['adds-too', 'halves'], fields: ['Tunnel.thread'] },
  ]);
  expect(found.ties).toContainEqual({
    from: 'adds',
    to: 'crystallization',
    fields: ['Tunnel.thread', 'Band.laws.arcLength'],
  });
  expect(
    diagramOf(found)
      .match(/(?<=data-system=")[\w-]+/g)
      .slice(0, 5),
  ).toEqual(['spin', 'adds', 'adds-too', 'halves', 'matter']);
});

test('a system that shares fields and draws dice, but changes nothing, moves no other and fails', () => {
  const idle = (world) => {
    world.Cell.alignment.set(world.Cell.alignment.slice());
    draw(world.Tunnel);
  };
  const systems = planted('glitch', () => ({ run: idle }));
  const influence = influenceAmong(systems, [genesis(named('tempest')[0].setup)]);
  const moved = (name) => influence.find(({ system }) => system === name).moves.map(({ system }) => system);
  expect(moved('glitch')).toEqual([]);
  expect(moved('matter')).toContain('conduction');
  expect(audit({ influence }).weak).toContain('glitch');
});
