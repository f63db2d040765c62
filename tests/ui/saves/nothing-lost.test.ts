import { afterEach, expect, test, vi } from 'vitest';
import { BadInput } from '../../../components/bad-input.ts';
import { drawBelow, streamFrom } from '../../../components/random.ts';
import { recordingOf } from '../../../src/engine/files/recording.ts';
import { NOT_STORED } from '../../../src/ui/import/words.ts';
import * as merge from '../../../src/ui/saves/merge.ts';
import { Store } from '../../../src/ui/saves/store.ts';
import { backupIn, cardsIn, fakeBrowser, importIn, runsIn, settled, worldNamed } from './browser.ts';

const SEEDS = ['amber', 'slate', 'moss'];
const GAMES = Number(process.env.GAMES ?? 6);
const STEPS = 120;

/** A run as its seed and then every move and tick, in order. A run that has been played on starts with its past. */
function lineOf({ seed, actions, snapshot }) {
  const movesAt = (tick) =>
    actions
      .filter(([at]) => at === tick)
      .map((action) => `(${action})`)
      .join('');
  return `${seed} ${Array.from({ length: snapshot.tick + 1 }, (_, tick) => movesAt(tick)).join('.')}`;
}

/** A draft's edits only lengthen its title, so it too starts with its past. */
const draftLine = ({ situation }) => `draft ${situation.title}`;

const linesIn = async (tab) => [
  ...(await runsIn(tab)).map(lineOf),
  ...tab.saves.drafts.list.value.map(draftLine),
];

/**
 * Acts at random in two tabs of a new browser while storage misbehaves. It imports from `files`, and adds to them.
 * Gives the lines that the page called kept, and which of them are gone although the player did not delete them.
 */
