import { BadInput, quoted } from '../../../components/bad-input.ts';
import type { Dial } from '../../../components/dial.ts';
import {
  isQuirkDial,
  type QuirkDialName,
  type QuirkSettings,
  quirkDials,
} from '../../../components/quirk-dials.ts';
import { DIALS, type Ruleset } from '../../../components/ruleset.ts';
import { checked, fields } from './checked.ts';
import { schemaOf } from './rules.ts';
import { didYouMean } from './suggest.ts';

export type DialName = keyof Ruleset | QuirkDialName;
export type DialValue = number | boolean;

/** The dials of the installed quirks, and then the core's. */
export function dialNames(): DialName[] {
  return Object.keys({ ...quirkDials(), ...DIALS }) as DialName[];
}

export function dialOf(name: DialName): Dial {
  return isQuirkDial(name) ? quirkDials()[name] : DIALS[name];
}

export function readingOf(rules: Ruleset & QuirkSettings, name: DialName): DialValue {
  return rules[name] ?? dialOf(name).standard;
}

export function dialNamed(text: string, source: string): DialName {
  const name = dialNames().find((each) => each.toLowerCase() === text.trim().toLowerCase());
  if (name) return name;
  throw new BadInput(`${source}: there is no dial ${quoted(text)}${didYouMean(text, dialNames())}`);
}

/** Splits `friction=…` into its dial and the rest. */
export function dialAndText(text: string, source: string): [DialName, string] {
  const [name, ...rest] = text.split('=');
  const dial = dialNamed(name, source);
  if (rest.length !== 1)
    throw new BadInput(`${source}: ${quoted(text)} must be like ${dial}=${dialOf(dial).standard}`);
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
  const dial = dialOf(name);
  const word = text.trim().toLowerCase();
  const number = word === '' || Number.isNaN(Number(word)) ? undefined : Number(word);
  const value = (dial.kind === 'switch' ? SWITCH_WORDS.get(word) : number) ?? text;
  return checkedSetting(name, value, source);
}

export function checkedSetting(name: DialName, value: unknown, source: string): DialValue {
  return checked(fields({ [name]: schemaOf(dialOf(name)) }), { [name]: value }, source)[name];
}

/** Reads `friction=0.08`. */
export function settingFrom(text: string, source: string): [DialName, DialValue] {
  const [name, value] = dialAndText(text, source);
  return [name, valueFrom(name, value, source)];
}
