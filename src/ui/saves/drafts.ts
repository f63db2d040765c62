import { computed, type ReadonlySignal } from '@preact/signals';
import * as v from 'valibot';
import { hasField } from '../../engine/input/json.ts';
import type { Situation } from '../../modes/puzzle/situation.ts';
import { ifAllowed, readObject, uniqueId, write } from '../browser/storage.ts';
import { meetDraft, newDrafts } from './merge.ts';
import type { Store } from './store.ts';

const PREFIX = 'octave.draft.';
/** Where the second release kept its only draft. */
const SINGLE_DRAFT_KEY = 'octave.editor';

/** The puzzle is checked only when the editor opens it, since it may need a mod that is not installed today. */
export const DraftSchema = v.object({
  situation: v.custom<Situation>((input) => hasField(input, 'cells'), 'is not a puzzle'),
  savedAt: v.fallback(v.number(), 0),
});

type Content = v.InferOutput<typeof DraftSchema>;

export interface Draft extends Readonly<Content> {
  readonly id: string;
}

/** The second release's record of its draft, as a list in today's form. */
export function fromSingleDraft({ draft, savedAt }: Record<string, unknown>): unknown[] {
  return draft === undefined ? [] : [{ situation: draft, savedAt }];
}

/** The puzzles being written. Each has a key of its own, so that damage to one costs no other. */
export class Drafts {
  /** Newest first. */
  readonly list: ReadonlySignal<readonly Draft[]>;
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
    this.list = computed(() => {
      store.revision.value;
      return this.#all();
    });
    const [single] = fromSingleDraft(readObject(SINGLE_DRAFT_KEY));
    if (!v.is(DraftSchema, single)) return;
    this.merge([v.parse(DraftSchema, single)]);
    if (!store.failing.peek()) write(SINGLE_DRAFT_KEY, null);
  }

  create(situation: Situation): Draft {
    return this.#put(uniqueId(), situation);
  }

  /**
   * Saves an edit of `base`, and gives the draft to edit next. That has a new id if another tab has changed `base`
   * meanwhile. If `base` has been deleted, nothing is saved and there is none.
   */
  update(base: Draft, situation: Situation): Draft | undefined {
    const outcome = meetDraft(base.situation, this.#get(PREFIX + base.id)?.situation);
    return outcome === 'deleted'
      ? undefined
      : this.#put(outcome === 'fork' ? uniqueId() : base.id, situation);
  }

  delete(id: string): void {
    this.#store.put({ [PREFIX + id]: null });
  }

  /** Adds the drafts that are new here, and says how many those were. */
  merge(incoming: readonly Content[]): number {
    const added = newDrafts(incoming, this.#all());
    this.#store.put(Object.fromEntries(added.map((draft) => [PREFIX + uniqueId(), JSON.stringify(draft)])));
    return added.length;
  }

  #all(): Draft[] {
    const drafts = this.#store.keys(PREFIX).flatMap((key) => this.#get(key) ?? []);
    return drafts.sort((a, b) => b.savedAt - a.savedAt);
  }

  #get(key: string): Draft | undefined {
    const content = ifAllowed(() => v.parse(DraftSchema, JSON.parse(this.#store.get(key) ?? '')));
    return content ? { ...content, id: key.slice(PREFIX.length) } : undefined;
  }

  #put(id: string, situation: Situation): Draft {
    const content = { situation, savedAt: Date.now() };
    this.#store.put({ [PREFIX + id]: JSON.stringify(content) });
    return { ...content, id };
  }
}
