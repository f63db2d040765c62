import { type Recording, resume } from '../../engine/files/recording.ts';
import { setupOf } from '../../engine/setup/setup.ts';
import { counted } from '../../players/hints/counted.ts';
import type { Opening } from '../import/open-run.ts';
import { backupOf } from '../saves/backup.ts';
import { type Entry, matches, SET_ASIDE, wordsOf } from '../saves/entry.ts';
import { hasEnded } from '../saves/merge.ts';
import type { Saves } from '../saves/saves.ts';
import { parkedId, playingIn, type Saved, saveFrom, worldsInPlay } from '../saves/slots.ts';
import { marksOf } from '../saves/verdict.ts';

// What the shelf shows, and what its buttons do.

/** About a screenful. */
const CARDS_AT_ONCE = 5;
const DATES = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

/** One run on the shelf. It has only the actions that apply to it. */
export interface Card {
  readonly key: string;
  readonly section: 'Set aside' | 'In progress' | 'Kept';
  readonly saved: Saved;
  /** It is the best result in its world: among the player's own runs, or among the guests. */
  readonly best: boolean;
  delete(): void | Promise<void>;
  resume?(): Promise<Opening>;
  rename?(name: string): Promise<void>;
  /** "This is mine". */
  claim?(): Promise<unknown>;
}

/** The cards that match `search`, a few at a time. It rejects if the browser will not open the rest. */
export async function* listShelf(saves: Saves, search = ''): AsyncGenerator<Card[], void> {
  const { store, shelf } = saves;
  saves.save('leaving');
  // A few of what was set aside come first, to be noticed. The rest come last, so as not to bury the runs.
  const noticed = search ? [] : await shelf.inWorlds([SET_ASIDE], CARDS_AT_ONCE);
  yield noticed.map((entry) => shelvedCard(saves, entry, false));
  for (const world of worldsInPlay(store)) {
    const saved = playingIn(store, world);
    if (saved && matches(saved.recording ? wordsOf(saved.recording) : '', search))
      yield [playingCard(saves, world, saved)];
  }
  for await (const page of shelf.pages(CARDS_AT_ONCE, search)) {
    const best = await shelf.bestIn(page.flatMap(({ rank }) => rank?.[0] ?? []));
    const unseen = page.filter(({ id }) => !noticed.some((entry) => entry.id === id));
    yield unseen.map((entry) => shelvedCard(saves, entry, best.has(entry.id)));
  }
}

function playingCard(saves: Saves, world: string, saved: Saved): Card {
  const { recording } = saved;
  return {
    key: world,
    section: 'In progress',
    saved,
    best: false,
    delete: () => saves.deleteInPlay(world),
    resume: recording && (async () => ({ to: 'world', setup: setupOf(recording) })),
  };
}

function shelvedCard(saves: Saves, { id, world, text }: Entry, best: boolean): Card {
  const saved = saveFrom(text);
  const { recording } = saved;
  const section = world === SET_ASIDE ? 'Set aside' : 'Kept';
  const card = { key: id, section, saved, best, delete: () => saves.deleteShelved(id) } as const;
  if (!recording || world === SET_ASIDE) return card;

  async function playOn(run: Recording): Promise<Opening> {
    const counts = run.scored && !run.guest;
    if (parkedId(saves.store, world) === id || (counts && (await saves.claim(id)).inPlay))
      return { to: 'world', setup: setupOf(run) };
    const message = counts ? 'Opened as practice: your run in this world has gone another way' : undefined;
    return { to: 'practice', run: resume(run), message };
  }
  return {
    ...card,
    rename: (name) => saves.shelf.rename(id, name),
    resume: hasEnded(recording) ? undefined : () => playOn(recording),
    claim: recording.guest ? () => saves.claim(id) : undefined,
  };
}

/** The small print of a run's card. */
export function factsOf(recording: Recording): string {
  const { name, seed, guest, scored, savedAt } = recording;
  const date = savedAt !== undefined && DATES.format(savedAt);
  const facts = [
    guest && 'guest',
    recording.hinted && 'hinted',
    name && seed,
    ...marksOf(recording),
    scored === false && 'unscored',
    date,
  ];
  return facts.filter(Boolean).join(' · ');
}

/** The file that "Back up" downloads, and what to say of it. */
export async function backupFile(saves: Saves, settings: object): Promise<{ file: File; message: string }> {
  const { pieces, runs, whole } = await backupOf(saves, settings);
  const warning = whole ? '' : '. This browser would not open the rest of the shelf, so runs may be missing';
  return {
    file: new File(pieces, `octave-backup-${new Date().toISOString().slice(0, 10)}.json`),
    message: `Backed up ${counted(runs, 'run')}, your progress and your settings${warning}`,
  };
}
