import '../../src/modes/modes.ts';
import { execSync } from 'node:child_process';
import { truncateSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FORMAT } from '../../src/engine/files/format.ts';
import { FILE_LIMIT } from '../../src/engine/input/json.ts';
import { advance, BadInput, play, recordingOf, stateOf } from '../../src/index.ts';
import { shellWord } from '../../src/study/shell-word.ts';
import { readFile } from '../../src/ui/import/read-file.ts';
import { beginEndless, onFile, shoveUntil } from '../engine/files/recording-runs.ts';
import situation from '../situations/helix.json';
import { octave, scratchFile } from '../support/cli.ts';

const run = onFile(shoveUntil(beginEndless('whole'), 210));

const FILES = [
  ['run', run, (path) => ['replay', path], 'checks'],
  ['situation', situation, (path) => ['sim', '--ticks', '5', '--situation', path], 'cells'],
  ['rules file', { friction: 0.1 }, (path) => ['sim', '--ticks', '5', '--rules', path], 'friction'],
];

test.each(FILES)(
  'a %s reads the same as Windows would save it, with its fields in any order',
  (_, value, args) => {
    const reversed = JSON.parse(JSON.stringify(value), (_key, item) =>
      item?.constructor === Object ? Object.fromEntries(Object.entries(item).reverse()) : item,
    );
    const windows = `\ufeff${JSON.stringify(reversed, null, '\t').replaceAll('\n', '\r\n')}\r\n`;
    const [plain, other] = [value, windows].map((content) => octave(...args(scratchFile('a.json', content))));
    expect(plain.status).toBe(0);
    expect(other.stdout).toBe(plain.stdout);
  },
);

test.each(FILES)('a misspelt field in a %s is named', (_, value, args, field) => {
  const text = JSON.stringify(value).replace(`"${field}"`, `"${field}z"`);
  expect(octave(...args(scratchFile('a.json', text)))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`"${field}z" is not a known field`),
  });
});

test.each([
  [{ ...run, format: FORMAT + 1, novelty: 1 }, `format ${FORMAT + 1}, from a later release`],
  [{ ...run, quirks: { 1: 'glassy' } }, 'the quirk "glassy" is not installed'],
  [situation, 'is not a recorded run'],
])('replay says what it cannot read: %#', (value, cause) => {
  expect(octave('replay', scratchFile('a.json', value))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cause),
  });
});

test.each(['a large file', '/dev/zero'])('%s is refused at the limit', (kind) => {
  const path = kind === '/dev/zero' ? kind : scratchFile('large.json', '');
  if (path !== kind) truncateSync(path, FILE_LIMIT + 1);
  expect(octave('replay', path)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('limit of 32 MB'),
  });
});

test('a seed with more digits than a number holds is refused, and read in quotes', () => {
  const sim = (seed) =>
    octave('sim', '--ticks', '0', '--rules', scratchFile('a.json', `{ "seed": ${seed} }`));
  expect(sim('18446744073709551615').stderr).toContain('put it in quotes');
  expect(sim('"18446744073709551615"').stdout).toContain('seed 18446744073709551615,');
});

test.each([stateOf, recordingOf, advance, play])('the library refuses a recording for a run: %#', (call) => {
  expect(() => call(run)).toThrow(BadInput);
});

test('the page’s Import reads UTF-16, in a backup too', async () => {
  const read = (text) => readFile(new File([Buffer.from(`\ufeff${text}`, 'utf16le')], 'a.json'));
  expect(await read('{ "seed": "café" }')).toEqual({ input: { seed: 'café' } });
  expect(await read('{ "octaveBackup": 1 }')).toEqual({
    backup: { content: { octaveBackup: 1 }, faults: [] },
  });
});

test.each(['moth', 'a,b', "it's late", 'C:\\my mods\\a.js', '$5 "off"', "'$'", '\\\\host\\'])(
  'the word %s reaches a command as it was, and in double quotes where Windows can have them',
  (word) => {
    expect(execSync(`printf %s ${shellWord(word)}`, { encoding: 'utf8' })).toBe(word);
    expect(shellWord(word).startsWith("'")).toBe(/\$|host/.test(word));
  },
);

test('a run that has lost a move fails replay, which names both ticks', () => {
  const lost = run.actions.findIndex(([tick]) => tick >= 155);
  const path = scratchFile('run.json', { ...run, actions: run.actions.toSpliced(lost, 1) });
  const { status, stdout, stderr } = octave('replay', path, '--json');
  expect(status).toBe(1);
  expect(stderr).toMatch(/desync at tick 200: .* agreed is at tick 100\)\n$/);
  expect(JSON.parse(stdout)).toMatchObject({ ok: false, tick: 200, agreed: 100 });
});
