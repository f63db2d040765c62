import '../../src/modes/modes.ts';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import {
  advance,
  becomeVortex,
  becomeWeave,
  cellAt,
  erode,
  installQuirk,
  PHASE_CHANGE,
  play,
  recordingOf,
  resume,
  stateOf,
} from '../../src/index.ts';
import { runAudit } from '../../src/study/audit/audit.ts';
import { auditGames, gameWith } from '../../src/study/audit/games.ts';
import { after, board, thirdBoard } from '../support/board.ts';
import { octave, scratchFile, scratchFolder } from '../support/cli.ts';

vi.mock('octave-game', () => import('../../src/index.ts'));

const FILES = readdirSync('docs/mods');
const quirks = Object.values(import.meta.glob('../../docs/mods/*', { eager: true, import: 'default' }));
for (const quirk of quirks) installQuirk(quirk);

test('each example is at most 40 lines, has its file’s name and uses only the library', () => {
  expect(quirks.map(({ name }) => name)).toEqual(FILES.map((file) => file.slice(0, -3)));
  for (const file of FILES) {
    const source = readFileSync(`docs/mods/${file}`, 'utf8');
    expect(source.trimEnd().split('\n').length).toBeLessThanOrEqual(40);
    expect(source.match(/from '.*'/g)).toEqual(["from 'octave-game'"]);
  }
});

test('each example passes the audit, and replays and resumes', () => {
  const games = auditGames().filter(({ name }) => quirks.some((quirk) => quirk.name === name));
  const found = runAudit({ games, quirks, decorations: [], influence: [] });
  expect(found).toMatchObject({ undeclared: [], impure: [], unrepeatable: [] });
});

test('the audit stops at a quirk that writes NaN, and names the field', () => {
  const run = (world) => world.Band.spin.fill(Number.NaN);
  installQuirk({ name: 'lost', law: 'Odd.', glyph: '?', system: { after: 'spin', run } });
  expect(() => runAudit({ games: [gameWith('lost')], influence: [] })).toThrow(
    /the quirk "lost" .*NaN to Band.spin/,
  );
});

test('Tidal nudges its band one way at tick 60, and back at 120', () => {
  const run = board({}, { quirks: { 2: 'tidal' }, rules: { friction: 0 } });
  const spins = [59, 1, 59, 1].map((ticks) => {
    advance(run, ticks);
    return run.world.Band.spin[2];
  });
  expect(spins).toEqual([0, 0.2, 0.2, 0]);
});

test('Tidal turns its band in the third edition', () => {
  const run = board({}, { edition: 3, quirks: { 2: 'tidal' } });
  const positions = [59, 10, 60].map((ticks) => {
    advance(run, ticks);
    return run.world.Band.position[2];
  });
  expect(positions).toEqual([0, 6, 0]);
});

test('Geared turns the band inside it the other way', () => {
  const run = thirdBoard({}, { quirks: { 2: 'geared' } });
  play(run, ['turn', 2, 3]);
  play(run, ['turn', 5, 1]);
  advance(run, 10);
  expect([...run.world.Band.position]).toEqual([0, 0, 3, -3, 0, 1, 0]);
});

test('Cistern passes a fall on to a second voice', () => {
  const earned = [{}, { 1: 'cistern' }].map((quirks) => {
    const run = thirdBoard({ 1: '00000000', 3: '44444444' }, { quirks, springs: [{ band: 0, column: 2 }] });
    advance(run, 50);
    return run.world.Tunnel.earned;
  });
  expect(earned[1]).toBeGreaterThan(earned[0] * 1.3);
});

test('Ore is laid on open haze, and pays for its weave once', () => {
  const run = thirdBoard({ 2: '0'.repeat(40) }, { quirks: { 2: 'ore' }, thread: 100 });
  const vein = stateOf(run).fields.ore.ore;
  expect(vein.map(([, column]) => column >= 40)).toEqual(Array(5).fill(true));
  expect(play(run, ['weave', 2, vein[0][1], 0])).toBe(null);
  expect([stateOf(run).thread, stateOf(run).fields.ore.ore]).toEqual([100, vein.slice(1)]);
});

test('a quirk that makes, erodes and ends storms passes the audit with PHASE_CHANGE', () => {
  const run = (world) => {
    const cell = cellAt(world, 0, 0);
    becomeVortex(world, cell, 1);
    becomeWeave(world, cell, 0.1, 0);
    erode(world, cell, 1);
  };
  const quirk = { name: 'squall', law: 'Odd.', glyph: '?', ...PHASE_CHANGE, system: { after: 'spin', run } };
  installQuirk(quirk);
  const games = [{ ...gameWith('squall'), ticks: 3 }];
  expect(runAudit({ games, quirks: [quirk], decorations: [], influence: [] }).undeclared).toEqual([]);
});

