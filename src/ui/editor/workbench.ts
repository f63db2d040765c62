import * as v from 'valibot';
import type { Place } from '../../../components/geometry.ts';
import type { World } from '../../../components/world.ts';
import { beginRun } from '../../engine/run/run.ts';
import type { Setup } from '../../engine/setup/setup.ts';
import { unsolved } from '../../modes/puzzle/draft.ts';
import { type Situation, situationFrom } from '../../modes/puzzle/situation.ts';
import { Events } from '../events.ts';
import type { Page } from '../page.ts';
import { keepProgress } from '../saves/progress.ts';

const KeptSchema = v.object({ draft: v.optional(v.unknown()), savedAt: v.optional(v.number(), 0) });

/** The puzzle being written. Of two, the later stays. */
export const kept = keepProgress('editor', KeptSchema, (old, added) =>
  added.savedAt >= old.savedAt ? added : old,
);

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

  constructor(page: Page, draft: Situation) {
    super();
    this.#page = page;
    this.draft = draft;
    this.setup = situationFrom(draft, 'puzzle');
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
    const setup = situationFrom(draft, 'puzzle');
    // Only laying the board finds a quirk that is not installed.
    beginRun(setup);
    Object.assign(this, { draft, setup });
    kept.add({ draft, savedAt: Date.now() });
  }

  show(): void {
    this.#page.session.open(beginRun(this.setup), { kind: 'editor', clock: 'paused' });
    this.emit('change');
  }
}
