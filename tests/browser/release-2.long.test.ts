import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { fakeDisplay, GAME, stateIn, useChromium } from '../support/page.ts';

// The fixtures are what commit a5e6223, the second release, wrote. They are never made again.
// kept.json says what was played to make storage.json and backup.json, which are of one browser.
const pathOf = (name) => `tests/fixtures/release-2/${name}.json`;
const fixture = (name) => JSON.parse(readFileSync(pathOf(name), 'utf8'));
const kept = fixture('kept');

/** Any file will do: in Chromium they all share one storage. */
const BLANK = new URL('../package.json', GAME).href;

const openGame = useChromium();

/** With no display frames but those that are asked for, no clock moves a world on before it is read. */
function open(address, prepare = async (_page) => {}) {
  const before = async (page) => {
    await fakeDisplay(page);
    await prepare(page);
  };
  return openGame(address, { before, viewport: { width: 900, height: 620 } });
}

async function layStorage(page) {
  await page.goto(BLANK);
  await page.evaluate(async (stored) => {
    Object.assign(localStorage, stored.localStorage);
    Object.assign(sessionStorage, stored.sessionStorage);
    for (const { name, version, stores } of stored.indexedDB) {
      const request = indexedDB.open(name, version);
      request.onupgradeneeded = () => {
        for (const { name, keyPath, autoIncrement, indexes, values } of stores) {
          const store = request.result.createObjectStore(name, { keyPath, autoIncrement });
          for (const { name, keyPath, ...options } of indexes) store.createIndex(name, keyPath, options);
          for (const value of values) store.add(value);
        }
      };
      await new Promise((onsuccess, onerror) => Object.assign(request, { onsuccess, onerror }));
      request.result.close();
    }
  }, fixture('storage'));
}

const showFrame = (page) => page.evaluate(() => window.showFrames(1, 60));
const expectWorld = (page, world) => expect.poll(() => stateIn(page)).toMatchObject(world);
const button = (within, name) => within.getByRole('button', { name, exact: true }).last();

/** Loads the page afresh at this address, in the same tab. */
async function visit(page, address) {
  await page.goto(BLANK);
  await page.goto(GAME + address);
  await page.waitForFunction(() => window.octave);
}

async function fromMenu(page, name) {
  await visit(page, '');
  await button(page, name).click();
}

async function cardOf(page, seed) {
  await page.getByRole('textbox', { name: 'Find a run' }).fill(seed);
  const cards = page.getByRole('dialog', { name: 'Shelf' }).getByRole('listitem');
  // The words of one seed may be found in another run's name or edition.
  const named = page.getByPlaceholder(seed, { exact: true }).or(page.getByText(seed, { exact: true }));
  const card = cards.filter({ has: named });
  await expect.poll(() => card.count(), { message: seed }).toBe(1);
  return card;
}

async function exportOf(page, card) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(card, 'Export').click()]);
  return readFileSync(await download.path(), 'utf8');
}

async function restored() {
  const page = await open('');
  await button(page, 'Shelf').click();
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Restore').click()]);
  await chooser.setFiles(pathOf('backup'));
  await page
    .getByText(`added ${kept.playing.length + kept.ended.length} runs`)
    .first()
    .waitFor();
  return page;
}

