import { expect, test, vi } from 'vitest';
import { drawBelow, streamFrom } from '../../../components/random.ts';
import { follows, recordingOf } from '../../../src/engine/files/recording.ts';
import { isOver } from '../../../src/engine/run/run.ts';
import { Store } from '../../../src/ui/saves/store.ts';
import { fakeBrowser, runsIn, settled, worldNamed } from './browser.ts';

const SEEDS = ['amber', 'slate', 'moss', 'rust'];

/** Plays at random in two tabs while storage misbehaves. Gives the runs that were shown as kept and are gone. */
async function lostIn(seed, steps) {
  const stream = streamFrom(`storage ${seed}`);
  const draw = (count) => drawBelow(stream, count);
  const pick = (items) => items[draw(items.length)];
  const browser = fakeBrowser();
  const tabs = [browser.openTab(), browser.openTab()];
  const shownAsKept = new Map();
  let now = 0;
  vi.spyOn(Date, 'now').mockImplementation(() => ++now);

  const mend = () => Object.assign(browser, { room: Infinity, refuses: () => false });
  const doings = {
    enter: ({ saves }) => saves.enter(worldNamed(pick(SEEDS))).catch(() => {}),
    move: ({ session }) => session.play(['shove', draw(4), pick([1, -1])]),
    step: ({ session }) => session.step(1 + draw(3)),
    resign: ({ session }) => session.play(['resign']),
    timer: ({ saves }) => saves.autosaver.save('timer'),
    async reload(tab) {
      tab.saves.flush();
      await doings.crash(tab);
    },
    /** The tab dies at one of its next few writes. */
    async crash(tab) {
      const { refuses } = browser;
      let writes = draw(4);
      browser.refuses = (kind) => writes-- <= 0 || refuses(kind);
      pick([doings.move, doings.resign])(tab);
      tab.saves.tidy();
      await settled();
      browser.refuses = refuses;
      tabs[tabs.indexOf(tab)] = browser.openTab();
    },
    fill: () => (browser.room = 4000 * draw(12)),
    flake: () => (browser.refuses = () => draw(3) === 0),
    forbid() {
      const forbidden = pick(['local', 'archive']);
      browser.refuses = (kind) => kind === forbidden;
    },
    mend,
  };
  const usual = ['enter', 'enter', 'move', 'move', 'move', 'step', 'step', 'mend'];

  for (let step = 0; step < steps; step++) {
    const tab = pick(tabs);
    const before = tab.session.revision;
    const doing = pick([...usual, ...Object.keys(doings)]);
    await doings[doing](tab);
    await settled();
    const { session, saves } = tab;
    const played = session.kind === 'scored' && session.revision > before && doing !== 'enter';
    if (played && tabs.includes(tab) && !saves.autosaver.trouble) {
      const recording = recordingOf(session.run);
      shownAsKept.set(recording.seal, { ...recording, ended: isOver(session.run) });
    }
  }

  mend();
  const kept = await runsIn(browser.openTab());
  const isKept = (shown) =>
    kept.some(
      (run) => run.seed === shown.seed && (shown.ended ? run.seal === shown.seal : follows(run, shown)),
    );
  return { shown: shownAsKept.size, lost: [...shownAsKept.values()].filter((shown) => !isKept(shown)) };
}

const GAMES = Number(process.env.GAMES ?? 12);

test('through random play, reloads, crashes, two tabs and failing storage, every run shown as kept is still there', async () => {
  let shown = 0;
  for (let seed = 0; seed < GAMES; seed++) {
    const game = await lostIn(seed, 150);
    expect(game.lost.map((run) => `game ${seed}: ${run.seed} at ${run.snapshot.tick}`)).toEqual([]);
    shown += game.shown;
  }
  expect(shown).toBeGreaterThan(5 * GAMES);
});

test('that test fails a store which removes a run before its copy is written', async () => {
  const { put } = Store.prototype;
  const careless = vi.spyOn(Store.prototype, 'put').mockImplementation(function (changes) {
    for (const [key, text] of Object.entries(changes).reverse()) put.call(this, { [key]: text });
  });
  let lost = [];
  for (let seed = 0; seed < GAMES && lost.length === 0; seed++) ({ lost } = await lostIn(seed, 150));
  careless.mockRestore();
  expect(lost).not.toEqual([]);
});
