import { readFileSync } from 'node:fs';
import { removeComponent, removeEntity } from 'bitecs';
import { describe, expect, test } from 'vitest';
import { quirkOf } from '../../components/band-quirks.ts';
import { draw } from '../../components/random.ts';
import { watchers } from '../../components/world.ts';
import { runAudit } from '../../src/audit/audit.ts';
import { DIAGRAM_PATH, diagramOf } from '../../src/audit/diagram.ts';
import { auditGames, rareEvents } from '../../src/audit/games.ts';
import { emptyTrace, watch } from '../../src/audit/watch.ts';
import { describeAudit } from '../../src/cli/commands/audit.ts';
import { installedQuirks } from '../../src/quirks/installed.ts';
import { genesis } from '../../src/setup/genesis.ts';
import { setupFrom } from '../../src/setup/setup.ts';
import { hashOf } from '../../src/snapshot/snapshot.ts';
import { SYSTEMS } from '../../systems/order.ts';
import { tick } from '../../systems/tick.ts';
import { octave } from '../support/cli.ts';

const games = rareEvents();

/** Audits the rules with one system changed. */
function withPlanted(name, change) {
  const systems = SYSTEMS.map((system) => (system.name === name ? { ...system, ...change(system) } : system));
  return runAudit({ systems, games, decorations: [] });
}

function withExtraDeed(name, deed) {
  return withPlanted(name, (system) => ({
    run(world) {
      system.run(world);
      deed(world);
    },
  }));
}

describe('the built command', () => {
  const { status, stdout } = octave('audit', '--json');
  const found = JSON.parse(stdout);

  test('passes, and sees just what each system declares', () => {
    expect(found).toMatchObject({ ok: true, undeclared: [], unseen: [], loose: [] });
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

  test('agrees with the diagram in the docs (npm run diagram)', () => {
    expect(readFileSync(DIAGRAM_PATH, 'utf8')).toBe(diagramOf(found));
  });
});

test('the boards alone reach every declared field, whatever the seeds and bots do', () => {
  expect(runAudit({ games, decorations: [] })).toMatchObject({ unseen: [], undeclared: [] });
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
    ['writes', 'Band.laws', ({ Band }) => Object.assign(Band.laws[0], { weight: 1 })],
    [
      'writes',
      'Band.borderLaws',
      ({ Band }) => Band.borderLaws.map((laws) => Object.assign(laws, { wear: 0 })),
    ],
    ['writes', 'rules', ({ rules }) => Object.assign(rules, { weight: 1 })],
    ['reads', 'Cell.wetness', ({ Cell }) => Cell.wetness[9]],
    ['reads', 'Band.position', ({ Band }) => [...Band.position]],
    ['reads', 'Tunnel.tick', ({ Tunnel }) => Tunnel.tick],
    ['reads', 'news', ({ news }) => news.length],
    ['reads', 'news', ({ news }) => news.some(({ kind }) => kind === 'arc')],
  ])('is caught when it %s %s', (access, field, deed) => {
    const found = withExtraDeed('crystallization', deed);
    expect(found.ok).toBe(false);
    expect(found.undeclared).toContainEqual({ system: 'crystallization', access, field });
    expect(describeAudit(found)).toContain(`FAIL  crystallization ${access} ${field}`);
  });

  test.each(['reads', 'writes'])('is caught when it declares %s that never happen', (access) => {
    const found = withPlanted('helix', (system) => ({ [access]: [...system[access], 'Cell.wetness'] }));
    expect(found).toMatchObject({ ok: false, unseen: [{ system: 'helix', access, field: 'Cell.wetness' }] });
  });

  test('is caught when only the dice tie it to the others', () => {
    const found = withPlanted('glitch', () => ({
      reads: ['Tunnel.random'],
      writes: ['Tunnel.random'],
      run: (world) => draw(world.Tunnel),
    }));
    expect(found).toMatchObject({ ok: false, undeclared: [], loose: ['glitch'] });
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
  ['Band.laws', (world) => quirkOf(world, 1) && removeComponent(world, 1, quirkOf(world, 1))],
  ['news', ({ news }) => news.pop()],
])('a planted decoration with a rule is caught writing %s', (field, rule) => {
  const found = runAudit({
    games: auditGames().filter(({ setup }) => setup.board),
    decorations: [{ name: 'monuments', open: (world) => () => rule(world) }],
  });
  expect(found.ok).toBe(false);
  expect(found.undeclared).toContainEqual({ system: 'monuments', access: 'writes', field });
});
