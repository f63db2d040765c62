import { drawFrom, streamFrom } from '../../../components/random.ts';

// Few enough sounds that a seed can be read out over a phone, and none that spells two ways.
const CONSONANTS = [...'dlmnrstvz'];
const VOWELS = [...'aeiou'];

/** The `index`th of an endless list of speakable seeds, such as "velo-taru". */
export function seedName(index: number): string {
  const stream = streamFrom(`seed name ${index}`);
  const syllable = (): string => drawFrom(stream, CONSONANTS) + drawFrom(stream, VOWELS);
  return `${syllable()}${syllable()}-${syllable()}${syllable()}`;
}