test('Memory regrows a lost cell as it was, even across a save', () => {
  const run = board({ 1: '!', 2: '6' }, { quirks: { 2: 'memory' }, charge: 0.1 });
  expect(after(run, 10)[2]).toBeUndefined();
  const resumed = resume(JSON.parse(JSON.stringify(recordingOf(run))));
  expect([after(run, 12)[2], after(resumed, 12)[2]]).toEqual(['6', '6']);
  expect(stateOf(resumed).hash).toBe(stateOf(run).hash);
});

function project(files) {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

describe('with --mod', () => {
  const several = `export default ['one', 'two'].map((name) => ({ name, law: 'Odd.', glyph: '?', bends: { weight: 2 } }));`;

  test('a file’s quirks are dealt in edition 2 and offered in a Descent, and Classic seeds keep their worlds', () => {
    const sim = (...flags) =>
      octave('sim', '--mod', scratchFile('several.js', several), '--ticks', '0', '--json', ...flags).stdout;
    expect(sim('--seeds', '1..12')).toMatch(/"one".*"two"|"two".*"one"/s);
    expect(sim('--seeds', '1..12', '--edition', '1')).not.toMatch(/"one"|"two"/);
    expect(JSON.parse(sim('--descent', '--record', '-')).descent.offers).toEqual(
      expect.arrayContaining(['one', 'two', 'ivy']),
    );
  });

  test('the gates’ workers play it: a quirk that moves its band misses Momentum', () => {
    const mod = scratchFile(
      'creep.js',
      `export default { name: 'creep', law: 'It creeps.', glyph: '~', reads: ['Band.position'], writes: ['Band.position'],
        system: { before: 'spin', run(world, { bands }) { for (const band of bands) world.Band.position[band]++; } } };`,
    );
    const flags = [
      '--mod',
      mod,
      '--pool',
      'creep',
      '--only',
      'momentum',
      '--seeds',
      '1',
      '--edition',
      '3',
      '--json',
    ];
    const { status, stdout } = octave('gates', ...flags);
    expect([status, JSON.parse(stdout).met]).toEqual([1, false]);
  });

  test.each([
    ['{}', 'mod.js'],
    ['{ "type": "commonjs" }', 'mod.js'],
    ['{ "type": "module" }', 'MOD.JS'],
  ])('beside the package.json %s, %s and what it imports load without a word', (manifest, name) => {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'package.json'), manifest);
    writeFileSync(join(folder, 'several.js'), several);
    writeFileSync(join(folder, name), `export { default } from './several.js';`);
    const result = octave('sim', '--mod', join(folder, name), '--quirks', 'one@6', '--ticks', '0');
    expect(result).toMatchObject({ status: 0, stderr: '' });
  });

  test('CommonJS plays, and so does a file that reads those beside it and imports a package', () => {
    const folder = project({
      'old.cjs': `require('node:fs').statSync(__filename);${several.replace('export default', 'module.exports =')}`,
      'node_modules/tiny/index.js': 'exports.here = __dirname;',
      'parts/aim.js': `import { readFileSync } from 'node:fs'; import { here } from 'tiny';
        export const aim = here + readFileSync(new URL('aim.txt', import.meta.url));`,
      'parts/aim.txt': 'nothing',
      'bot.js': `import { aim } from './parts/aim.js'; export default { aim, move() {} };`,
    });
    const flags = ['--mod', join(folder, 'old.cjs'), '--bot', join(folder, 'bot.js'), '--quirks', 'one@6'];
    expect(octave('sim', ...flags, '--ticks', '1')).toMatchObject({ status: 0, stderr: '' });
  });

  const TYPED = {
    'mod.ts': `import { defineQuirk } from 'octave-game';
      import { pay } from './parts/pay.js';
      export default defineQuirk({ name: 'one', law: 'Odd.', glyph: '?', system: { after: 'spin', run: pay } });`,
    'parts/pay.ts': `import type { World } from 'octave-game';
      enum Wage { Low = 1 }
      export function pay(world: World): void {
        if (world.Tunnel.tick === 3) throw new Error('broke');
        world.Tunnel.thread += Wage.Low;
      }`,
    'bot.ts': `import { aim } from './parts/aim'; export default { aim, move(): void {} };`,
    'parts/aim.ts': `export const aim: string = 'nothing';`,
  };

  test('TypeScript in several files plays, is named by its own line, and none of it is written over', () => {
    const folder = project(TYPED);
    const [mod, bot, pay, aim, record] = ['mod.ts', 'bot.ts', 'parts/pay.ts', 'parts/aim.ts', 'run.json'].map(
      (name) => join(folder, name),
    );
    const sim = (...flags) => octave('sim', '--mod', mod, '--bot', bot, '--quirks', 'one@6', ...flags);
    expect(sim().stderr).toMatch(/pay.ts: the quirk "one" failed at line 4, on tick 3: Error: broke\n$/);
    expect(sim('--ticks', '2', '--record', aim).stderr).toContain('will not be written over');
    expect(readFileSync(aim, 'utf8')).toBe(TYPED['parts/aim.ts']);
    expect(sim('--ticks', '2', '--record', record).status).toBe(0);
    writeFileSync(pay, TYPED['parts/pay.ts'].replace('Low = 1', 'Low = 2'));
    expect(octave('replay', record, '--mod', mod)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('the quirk "one" has changed'),
    });
  });

  test('serve gives the mod and the bot to localhost, and to no other name', async () => {
    const folder = project(TYPED);
    const flags = ['--mod', join(folder, 'mod.ts'), '--bot', join(folder, 'bot.ts'), '--port', '0', '--json'];
    const server = spawn(process.execPath, ['dist/cli.js', 'serve', ...flags]);
    onTestFinished(() => server.kill());
    const { address, watch } = JSON.parse(String((await once(server.stdout, 'data'))[0]));
    const { port } = new URL(address);
    async function asked(host) {
      const [response] = await once(get({ host: '127.0.0.1', port, headers: { host } }), 'response');
      const page = Buffer.concat(await response.toArray()).toString();
      return [response.statusCode, page.includes('broke'), page.includes(folder)];
    }
    expect(watch).toMatch(/bot=bot.ts$/);
    expect(await asked(`localhost:${port}`)).toEqual([200, true, true]);
    for (const host of ['other.test', `localhost.other.test:${port}`])
      expect(await asked(host)).toEqual([403, false, false]);
  });

  test.each([
    ['export default { name: ) };', 'cannot be loaded (Unexpected ")" at line 3)'],
    ['export default glass;', 'cannot be loaded (glass is not defined at line 3)'],
    [
      `export default { name: 'one', law: 'Odd.', glyph: '?', system: { after: 'spin', run: () => tide } };`,
      'the quirk "one" failed at line 3, on tick 0: ReferenceError: tide is not defined',
    ],
    [
      `export default { name: 'one', law: 'Odd.', glyph: '?', onDeal() {\nfor (;;); } };`,
      'the quirk "one" failed at line 4, on tick 0: RangeError: a loop does not end',
    ],
    [
      `import { beside } from 'octave-game';\nexport default { name: 'one', law: 'Odd.', glyph: '?', onDeal: (world, own) => beside(world, own.cell, 1) };`,
      'the quirk "one" failed at line 4, on tick 0: TypeError: beside takes the world and then numbers, but was given undefined, 1',
    ],
    [
      `export default { name: 'one', law: 'Odd.', glyph: '?', onDeal: (world) => (world.Tunnel.threads = 1) };`,
      'the quirk "one" failed at line 3, on tick 0: TypeError: Cannot add property threads, object is not extensible',
    ],
  ])('a slip in its code is one line that says where, from a worker too (%#)', (code, fault) => {
    const flags = ['--mod', scratchFile('slip.js', `\n\n${code}`), '--quirks', 'one@6', '--set', 'wear=0'];
    for (const command of ['sim', 'sweep']) {
      const { status, stderr } = octave(command, '--seeds', '1', ...flags);
      expect([status, stderr.replace(/^octave-game: .*slip\.js: /, '')]).toEqual([2, `${fault}\n`]);
    }
  });

  test('a bundle has the mod’s code, and not the folder that it came from', () => {
    const folder = project(TYPED);
    const { stdout } = octave('bundle', '--mod', join(folder, 'mod.ts'), '--out', '-');
    expect([stdout.includes('broke'), stdout.includes(folder)]).toEqual([true, false]);
  });

  test('bundle refuses a mod that the page could not run', () => {
    const mod = scratchFile('disk.js', `import 'node:fs';\n${several}`);
    expect(octave('bundle', '--mod', mod, '--out', '-')).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining("the page has no 'node:fs'"),
    });
  });
});

test.each([
  [
    `export default ${JSON.stringify({ name: 'odd', law: 'Odd.', glyph: '', bends: { weight: 2 } })}`,
    '"glyph" must be one character',
  ],
  ['export const odd = {}', 'has no default export'],
  ['export default 7', 'must be an object'],
  ['export default {', 'cannot be loaded'],
  ['throw new Error("no\\nway")', 'cannot be loaded'],
])('--mod with %s gets one line', (source, fault) => {
  const file = scratchFile('odd.mjs', source);
  const { status, stderr } = octave('sim', '--mod', file);
  expect(status).toBe(2);
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(`${file}: ${fault}`)]);
});
