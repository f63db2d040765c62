import { BadInput, quoted } from '../../../components/bad-input.ts';
import type { Costs } from '../puzzle/goal.ts';

/** The situation in an étude's file, as far as a list needs it. */
interface Source {
  readonly title: string;
  readonly par: Costs;
}

export interface Etude extends Source {
  readonly id: string;
  /** From 1. */
  readonly chapter: number;
  /** For `situationFrom`. */
  readonly situation: unknown;
}

export const CHAPTERS = ['Rain', 'Spin', 'Links', 'Eyes and the Lens', 'Storms', 'The Octave'];

// The bundler lists the folder in order, so that a new étude is one new file: CHAPTER.PLACE-ID.json.
const files = import.meta.glob<Source>('./boards/*.json', { eager: true, import: 'default' });

export const ETUDES: readonly Etude[] = Object.entries(files).map(([path, situation]) => {
  const [, chapter, id] = /(\d)\.\d-(.+)\.json$/.exec(path) ?? [];
  return { id, chapter: Number(chapter), title: situation.title, par: situation.par, situation };
});

export function etudeNamed(name: string, source: string): Etude {
  const etude = ETUDES.find(({ id }) => id === name.trim().toLowerCase());
  if (!etude) throw new BadInput(`${source}: there is no étude ${quoted(name)}`);
  return etude;
}
