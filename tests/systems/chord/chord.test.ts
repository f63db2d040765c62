import { expect, test } from 'vitest';
import { advance, beginRun, play } from '../../../src/engine/run/run.ts';
import { setupFrom } from '../../../src/engine/setup/setup.ts';
import { situationFrom } from '../../../src/modes/puzzle/situation.ts';
import { chordOf, easeChord } from '../../../systems/chord/chord.ts';
import { cuesOf } from '../../../systems/chord/cues.ts';
import { mixOf } from '../../../systems/chord/mix.ts';
import { momentsOf, standingOf } from '../../../systems/chord/moments.ts';
import { noteOf, scaleOf } from '../../../systems/chord/scale.ts';
import { signalsOf } from '../../../systems/mood.ts';
import helix from '../../situations/helix.json';
import { board, thirdBoard } from '../../support/board.ts';

const QUIET = { order: 0, glitch: 0, cold: 0, peril: 0, dusk: 0 };
const mixIn = ({ world }, signals = {}) => mixOf(chordOf(world), { ...QUIET, ...signals }, 0);
const arc = (length, more) => board({ 3: '0'.repeat(length) }, more);

test('the seven voices are the just major scale, over its fourth', () => {
  const seven = scaleOf({ bands: 7 });
  const degrees = seven.ratios
    .map((_, band) => (noteOf(seven, band) * 4) / 3)
    .map((note) => (note >= 2 ? note / 2 : note));
  const scale = [1, 9 / 8, 5 / 4, 4 / 3, 3 / 2, 5 / 3, 15 / 8];
  expect(degrees.sort()).toEqual(scale.map((ratio) => expect.closeTo(ratio, 12)));
});

test('every cell of an arc brings its voice nearer to tune, slower and louder, and no other', () => {
  const mixes = [0, 1, 2, 3, 4, 5, 6, 7, 8].map((length) => mixIn(arc(length)).voices);
  for (let length = 1; length <= 8; length++) {
    const [before, now] = [mixes[length - 1][3], mixes[length][3]];
    expect(Math.abs(now.cents)).toBeLessThan(Math.abs(before.cents));
    expect(now.beatHertz).toBeLessThan(before.beatHertz);
    expect(now.level).toBeGreaterThan(before.level);
    expect(mixes[length][2]).toEqual(mixes[0][2]);
  }
  expect(mixes[8][3]).toMatchObject({ cents: 0, beatHertz: 0, beatDepth: 0 });
});

test('an arc is in tune only when it is a voice: charged, aligned and not frozen', () => {
  const purity = (run) => chordOf(run.world).purity[3];
  expect(purity(arc(8))).toBe(1);
  expect(purity(arc(8, { charge: 0.1 }))).toBeCloseTo(0.4);
  expect(purity(board({ 3: '00001111' }))).toBe(0.5);
  expect(purity(arc(8, { lens: [3, 4] }))).toBeLessThan(0.5);
});

test('the octave sounds from the first tick of the hold, and swells until the win', () => {
  const run = beginRun(situationFrom(helix));
  const levels = [mixIn(run).voices[7].level];
  while (run.world.Tunnel.outcome === 'playing' && levels.length < 50) {
    advance(run);
    levels.push(mixIn(run).voices[7].level);
    expect(levels.at(-1)).toBeGreaterThan(levels.at(-2));
    expect(chordOf(run.world).purity).toEqual(Array(7).fill(1));
  }
  expect([levels[0], run.world.Tunnel.outcome]).toEqual([0, 'octave']);
});

test('the mix follows the signals', () => {
  const run = arc(2);
  const plain = mixIn(run);
  expect(mixIn(run, { order: 1 }).cutoffHertz).toBeGreaterThan(plain.cutoffHertz);
  expect(mixIn(run, { cold: 1 }).cutoffHertz).toBeLessThan(plain.cutoffHertz);
  expect(mixIn(run, { cold: 1 }).echo).toBeGreaterThan(plain.echo);
  expect(mixIn(run, { glitch: 1 }).voices[3].beatDepth).toBeGreaterThan(plain.voices[3].beatDepth);
  play(run, ['resign']);
  const [sunk] = mixIn(run, signalsOf(run.world)).voices;
  expect(sunk.cents).toBeLessThan(-100);
  expect(sunk.level).toBeLessThan(plain.voices[0].level / 3);
});

test('easing covers the same ground at any frame rate', () => {
  const [slow, fast] = [30, 144].map((frames) => {
    const chord = chordOf(arc(0).world);
    for (let frame = 0; frame < frames; frame++) easeChord(chord, chordOf(arc(8).world), 1 / frames);
    return chord.purity[3];
  });
  expect(slow).toBeGreaterThan(0.9);
  expect(slow).toBeCloseTo(fast, 9);
});