describe.each([
  ['the storage that the second release left', () => open('', layStorage)],
  ['its backup, restored', restored],
])('%s', (_, openKept) => {
  test('has every run on the shelf, with its name, and what was set aside word for word', async () => {
    const page = await openKept();
    await fromMenu(page, 'Shelf');
    const setAside = page.getByRole('heading', { name: 'Set aside' }).locator('..');
    expect(await exportOf(page, setAside)).toBe(kept.setAside);

    for (const { seed, name, hash } of [...kept.playing, ...kept.ended]) {
      const card = await cardOf(page, seed);
      expect(JSON.parse(await exportOf(page, card))).toMatchObject({ seed, hash, scored: true });
      if (name) expect(await card.getByRole('textbox').inputValue()).toBe(name);
    }

    const [{ seed, tick, hash }] = kept.ended;
    const won = await cardOf(page, seed);
    expect(await won.innerText()).toContain('best');
    await button(won, 'Replay').click();
    await page.waitForURL(/#replay/);
    await page.getByRole('slider', { name: 'Tick' }).press('End');
    await page.reload();
    await expectWorld(page, { seed, tick, hash });
  });

  test('resumes each run in progress where it was left', async () => {
    const page = await openKept();
    for (const { link, seed, tick, hash, offers } of kept.playing) {
      await visit(page, link);
      await expectWorld(page, { seed, tick, hash, ...(offers && { descent: { offers } }) });
    }
  });

  test('has the lessons, the medals, the deepest Descent and the draft', async () => {
    const page = await openKept();
    await visit(page, '');
    expect(await button(page, 'Descent').innerText()).toContain('2 of 6');
    // The course is a new one, and what was won in the old one is kept beside it.
    await button(page, 'Lessons').click();
    await page.getByRole('heading', { name: /^Turn/ }).waitFor();
    expect(await page.evaluate(() => localStorage['octave.lessons'])).toContain('Dive');

    await visit(page, '#etudes');
    for (const [title, medals] of Object.entries(kept.medals)) {
      const card = page.getByRole('button', { name: new RegExp(`^${title}`) });
      expect(await card.getByRole('img').getAttribute('aria-label')).toBe(medals);
    }

    await visit(page, '#editor');
    await button(page, 'Source').click();
    await showFrame(page);
    const source = await page.getByRole('textbox', { name: 'Source' }).inputValue();
    expect(JSON.parse(source)).toMatchObject(kept.draft);
  });

  test('has every setting', async () => {
    const page = await openKept();
    await fromMenu(page, 'Settings');
    const settings = page.getByRole('dialog', { name: 'Settings' });
    for (const [role, values] of Object.entries(kept.settings)) {
      for (const [name, value] of Object.entries(values)) {
        const field = settings.getByRole(role, { name: new RegExp(`^${name}`) });
        expect(await (role === 'checkbox' ? field.isChecked() : field.inputValue()), name).toBe(value);
      }
    }
    expect(await button(settings, 'Undo: U').count()).toBe(1);

    await visit(page, '#seed=octave&edition=2&shape=4x24');
    await showFrame(page);
    await button(page, 'More tools').click();
    await showFrame(page);
    expect(await button(page, 'Hints').getAttribute('aria-pressed')).toBe('false');
  });
});

test('the storage has the tab’s practice, and the run that Continue opens', async () => {
  const page = await open('', layStorage);
  await button(page, 'Continue').click();
  const { seed, tick, hash } = kept.playing.find((run) => run.seed === 'torn');
  await expectWorld(page, { seed, tick, hash });
  await visit(page, '#practice');
  await expectWorld(page, kept.practice);
});

test.each(fixture('links'))('$link opens what it opened', async (then) => {
  const page = await open(then.link);
  const expectShown = (found) => expect.poll(() => found.first().isVisible()).toBe(true);
  if (then.world) await expectWorld(page, then.world);
  const heading = { Dive: 'Turn 1 of', Helix: 'Octave 10 of' }[then.heading] ?? then.heading;
  if (heading) await expectShown(page.getByRole('heading', { name: heading }));
  if (then.button) await expectShown(button(page, then.button));
  if (then.says) await expectShown(page.getByText(then.says));
  if (then.leadsTo) await expect.poll(() => page.url()).toMatch(new RegExp(then.leadsTo));
  if (then.idle) {
    await page.evaluate(() => window.octave.step(100));
    await expectWorld(page, { hash: then.idle });
  }
});

test('the menu deals a past day’s world and Descent', async () => {
  const { date, world, descent } = fixture('dailies').at(-2);
  const page = await open('', (page) =>
    page.clock.setFixedTime(`${date}T12:00:00Z`).then(() => fakeDisplay(page)),
  );
  await button(page, 'More').click();
  await button(page, 'Daily world').click();
  await expectWorld(page, { seed: world.seed, edition: 2, hash: world.opening });
  await fromMenu(page, 'More');
  await button(page, 'Daily Descent').click();
  await expectWorld(page, { seed: descent.seed, edition: 2, hash: descent.tunnels[0].opening });
});
