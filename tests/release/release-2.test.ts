import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import * as game from '../../src/index.ts';
import { dailyDescentOn } from '../../src/modes/descent/daily.ts';
import { knownWin } from '../../src/players/catalogue/catalogue.ts';
import { dailyWorldOn } from '../../src/players/catalogue/daily.ts';
import { routeFrom } from '../../src/ui/browser/link.ts';

// The fixtures are what commit a5e6223, the second release, wrote. They are never made again.
const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/release-2/${name}.json`, 'utf8'));
const [runs, kept, storage, backup] = ['runs', 'kept', 'storage', 'backup'].map(fixture);

const FOUNDING = ['brittle', 'dark', 'devout', 'heavy', 'inverted', 'retrograde', 'slick'];
// biome-ignore format: a list
const PICKS = [
  'dynamo', 'gilded', 'gossamer', 'grounded', 'hearth', 'ivy',
  'kindled', 'monsoon', 'supple', 'terse', 'tithe', 'wellspring',
];
const HARDSHIPS = ['Drought', 'Fermata', 'Gale', 'Guttering', 'Squall', 'Vigil'];
const MOVES = ['comb', 'lens', 'pick', 'resign', 'shove', 'weave'];

const distinct = (names) => [...new Set(names)].sort();
const hashOf = (run) => game.stateOf(run).hash;
const resumed = (recording) => game.resume(game.recordingFrom(recording));

/** A world's hash as it opens, and after 100 ticks with no move. */
function leftIdle(setup) {
  const run = game.beginRun(setup);
  const opening = hashOf(run);
  game.advance(run, 100);
  return { opening, idle: hashOf(run) };
}

/** Ends a tunnel as won, so that the deal of the next can be seen without playing for it. */
function waiveTunnel(run) {
  run.world.Tunnel.outcome = 'octave';
}

function expectToOpen(recording) {
  for (const open of [game.resume, game.replay]) {
    const run = open(game.recordingFrom(recording));
    expect([hashOf(run), game.recordingOf(run).seal]).toEqual([recording.hash, recording.seal]);
  }
}

describe('the recordings', () => {
  const all = Object.values(runs);
  const descents = all.filter(({ descent }) => descent);

  test.each(Object.keys(runs))('%s resumes and replays to its hash and seal', (name) => {
    expectToOpen(runs[name]);
  });

  // A recording carries every dial, so it would replay even if its edition had changed.
  test('the second edition has the dials that it had', () => {
    expect(game.setupFrom({ seed: 'any', edition: 2 }).rules).toMatchObject(runs.won.rules);
  });

  test('stand as they stood', () => {
    const standing = (run) => (game.awaitsPick(run) ? 'at a pick' : game.stateOf(run).outcome);
    expect(
      Object.fromEntries(Object.keys(runs).map((name) => [name, standing(resumed(runs[name]))])),
    ).toEqual({
      won: 'octave',
      lost: 'dissolved',
      resigned: 'dissolved',
      'founding-quirks': 'octave',
      'picked-quirks': 'octave',
      'changed-rules': 'playing',
      homemade: 'octave',
      widest: 'playing',
      board: 'playing',
      'descent-finished': 'octave',
      'descent-at-pick': 'at a pick',
      'descent-unfinished': 'playing',
      'descent-lost': 'dissolved',
    });
  });

  test('a Descent that stopped at a pick has the same offers, and goes on', () => {
    const run = resumed(runs['descent-at-pick']);
    expect(game.stateOf(run).descent.offers).toEqual(['kindled', 'grounded', 'gossamer']);
    expect(game.play(run, ['pick', 9, 2])).toBeNull();
    expect(game.stateOf(run).descent).toMatchObject({
      tunnel: 5,
      picks: ['tithe', 'monsoon', 'wellspring', 'gossamer'],
    });
  });

  test('are of the second edition, and make every kind of move', () => {
    expect(distinct(all.map(({ edition }) => edition))).toEqual([2]);
    expect(distinct(all.flatMap(({ actions }) => actions.map(([, kind]) => kind)))).toEqual(MOVES);
  });

  test('meet every quirk, and a homemade one', () => {
    const met = all.flatMap((recording) => Object.values(game.stateOf(resumed(recording)).quirks).flat());
    expect(distinct(met)).toEqual(distinct([...FOUNDING, ...PICKS, 'damp']));
  });

  test('take every pick', () => {
    const taken = descents.flatMap((recording) => game.stateOf(resumed(recording)).descent.picks);
    expect(distinct(taken)).toEqual(PICKS);
  });

  test('meet every hardship', () => {
    const met = [];
    for (const { seed, edition, descent, actions } of descents) {
      const run = game.beginRun({ seed, edition, descent });
      for (const [, ...move] of actions.filter(([, kind]) => kind === 'pick')) {
        // The library shows a tunnel's hardships only to whoever picks for it.
        const pick = ({ ways }) => {
          met.push(...ways[0].traits.map(({ name }) => name));
          return move;
        };
        waiveTunnel(run);
        game.letPlay({ aim: 'the recorded pick', move() {}, pick }, run, run.world.Tunnel.tick + 1);
      }
    }
    expect(distinct(met)).toEqual(HARDSHIPS);
  });
});

test.each(fixture('deals'))(
  '$setup.seed in $setup.shape.bands bands is dealt as it was',
  ({ setup, ...hashes }) => {
    expect(leftIdle(setup)).toEqual(hashes);
  },
);

describe.each(fixture('dailies'))('on $date', ({ date, world, descent }) => {
  const moments = [new Date(`${date}T00:00:00Z`), new Date(`${date}T23:59:59Z`)];

  test('the daily world has its seed, par and deal', () => {
    for (const moment of moments) expect(dailyWorldOn(moment)).toEqual({ seed: world.seed, edition: 2 });
    const setup = game.setupFrom({ seed: world.seed, edition: 2 });
    expect({ seed: setup.seed, par: knownWin(setup)?.score ?? null, ...leftIdle(setup) }).toEqual(world);
  });

  test('the daily Descent has its seed, tunnels and offers', () => {
    for (const moment of moments) expect(dailyDescentOn(moment)).toEqual({ seed: descent.seed, edition: 2 });
    const run = game.beginRun({ seed: descent.seed, edition: 2, descent: true });
    for (const [depth, tunnel] of descent.tunnels.entries()) {
      const opening = hashOf(run);
      game.advance(run, 10);
      const later = hashOf(run);
      waiveTunnel(run);
      const { nightfall, offers } = game.stateOf(run).descent;
      expect({ opening, later, nightfall, offers }, `tunnel ${depth + 1}`).toEqual(tunnel);
      if (offers.length > 0) game.play(run, ['pick', depth, depth % 3]);
    }
  });
});

// The links to screens, puzzles and replays need the page: tests/browser/release-2.test.ts follows them all.
test.each(fixture('links').filter(({ setup }) => setup))('$link names its world', (then) => {
  const { setup, bot } = routeFrom(then.link);
  expect(setup).toMatchObject(then.setup);
  expect(bot).toBe(then.bot);
  expect(leftIdle(setup)).toMatchObject({ opening: then.world.hash, ...(then.idle && { idle: then.idle }) });
});

describe('what a browser kept', () => {
  const parsed = (texts) => texts.map((text) => JSON.parse(text));

  test('the backup holds every run, and each resumes and replays', () => {
    const recordings = parsed(Object.values(backup.runs).filter((text) => text !== kept.setAside));
    const hashes = (list) => list.map(({ hash }) => hash).sort();
    expect(hashes(recordings)).toEqual(hashes([...kept.playing, ...kept.ended]));
    for (const recording of recordings) expectToOpen(recording);
  });

  test('every run in storage resumes and replays', () => {
    const saves = Object.entries(storage.localStorage)
      .filter(([key, text]) => /^octave\.(run|previous)\./.test(key) && !text.startsWith('shelf:'))
      .map(([, text]) => text);
    const shelved = storage.indexedDB[0].stores[0].values.map(({ text }) => text);
    for (const recording of parsed([...saves, ...shelved, storage.sessionStorage['octave.practice']]))
      expectToOpen(recording);
  });
});