test.each([
  ['catch', { 3: '|' }, { thread: 9, actions: [[0, 'weave', 3, 0, 0]] }, 0],
  ['drop', { 2: '|', 3: '0' }, {}, 1],
  ['crystal', { 3: '00000000' }, { charge: 0.8 }, 1],
  ['ring', { 3: '0'.repeat(48) }, { charge: 0.8 }, 1],
  ['snap', { 3: '04' }, { rules: { snapGlitch: 1 } }, 1],
  ['storm', { 3: '0' }, { charge: 1, rules: { overchargeTicks: 1 } }, 1],
  ['eye', {}, { weather: true, rules: { stillTicks: 1, omenTicks: 0 } }, 1],
])('the %s cue sounds for its event', (name, rows, more, ticks) => {
  const run = board(rows, more);
  advance(run, ticks);
  expect(cuesOf(run.world.news, run.world).map((cue) => cue.name)).toEqual([name]);
});

const BAND_COUNTS = [4, 5, 6, 7, 8, 9, 10, 11];

test.each(BAND_COUNTS)(
  '%d bands have as many different notes, each in a small whole ratio to the root',
  (bands) => {
    const scale = scaleOf({ bands });
    expect(new Set(scale.ratios.map((_, band) => noteOf(scale, band))).size).toBe(bands);
    for (const ratio of scale.ratios) expect((ratio * 8) % 1).toBe(0);
    expect(Math.log2(scale.octave) % 1).toBe(0);

    const { voices } = mixIn(beginRun(setupFrom({ seed: 'chord', shape: { bands } })));
    expect(new Set(voices.map(({ hertz }) => hertz)).size).toBe(bands + 1);
    expect(voices.flatMap(Object.values).every(Number.isFinite)).toBe(true);
  },
);

test('each larger tunnel is in a lower key, and its cues with it', () => {
  const rates = BAND_COUNTS.map((bands) => {
    const run = beginRun(setupFrom({ seed: 'key', edition: 2, shape: { bands } }));
    play(run, ['weave', 0, 0, 0]);
    const [{ rate }] = cuesOf(run.world.news.slice(-1), run.world);
    expect(224 * rate).toBeCloseTo(2 * mixIn(run).voices[0].hertz);
    return rate;
  });
  expect([...new Set(rates)].sort((a, b) => b - a)).toEqual(rates);
});

/** The moments that `deed` brings. */
function heardIn({ world }, deed) {
  const before = standingOf(world);
  deed();
  return momentsOf(world, before, standingOf(world));
}

test('a voice is heard as it joins the chain, once', () => {
  const run = arc(7, { thread: 9, charge: 0.45, rules: { wovenCharge: 0.45 } });
  const weave = (column) => heardIn(run, () => play(run, ['weave', 3, column, 0])).map(({ name }) => name);
  expect([weave(7), weave(8)]).toEqual([['voice'], []]);
});

test('every tick of the hold sounds, climbing to the octave, and a broken hold slips', () => {
  const run = beginRun(situationFrom(helix));
  const cues = Array.from({ length: 12 }, () => heardIn(run, () => advance(run))).flat();
  const rates = cues.filter(({ name }) => name === 'hold').map(({ rate }) => rate);
  expect([rates.length, rates.at(-1), cues.at(-1).name]).toEqual([12, 2, 'octave']);
  expect(rates.toSorted()).toEqual(rates);

  const broken = beginRun(situationFrom(helix));
  advance(broken, 3);
  for (const band of [1, 1, 3, 3]) play(broken, ['shove', band, 1]);
  expect(heardIn(broken, () => advance(broken)).map(({ name }) => name)).toContain('slip');
});

test('the failing light tolls and droops from the start of its warning, and tolls faster at the end', () => {
  const run = arc(8, { rules: { nightfall: 230 } });
  const tolls = [];
  const cents = [];
  while (run.world.Tunnel.tick < 230) {
    if (heardIn(run, () => advance(run)).some(({ name }) => name === 'toll'))
      tolls.push(run.world.Tunnel.tick);
    cents.push(mixIn(run, signalsOf(run.world)).voices[3].cents);
  }
  expect(tolls).toEqual([30, 55, 80, 105, 130, 155, 180, 193, 205, 218, 230]);
  expect([cents[29], cents[129], cents[229]]).toEqual([0, -22.5, -45]);
});

test('a turn clicks once a column, and a fall is heard while it runs, lower as torrent', () => {
  const ticksOf = (run, name) =>
    Array.from(
      { length: 5 },
      () => heardIn(run, () => advance(run)).find((cue) => cue.name === name)?.rate ?? 0,
    );
  const turned = thirdBoard({});
  play(turned, ['turn', 0, 3]);
  expect(ticksOf(turned, 'turn')).toEqual([1, 1, 1, 0, 0]);
  const springs = [{ band: 1, column: 2, from: 2, until: 5 }];
  expect(ticksOf(thirdBoard({ 3: '00000000' }, { springs }), 'pour')).toEqual([0, 1, 1, 1, 0]);
  expect(ticksOf(thirdBoard({}, { springs }), 'pour')).toEqual([0, 0.5, 0.5, 0.5, 0]);
});
