import { type Signal, signal } from '@preact/signals';
import { sortedJson } from '../../../engine/input/json.ts';
import { beginRun, type Run } from '../../../engine/run/run.ts';
import { blankDraft, unsolved, withWeather } from '../../../modes/puzzle/draft.ts';
import { type Situation, situationFrom } from '../../../modes/puzzle/situation.ts';
import { verify } from '../../../study/etudes/verify.ts';
import { say } from '../../browser/messages.ts';
import type { Draft, Drafts } from '../../saves/drafts.ts';

const FIRST_SHAPE = { bands: 5, columns: 24, torsion: 3 };
/** The études' own. */
const FIRST_EDITION = 2;

/** One draft that is being edited. It is always well formed, and is kept after every change. It knows no DOM. */
export class Workbench {
  readonly draft: Signal<Situation>;
  /** What Undo goes back through. */
  readonly earlier = signal<readonly Situation[]>([]);
  /** The stored draft. A blank board has none until its first change. */
  readonly kept: Signal<Draft | undefined>;
  readonly #drafts: Drafts;

  /** Throws a BadInput if the draft cannot be opened. */
  constructor(drafts: Drafts, kept?: Draft) {
    this.#drafts = drafts;
    this.kept = signal(kept);
    this.draft = signal(kept?.situation ?? blankDraft(FIRST_SHAPE, FIRST_EDITION));
    runOf(this.draft.value);
  }

  edit(changes: Partial<Situation>): void {
    this.replace({ ...this.draft.value, ...changes });
  }

  /** Throws a BadInput, and changes nothing, if the draft is malformed. */
  replace(next: Situation): void {
    const old = this.draft.value;
    const { setup } = runOf(next);
    // A par and a solution hold only for the board and the goal that they were found on.
    const unchanged = playOf(next) === playOf(old);
    const ownSolution = String(next.solution) !== String(old.solution) && verify(setup).solved;
    if (sortedJson(next) === sortedJson(old)) return;
    this.earlier.value = [...this.earlier.value, old];
    this.#keep(unchanged || ownSolution ? next : unsolved(next));
  }

  /** Only cloud weather can hold clouds, so going back to it brings back those that it last had. */
  setWeather(weather: Situation['weather']): void {
    const next = withWeather(this.draft.value, weather);
    const clouded =
      weather === 'clouds' ? this.earlier.value.findLast((draft) => draft.weather === 'clouds') : undefined;
    const cloudAt = (band: number, column: number): string =>
      clouded?.cells[band]?.[column]?.match(/[a-z]/i)?.[0] ?? '.';
    this.replace({
      ...next,
      cells: next.cells.map((row, band) => row.replace(/\./g, (_, column) => cloudAt(band, column))),
    });
  }

  undo(): void {
    const last = this.earlier.value.at(-1);
    this.earlier.value = this.earlier.value.slice(0, -1);
    if (last) this.#keep(last);
  }

  #keep(draft: Situation): void {
    this.draft.value = draft;
    const stored = this.kept.value ? this.#drafts.update(this.kept.value, draft) : this.#drafts.create(draft);
    if (stored) this.kept.value = stored;
    else say('This draft has been deleted in another tab, so changes to it are not kept');
  }
}

/** Only laying the board finds a quirk that is not installed. */
export function runOf(draft: Situation): Run {
  return beginRun(situationFrom(draft, 'puzzle'));
}

/** All of a draft that bears on how it plays. */
function playOf({ title: _title, text: _text, hint: _hint, about: _about, ...draft }: Situation): string {
  return sortedJson(situationFrom(unsolved(draft)));
}
