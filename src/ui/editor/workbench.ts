import type { Place } from '../../../components/geometry.ts';
import type { World } from '../../../components/world.ts';
import { beginRun } from '../../engine/run/run.ts';
import type { Setup } from '../../engine/setup/setup.ts';
import { unsolved } from '../../modes/puzzle/draft.ts';
import { type Situation, situationFrom } from '../../modes/puzzle/situation.ts';
import { Events } from '../events.ts';
import type { Page } from '../page.ts';
import type { Draft, Drafts } from '../saves/drafts.ts';

/** What a press or drag on the board does, given the cell where it began and the one that it has reached. */
export type Brush = (from: Place, to: Place) => void;

/** A draft that is always well formed, and is shown on the board and kept after every change. */
export class Workbench extends Events<{ change: [] }> {
  draft: Situation;
  setup: Setup;
  brush: Brush | null = null;
  /** A stroke is under way, and is undone as one. */
  stroke: 'none' | 'begun' | 'marked' = 'none';

  readonly #page: Page;
  readonly #earlier: Situation[] = [];

  readonly #drafts: Drafts;
  /** The stored draft that is being edited. A blank board has none until its first change. */
  #kept: Draft | undefined;

  constructor(page: Page, drafts: Drafts, draft: Situation) {
    super();
    this.#page = page;
    this.#drafts = drafts;
    this.draft = draft;
    this.setup = situationFrom(draft, 'puzzle');
  }

  /** Turns to another draft. */
  open(kept: Draft): void {
    this.#lay(kept.situation);
    this.#kept = kept;
    this.#earlier.length = 0;
  }

  get world(): World {
    return this.#page.session.world;
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  /** Changes the board or the goal. */
  edit(changes: Partial<Situation>): void {
    this.replace(unsolved({ ...this.draft, ...changes }));
  }

  /** A malformed draft is refused, with the reason. */
  replace(draft: Situation): void {
    this.attempt(() => {
      const before = this.draft;
      this.keep(draft);
      if (this.stroke !== 'marked') this.#earlier.push(before);
      if (this.stroke === 'begun') this.stroke = 'marked';
    });
    this.show();
  }

  undo(): void {
    this.keep(this.#earlier.pop() ?? this.draft);
    this.show();
  }

  say(text: string): void {
    this.#page.say(text);
  }

  attempt(work: () => void): void {
    this.#page.attempt(work);
  }

  keep(draft: Situation): void {
    this.#lay(draft);
    const kept = this.#kept ? this.#drafts.update(this.#kept, draft) : this.#drafts.create(draft);
    if (kept) this.#kept = kept;
    else this.say('This draft has been deleted in another tab, so changes to it are not kept');
  }

  #lay(draft: Situation): void {
    const setup = situationFrom(draft, 'puzzle');
    // Only laying the board finds a quirk that is not installed.
    beginRun(setup);
    Object.assign(this, { draft, setup });
  }

  show(): void {
    this.#page.session.open(beginRun(this.setup), { kind: 'editor', clock: 'paused' });
    this.emit('change');
  }
}
