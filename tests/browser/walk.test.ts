import { expect, test } from 'vitest';
import { drawBelow, streamFrom } from '../../components/random.ts';
import { fakeDisplay, useChromium } from '../support/page.ts';

// A seeded walk through the real page. It never asks for a move, so none may be made. WALKS and STEPS make it longer.

const open = useChromium();
const [WALKS, STEPS] = [Number(process.env.WALKS ?? 1), Number(process.env.STEPS ?? 150)];
const PLACES = [
  '',
  'seed=walk&edition=2',
  'descent=walk',
  'descent=walk&edition=3',
  'etudes',
  'etude=eight',
  'lesson=arc',
  'editor',
  'editor',
  'garden',
  'practice',
  'no=such',
];
const SIZES = [
  [900, 560],
  [390, 700],
  [700, 360],
  [640, 640],
];
/** Words made of the keys that weave, comb and plant the Lens, and numbers that few fields take. */
const TEXTS = ['we f', 'q3', '40', '2', '99999'];
/** These leave the page, wait on the system, or make moves. */
const SHUNNED = /^(Lab|Import|Restore|Export.*|Back up|Save .*|Sound|Show|Reset.*)$/;

/** Runs in the page: the middle of each control that a pointer can reach. */
function reachable(selector) {
  return [...document.querySelectorAll(selector)].flatMap((control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    const at = [x + width / 2, y + height / 2];
    const name = control.ariaLabel ?? (control.labels?.[0] ?? control).textContent.trim();
    return !control.disabled && control.contains(document.elementFromPoint(...at)) ? { name, at } : [];
  });
}

/** Runs in the page: the player's moves that cost thread. */
function spending() {
  window.showFrames(1, 4);
  if (document.querySelector('.screen').dataset.kind === 'watch') return [];
  return window.octave.recording().actions.filter(([, verb]) => ['weave', 'comb', 'lens'].includes(verb));
}

async function walk(page, seed, steps, only = undefined) {
  const stream = streamFrom(seed);
  const any = (items) => items[drawBelow(stream, items.length)];
  const anyControl = async (selector) => {
    const found = (await page.evaluate(reachable, selector)).filter(({ name }) => !SHUNNED.test(name));
    return found.length > 0 ? any(found) : undefined;
  };
  const resize = ([width, height]) => page.setViewportSize({ width, height });
  async function press(clickCount) {
    const button = await anyControl('button');
    if (button) await page.mouse.click(...button.at, { clickCount });
    return button?.name;
  }
  const deeds = {
    press: () => press(1),
    doubleClick: () => press(2),
    visit: () => page.evaluate((hash) => (location.hash = hash), any(PLACES)),
    back: () => page.evaluate(() => navigation.canGoBack && void history.back()),
    resize: () => resize(any(SIZES)),
    escape: () => page.keyboard.press('Escape'),
    /** Goes to a field, leaves half a word in the next, and lets the world move before it types the rest. */
    async type() {
      const FIELDS = 'input:is([type=text], [type=number]):not([readonly]), textarea';
      const doors = (await page.evaluate(reachable, 'button')).filter(({ name }) =>
        /^(More|Shelf|World|Goal|Source)$/.test(name),
      );
      if (doors.length > 0 && !(await anyControl(FIELDS))) await page.mouse.click(...any(doors).at);
      const field = await anyControl(FIELDS);
      // A screen that was still on its way may have taken the field's place.
      const select = ([at, all]) => {
        const found = document.elementFromPoint(...at).closest(all);
        found?.select();
        return found !== null;
      };
      if (!field || !(await page.evaluate(select, [field.at, FIELDS]))) return undefined;
      await page.keyboard.type('3');
      await page.keyboard.press('Tab');
      if (!(await page.evaluate((all) => document.activeElement.matches(all), FIELDS)))
        await page.keyboard.press('Shift+Tab');
      const type = await page.evaluate(() => {
        window.inUse = document.activeElement;
        window.inUse.select?.();
        return window.inUse.type;
      });
      const text = any(TEXTS.slice(type === 'number' ? 2 : 0));
      await page.keyboard.type(text[0]);
      await resize(any(SIZES));
      await page.evaluate(() => {
        window.showFrames(2, 2);
        dispatchEvent(new StorageEvent('storage'));
      });
      await page.keyboard.type(text.slice(1));
      const held = await page.evaluate(() => [document.activeElement === window.inUse, window.inUse.value]);
      expect(held, `the field after ${field.name} was disturbed`).toEqual([true, text]);
      return field.name;
    },
  };
  const names = only ?? [...Object.keys(deeds), 'press', 'press', 'doubleClick', 'type', 'type'];
  const [trail, screens] = [[], new Set()];
  let typed = 0;
  for (let step = 0; step < steps; step++) {
    const name = any(names);
    const what = await deeds[name]();
    trail.push(`${name} ${what ?? ''}`);
    typed += Number(name === 'type' && what !== undefined);
    const after = `after ${trail.slice(-6).join(', ')}`;
    expect(await page.evaluate(spending), `thread was spent ${after}`).toEqual([]);
    const [kind, faults] = await page.evaluate(() => [
      document.querySelector('.screen').dataset.kind,
      window.faults,
    ]);
    expect(faults, `the page threw ${after}`).toEqual([]);
    screens.add(kind);
  }
  return { screens, typed };
}

async function watched(page) {
  await fakeDisplay(page);
  await page.addInitScript(() => {
    window.faults = [];
    addEventListener('error', ({ message }) => window.faults.push(message));
    addEventListener('unhandledrejection', ({ reason }) => window.faults.push(String(reason)));
  });
}

test.each(Array.from({ length: WALKS }, (_, index) => `walk ${index}`))(
  '%s never throws, spends thread or disturbs a field',
  async (seed) => {
    const { screens, typed } = await walk(await open('', { before: watched }), seed, STEPS);
    expect([screens.size > 3, typed > 3]).toEqual([true, true]);
  },
);

test.each([
  ['threw', 'press', () => addEventListener('click', () => JSON.parse('broken'))],
  ['spent', 'doubleClick', () => addEventListener('dblclick', () => window.octave.act(['lens', 1, 1]))],
  ['disturbed', 'type', () => addEventListener('storage', () => document.activeElement.blur())],
])('the walk fails on a page that is broken: %s', async (complaint, deed, breakPage) => {
  const page = await open('#seed=walk', { before: watched, mayThrow: true });
  if (deed === 'type') await page.keyboard.press('Escape');
  await page.evaluate(breakPage);
  await expect(walk(page, 'broken', 10, [deed])).rejects.toThrow(complaint);
});
