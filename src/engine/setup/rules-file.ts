import { placementOf } from '../../../components/band-quirks.ts';
import { isSameShape, STANDARD_SHAPE } from '../../../components/geometry.ts';
import { isQuirkDial } from '../../../components/quirk-dials.ts';
import { DIALS } from '../../../components/ruleset.ts';
import { changedRules } from '../editions/editions.ts';
import { hasField } from '../input/json.ts';
import { rulesetFrom } from '../input/rules.ts';
import { genesis } from './genesis.ts';
import { impliedEdition, modeFieldNames, modeFieldsOf, modeOf } from './mode.ts';
import { type Setup, type SetupOptions, setupFrom } from './setup.ts';

// A rules file is the dials to change. Beside them it may name the rest of a world, as the Lab's export does.

function isWorldField(name: string): boolean {
  return ['seed', 'edition', 'shape', 'pool', 'quirks', 'homemade', ...modeFieldNames()].includes(name);
}

/** Whether the input looks like a rules file, valid or not. An empty object counts. */
export function isRulesFile(input: unknown): boolean {
  if (input?.constructor !== Object || hasField(input, 'cells') || hasField(input, 'format')) return false;
  const names = Object.keys(input);
  return names.length === 0 || names.some((name) => name in DIALS || isQuirkDial(name) || isWorldField(name));
}

/** The options that a rules file gives, and no defaults. Its dials go under `rules`. */
export function optionsInRulesFile(input: unknown, source: string): Partial<SetupOptions> {
  if (input?.constructor !== Object) return { rules: rulesetFrom(input, source) };
  const part = (ofWorld: boolean): Partial<SetupOptions> & SetupOptions['rules'] =>
    Object.fromEntries(Object.entries(input).filter(([name]) => isWorldField(name) === ofWorld));
  const [world, rules] = [part(true), part(false)];
  rulesetFrom(rules, source);
  setupFrom({ seed: 'any', ...world }, source);
  return { ...world, rules };
}

/** `base` with the file's changes applied. A file with a seed describes a whole world, so `base` is then ignored. */
export function setupWithRules(base: Setup, input: unknown, source: string): Setup {
  const file = optionsInRulesFile(input, source);
  if (file.seed !== undefined)
    return setupFrom({ edition: impliedEdition(file), ...file, seed: file.seed }, source);
  const rules = { ...changedRules(base.rules, base.edition), ...file.rules };
  return setupFrom({ ...base, ...file, rules }, source);
}

/** The rules file that reproduces this world. It lists the quirks that the seed dealt, so that a reader can see them. */
export function rulesFileOf(setup: Setup): object {
  const { seed, edition, shape, pool, homemade, rules } = setup;
  return {
    seed,
    edition,
    ...(!isSameShape(shape, STANDARD_SHAPE) && { shape }),
    ...modeFieldsOf(setup),
    ...(modeOf(setup).course ? { pool } : { quirks: placementOf(genesis(setup)) }),
    ...(homemade.length > 0 && { homemade }),
    ...changedRules(rules, edition),
  };
}
