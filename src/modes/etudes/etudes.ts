import { BadInput, quoted } from '../../../components/bad-input.ts';
import type { Costs } from '../puzzle/goal.ts';

/** The situation in an étude's file, as far as a list needs it. */
interface Source {
  readonly title: string;
  readonly edition: 2 | 3;
  readonly par: Costs;
}

export interface Etude extends Source {
  readonly id: string;
  /** From 1, within its edition's collection. */
  readonly chapter: number;
  /** For `situationFrom`. */
  readonly situation: unknown;
}

/** The names of each collection's chapters, by its edition. */
export const CHAPTERS = {
  3: ['First turns', 'Runs', 'Water and ice', 'Storms and loops'],
  2: ['Rain', 'Spin', 'Links', 'Eyes and the Lens', 'Storms', 'The Octave'],
};

// The bundler lists a folder in order, so that a new étude is one new file: CHAPTER.PLACE-ID.json.
const files = import.meta.glob<Source>('./boards/*/*.json', { eager: true, import: 'default' });

/** The latest edition's come first. */
export const ETUDES: readonly Etude[] = Object.entries(files)
  .map(([path, situation]) => {
    const [, chapter, id] = /(\d)\.\d-(.+)\.json$/.exec(path) ?? [];
    const { title, edition, par } = situation;
    return { id, chapter: Number(chapter), title, edition, par, situation };
  })
  .sort((a, b) => b.edition - a.edition);

export function collectionOf(edition: number): Etude[] {
  return ETUDES.filter((etude) => etude.edition === edition);
}

export function etudeNamed(name: string, source: string): Etude {
  const etude = ETUDES.find(({ id }) => id === name.trim().toLowerCase());
  if (!etude) throw new BadInput(`${source}: there is no étude ${quoted(name)}`);
  return etude;
}