async function playBrowser(stream, files) {
  const draw = (count) => drawBelow(stream, count);
  const pick = (items) => items[draw(items.length)];
  const browser = fakeBrowser();
  const tabs = [browser.openTab(), browser.openTab()];
  const promised = new Set();
  const forget = (deleted) => {
    for (const line of promised) if (deleted.startsWith(line)) promised.delete(line);
  };
  const mend = () => Object.assign(browser, { room: Infinity, refuses: () => false });

  async function play(tab, act) {
    if (!tab.autosaver) await doings.enter(tab);
    const { session, autosaver } = tab;
    const before = lineOf(recordingOf(session.run));
    act(session);
    await settled();
    const after = lineOf(recordingOf(session.run));
    if (autosaver && after !== before && !autosaver.trouble.value) promised.add(after);
  }

  const doings = {
    enter: (tab) => tab.enter(worldNamed(pick(SEEDS))),
    move: (tab) => play(tab, (session) => session.play(['shove', draw(2), 1])),
    step: (tab) => play(tab, (session) => session.step(1 + draw(3))),
    resign: (tab) => play(tab, (session) => session.play(['resign'])),
    timer: ({ saves }) => saves.save('timer'),
    hearOtherTab: ({ saves }) => saves.store.refresh(),
    async backUp(tab) {
      files.push({ content: await backupIn(tab), lines: await linesIn(tab) });
    },
    exportRun({ session, autosaver }) {
      const content = { ...recordingOf(session.run), scored: true };
      if (autosaver) files.push({ content, lines: [lineOf(content)] });
    },
    async bringIn(tab) {
      if (files.length === 0) return;
      const { content, lines } = pick(files);
      const { message = '' } = await importIn(tab, content);
      if (!message.includes(NOT_STORED) && !tab.saves.store.failing.value)
        for (const line of lines) promised.add(line);
      if (tab.autosaver?.replaced.value && draw(2)) await tab.enter(tab.session.run.setup, true);
    },
    claim: async (tab) => (await cardsIn(tab)).find(({ claim }) => claim)?.claim(),
    resume: async (tab) => (await cardsIn(tab)).findLast(({ resume }) => resume)?.resume(),
    async deleteRun(tab) {
      const cards = await cardsIn(tab);
      if (cards.length === 0) return;
      const card = pick(cards);
      forget(lineOf(card.saved.recording));
      await card.delete();
    },
    editDraft(tab) {
      const { drafts, store } = tab.saves;
      const base = tab.draft ?? drafts.list.value[0];
      const situation = { cells: [], title: `${base?.situation.title ?? ''}${draw(1000)},` };
      tab.draft = base && draw(5) ? drafts.update(base, situation) : drafts.create(situation);
      if (tab.draft && !store.failing.value) promised.add(draftLine(tab.draft));
    },
    deleteDraft({ saves: { drafts, store } }) {
      store.refresh();
      const draft = drafts.list.value.at(-1);
      if (!draft) return;
      forget(draftLine(draft));
      drafts.delete(draft.id);
    },
    reload(tab) {
      tab.saves.save('leaving');
      return doings.crash(tab);
    },
    /** The tab dies at one of its next few writes. */
    async crash(tab) {
      const { refuses } = browser;
      let writes = draw(6);
      browser.refuses = (kind) => writes-- <= 0 || refuses(kind);
      await attempt(pick(['move', 'resign', 'bringIn', 'claim', 'editDraft']), tab);
      await tab.saves.tidy();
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

  async function attempt(doing, tab) {
    try {
      await doings[doing](tab);
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
    }
    await settled();
  }

  const usual = [
    'enter',
    'enter',
    'move',
    'move',
    'move',
    'step',
    'step',
    'bringIn',
    'bringIn',
    'editDraft',
    'mend',
    'mend',
  ];
  for (let step = 0; step < STEPS; step++)
    await attempt(pick([...usual, ...Object.keys(doings)]), pick(tabs));

  mend();
  const kept = await linesIn(browser.openTab());
  return {
    promised: promised.size,
    lost: [...promised].filter((line) => !kept.some((other) => other.startsWith(line))),
  };
}

/** Two browsers in turn, so that the second brings in files that were made elsewhere. */
async function playGame(seed) {
  let now = 0;
  vi.spyOn(Date, 'now').mockImplementation(() => ++now);
  const [stream, files] = [streamFrom(`storage ${seed}`), []];
  vi.spyOn(Math, 'random').mockImplementation(() => drawBelow(stream, 1e6) / 1e6);
  const [first, second] = [await playBrowser(stream, files), await playBrowser(stream, files)];
  return { promised: first.promised + second.promised, lost: [...first.lost, ...second.lost] };
}

afterEach(() => vi.restoreAllMocks());

test('whatever the page has called saved or restored can still be found, unless the player deleted it', async () => {
  let promised = 0;
  for (let seed = 0; seed < GAMES; seed++) {
    const game = await playGame(seed);
    expect(game.lost, `game ${seed}`).toEqual([]);
    promised += game.promised;
  }
  expect(promised).toBeGreaterThan(20 * GAMES);
});

const { placeRun } = merge;
const { put } = Store.prototype;
const BREAKAGES = {
  'an incoming run replaces the one in progress': () =>
    vi.spyOn(merge, 'placeRun').mockImplementation((incoming, kept) =>
      placeRun(
        incoming,
        kept.filter(({ inPlay }) => !inPlay),
        true,
      ),
    ),
  'a tab overwrites a save that has changed': () => vi.spyOn(merge, 'meetSave').mockReturnValue('overwrite'),
  'an edit overwrites a draft that has changed': () =>
    vi.spyOn(merge, 'meetDraft').mockReturnValue('overwrite'),
  'a run is removed before its copy is written': () =>
    vi.spyOn(Store.prototype, 'put').mockImplementation(function (changes) {
      for (const [key, text] of Object.entries(changes).reverse()) put.call(this, { [key]: text });
    }),
};

test.each(Object.keys(BREAKAGES))('that test fails if %s', async (name) => {
  BREAKAGES[name]();
  let lost = [];
  for (let seed = 0; seed < 30 && lost.length === 0; seed++) ({ lost } = await playGame(seed));
  expect(lost).not.toEqual([]);
});
