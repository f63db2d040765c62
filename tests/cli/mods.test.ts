import '../../src/modes/modes.ts';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { advance, installQuirk, play, recordingOf, resume, stateOf } from '../../src/index.ts';
import { runAudit } from '../../src/study/audit/audit.ts';
import { auditGames, gameWith } from '../../src/study/audit/games.ts';
import { after, board } from '../support/board.ts';
import { octave, scratchFile, scratchFolder } from '../support/cli.ts';

vi.mock('octave-game', () => import('../../src/index.ts'));

const FILES = readdirSync('docs/mods');
const quirks = await Promise.all(
  FILES.map(async (file) => (await import(`../../docs/mods/${file.slice(0, -3)}.js`)).default),
);
for (const quirk of quirks) installQuirk(quirk);

test('each example is at most 40 lines, has its file’s name and uses only the library', () => {
  expect(quirks.map(({ name }) => `${name}.js`)).toEqual([
    'memory.js',
    'mirror.js',
    'tidal.js',
    'volatile.js',
  ]);
  for (const file of FILES) {
    const source = readFileSync(`docs/mods/${file}`, 'utf8');
    expect(source.trimEnd().split('\n').length).toBeLessThanOrEqual(40);
    expect(source.match(/from '.*'/g)).toEqual(["from 'octave-game'"]);
  }
});

test('each example acts under the audit, passes it, and replays and resumes', () => {
  const games = auditGames().filter(({ name }) => FILES.includes(`${name}.js`));
  const found = runAudit({ games, quirks, decorations: [], influence: [] });
  expect(found).toMatchObject({ undeclared: [], impure: [], unrepeatable: [] });
  expect(found.quirks.filter(({ writes }) => writes.length === 0).map(({ name }) => name)).toEqual([]);
});

test('the audit stops at a quirk that writes NaN, and names the field', () => {
  const run = (world) => world.Band.spin.fill(Number.NaN);
  installQuirk({ name: 'lost', law: 'Odd.', glyph: '?', system: { after: 'spin', run } });
  expect(() => runAudit({ games: [gameWith('lost')], influence: [] })).toThrow(
    'the quirk "lost" writes NaN to Band.spin',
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
  const positions = [59, 5, 60].map((ticks) => {
    advance(run, ticks);
    return run.world.Band.position[2];
  });
  expect(positions).toEqual([0, 2, 0]);
});

test('Mirror weaves the cell opposite, in its own band and any shape', () => {
  const run = board({}, { quirks: { 2: 'mirror' }, thread: 4, shape: { bands: 4, columns: 24 } });
  play(run, ['weave', 2, 13, 5]);
  play(run, ['weave', 0, 0, 1]);
  expect(after(run, 0)).toEqual({ 0: '1', 2: `.5${'.'.repeat(11)}5` });
});

test('Volatile bursts a dying storm into three drops, and only in its band', () => {
  const run = board({ 2: '...@0', 5: '@' }, { quirks: { 2: 'volatile' }, charge: 0.005 });
  expect(after(run, 1)).toEqual({ 2: '.|||0' });
});

test('Memory regrows a lost cell as it was, even across a save', () => {
  const run = board({ 1: '!', 2: '6' }, { quirks: { 2: 'memory' }, charge: 0.1 });
  expect(after(run, 10)[2]).toBeUndefined();
  const resumed = resume(JSON.parse(JSON.stringify(recordingOf(run))));
  expect([after(run, 12)[2], after(resumed, 12)[2]]).toEqual(['6', '6']);
  expect(stateOf(resumed).hash).toBe(stateOf(run).hash);
});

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

  test('CommonJS plays, but is not bundled, as the page could not run it', () => {
    const mod = scratchFile('old.js', several.replace('export default', 'module.exports ='));
    expect(octave('sim', '--mod', mod, '--quirks', 'one@6', '--ticks', '0').status).toBe(0);
    const named = scratchFile('old.cjs', readFileSync(mod, 'utf8'));
    expect(octave('bundle', '--mod', named, '--out', '-')).toMatchObject({ status: 2, stdout: '' });
  });

  test.each([
    ['export default { name: ) };', "cannot be loaded (Unexpected token ')' at line 3)"],
    ['export default glass;', 'cannot be loaded (glass is not defined at line 3)'],
    [
      `export default { name: 'one', law: 'Odd.', glyph: '?', system: { after: 'spin', run: () => tide } };`,
      'failed at line 3 (ReferenceError: tide is not defined)',
    ],
  ])('a slip in its code is one line that says where, from a worker too (%#)', (code, fault) => {
    const flags = ['--mod', scratchFile('slip.js', `\n\n${code}`), '--quirks', 'one@6', '--set', 'wear=0'];
    for (const command of ['sim', 'sweep']) {
      const { status, stderr } = octave(command, '--seeds', '1', ...flags);
      expect([status, stderr.replace(/^octave-game: .*slip\.js: /, '')]).toEqual([2, `${fault}\n`]);
    }
  });

  test('bundle refuses a mod that the page could not run', () => {
    const mod = scratchFile('disk.js', `import 'node:fs';\n${several}`);
    expect(octave('bundle', '--mod', mod, '--out', '-')).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining("imports only 'octave-game', not 'node:fs'"),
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
