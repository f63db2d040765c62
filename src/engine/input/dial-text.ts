import { BadInput, quoted } from '../../../components/bad-input.ts';
import type { Dial } from '../../../components/dial.ts';
import { DIALS, type Ruleset } from '../../../components/ruleset.ts';
import { rulesetFrom } from './rules.ts';
import { didYouMean } from './suggest.ts';

export type DialName = keyof Ruleset;
export type DialValue = number | boolean;

export const DIAL_NAMES = Object.keys(DIALS) as DialName[];

export function dialNamed(text: string, source: string): DialName {
  const name = DIAL_NAMES.find((each) => each.toLowerCase() === text.trim().toLowerCase());
  if (name) return name;
  throw new BadInput(`${source}: there is no dial ${quoted(text)}${didYouMean(text, DIAL_NAMES)}`);
}

/** Splits `friction=…` into its dial and the rest. */
export function dialAndText(text: string, source: string): [DialName, string] {
  const [name, ...rest] = text.split('=');
  const dial = dialNamed(name, source);
  if (rest.length !== 1)
    throw new BadInput(`${source}: ${quoted(text)} must be like ${dial}=${DIALS[dial].standard}`);
  return [dial, rest[0].trim()];
}

const SWITCH_WORDS = new Map([
  ['true', true],
  ['on', true],
  ['false', false],
  ['off', false],
]);

/** A value as it is typed, held to its dial's range. */
export function valueFrom(name: DialName, text: string, source: string): DialValue {
  const dial: Dial = DIALS[name];
  const word = text.trim().toLowerCase();
  const number = word === '' || Number.isNaN(Number(word)) ? undefined : Number(word);
  const value = (dial.kind === 'switch' ? SWITCH_WORDS.get(word) : number) ?? text;
  return rulesetFrom({ [name]: value }, source)[name];
}

/** Reads `friction=0.08`. */
export function settingFrom(text: string, source: string): [DialName, DialValue] {
  const [name, value] = dialAndText(text, source);
  return [name, valueFrom(name, value, source)];
}
