import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { inflateRawSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { fromBase85 } from '../../tools/pack/base85.ts';

// Looks in the built file for the name of each feature that MDN dates after one of the README's oldest browsers.
// Syntax is the build's `target`. A name is all that it sees, so a method is missed if an older class or the game has one like it.

// Required, so that its 15 MB of JSON do not go through Vite.
const require = createRequire(import.meta.url);
const mdn = require('@mdn/browser-compat-data');
const html = readFileSync('dist/index.html', 'utf8');
const [packed] = html.match(/[(-}]{100000,}/);
const [, css, script] = String(inflateRawSync(fromBase85(packed))).match(/^(.*?)\f(.*)$/s);
const [, chrome, firefox, safari] = readFileSync('README.md', 'utf8').match(
  /Chrome (\d+), Firefox (\d+) and Safari (\d+\.\d+)/,
);
const OLDEST = { chrome, firefox, safari };

/** Each is asked for before it is used, or only makes the page prettier. */
const OPTIONAL = [
  'Segmenter',
  '-moz-range-thumb',
  '-webkit-slider-thumb',
  'fromBase64',
  'moveBefore',
  '-webkit-tap-highlight-color',
  'forced-color-adjust',
  'scrollbar-color',
  'text-size-adjust',
  'text-wrap',
];

function isIn(browsers, { __compat: { support } }) {
  return Object.entries(browsers).every(([name, version]) =>
    [support[name]]
      .flat()
      .some(
        (entry) =>
          !entry.flags &&
          !entry.prefix &&
          !entry.alternative_name &&
          Number.parseFloat(String(entry.version_added).replace('≤', '')) <= Number(version),
      ),
  );
}

const membersOf = (parent) =>
  Object.entries(parent).filter(([name, { __compat }]) => name !== '__compat' && __compat);
/** A feature that no two of the engines have yet is nobody's habit, and its name is mostly a common word. */
const isCommon = ({ __compat: { support } }) =>
  Object.keys(OLDEST).filter((name) => [support[name]].flat()[0].version_added).length > 1;

function tooNew(browsers, code, style) {
  const classes = [mdn.javascript.builtins, mdn.api, mdn.webassembly.api].flatMap(membersOf);
  const used = (pattern) => new Set(Array.from(code.matchAll(pattern), ([, name]) => name));
  const [globals, called] = [used(/(?<![\w$.`"'])([A-Z]\w{3,})(?=[.(])/g), used(/\.(\w+)\(/g)];
  const own = used(/(?<![\w$.])(\w+)[(:]/g);
  const methods = classes.flatMap(([owner, feature]) =>
    membersOf(feature).map(([name, member]) => ({ owner, name: name.replace('_static', ''), member })),
  );
  const old = new Set(methods.filter(({ member }) => isIn(browsers, member)).map(({ name }) => name));
  const isNew = (feature) => isCommon(feature) && !isIn(browsers, feature);
  const inStyle = (kind, spell) =>
    membersOf(kind).flatMap(([name, feature]) =>
      new RegExp(spell(name)).test(style) && !isIn(browsers, feature) ? name : [],
    );
  const found = [
    ...classes.flatMap(([name, feature]) => (globals.has(name) && isNew(feature) ? name : [])),
    ...methods.flatMap(({ owner, name, member }) =>
      isNew(member) &&
      (old.has(name) || own.has(name) ? code.includes(`${owner}.${name}(`) : called.has(name))
        ? name
        : [],
    ),
    ...inStyle(mdn.css.properties, (name) => `[{;](?<!-webkit-${name}:\\w+;)${name}:`),
    ...inStyle(mdn.css.selectors, (name) => `:${name}(?![\\w-])[^;}]*{`),
    ...inStyle({ 'relative colour': mdn.css.types.color.oklch.relative_syntax }, () => '\\(from '),
    ...inStyle(mdn.css['at-rules'], (name) => `@${name}\\b`),
    ...[mdn.css.types, mdn.css.types.color].flatMap((kind) => inStyle(kind, (name) => `[^\\w-]${name}\\(`)),
  ];
  return [...new Set(found)].sort();
}

test('the built file needs nothing that the README’s oldest browsers lack', () => {
  expect(tooNew(OLDEST, script, css)).toEqual(OPTIONAL.toSorted());
});

test('the search finds what is too new', () => {
  const planted = tooNew(
    OLDEST,
    'Object.groupBy(a);Promise.withResolvers();b.isSubsetOf(c)',
    'a{color:light-dark(red,blue)}@starting-style{}',
  );
  expect(planted).toEqual(['groupBy', 'isSubsetOf', 'light-dark', 'starting-style', 'withResolvers']);
  expect(tooNew({ ...OLDEST, firefox: firefox - 1 }, script, css)).toContain('has');
});
