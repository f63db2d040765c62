import type { Stream } from '../../../components/random.ts';
import { type Start, Trial } from './trial.ts';

/** What to try and how to rank it. A `Note` is whatever a line of play wants to remember. */
export interface Search<Note> {
  /** Lines kept after each stride, and ways tried from each. */
  readonly width: number;
  readonly tries: number;
  readonly first: Note;
  /** Plays one stride, which is the same number of ticks for every line. */
  stride(trial: Trial, note: Note, stream: Stream): Note;
  /** Higher is nearer a win. Lines of just the same worth count as one. */
  worth(trial: Trial, note: Note): number;
}

interface Line<Note> {
  readonly trial: Trial;
  readonly note: Note;
  readonly worth: number;
}

/** The earliest win that it finds by `lastTick`; failing that, its most promising line. */
export function beamSearch<Note>(
  start: Start,
  search: Search<Note>,
  lastTick: number,
  stream: Stream,
): Trial {
  const spare: Trial[] = [];
  let lines: Line<Note>[] = [{ trial: new Trial(start), note: search.first, worth: 0 }];
  while (lines[0].trial.verdict === 'open' && lines[0].trial.world.Tunnel.tick < lastTick) {
    const next: Line<Note>[] = [];
    for (const line of lines) {
      for (let tried = 0; tried < search.tries; tried++) {
        const trial = spare.pop() ?? new Trial(start);
        trial.follow(line.trial);
        const note = search.stride(trial, line.note, stream);
        const worth = worthOf(search, trial, note);
        if (next.some((other) => other.worth === worth)) spare.push(trial);
        else next.push({ trial, note, worth });
        next.sort((a, b) => b.worth - a.worth);
        spare.push(...next.splice(search.width).map((dropped) => dropped.trial));
      }
    }
    spare.push(...lines.map((line) => line.trial));
    lines = next;
  }
  return lines[0].trial;
}

/** Beyond any worth that an open line can have. */
const DECIDED = 1e9;

function worthOf<Note>(search: Search<Note>, trial: Trial, note: Note): number {
  if (trial.verdict === 'open') return search.worth(trial, note);
  return trial.verdict === 'won' ? DECIDED - trial.world.Tunnel.tick : -DECIDED;
}
