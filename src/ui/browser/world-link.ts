import { BadInput } from '../../../components/bad-input.ts';
import { STANDARD_SHAPE } from '../../../components/geometry.ts';
import { changedRules } from '../../engine/editions/editions.ts';
import { parseJson } from '../../engine/input/json.ts';
import { editionFrom, rulesetFrom } from '../../engine/input/rules.ts';
import { impliedEdition } from '../../engine/setup/mode.ts';
import { FOUNDING_POOL, placementFrom, poolFrom, spellPlacement } from '../../engine/setup/pool.ts';
import { type Setup, setupFrom } from '../../engine/setup/setup.ts';
import { shapeFrom, spellShape } from '../../engine/setup/shape.ts';
import { descentOf } from '../../modes/descent/editions.ts';
import type { Light } from '../../modes/descent/third.ts';

// A setup as the parts of a link, and back.

/** A link's values by name, decoded. A part with no `=` has an empty one. */
export type Parts = Readonly<Record<string, string | undefined>>;

export const WORLD_PARTS = [
  'seed',
  'descent',
  'offers',
  'light',
  'edition',
  'shape',
  'torsion',
  'short',
  'pool',
  'quirks',
  'homemade',
  'rules',
];

export function worldIn(parts: Parts): Setup {
  const { descent, seed = descent, offers, light, short, pool, quirks, homemade, rules = '{}' } = parts;
  if (seed === undefined) throw new BadInput('link: "seed" is missing');
  const stray = ['offers', 'light'].find((name) => descent === undefined && name in parts);
  if (stray) throw new BadInput(`link: "${stray}" belongs to a Descent`);
  const usual = impliedEdition({ descent: descent !== undefined });
  const edition = parts.edition === undefined ? usual : editionFrom(parts.edition, 'link: edition');
  const shape = shapeFrom(parts.shape, parts.torsion, 'link');
  const ruleset = rulesetFrom(parseJson(rules, 'link: rules'), 'link: rules', edition);
  const options = {
    seed,
    descent: descent !== undefined && {
      offers: offers?.split(','),
      ...(light !== undefined && { light: light as Light }),
    },
    edition,
    shape,
    rules: short === undefined ? ruleset : { ...ruleset, voices: false },
    pool: pool === undefined ? undefined : poolFrom(pool, 'link: pool'),
    quirks: quirks === undefined ? null : placementFrom(quirks, 'link', shape),
    homemade:
      homemade === undefined ? undefined : (parseJson(homemade, 'link: homemade') as Setup['homemade']),
  };
  return setupFrom(options, 'link');
}

/** Only what differs from the usual, always in one order. */
export function partsOfWorld(setup: Setup): string[] {
  const { seed, descent, edition, shape, pool, quirks, homemade } = setup;
  const { voices, ...rules } = changedRules(setup.rules, edition);
  const json = (value: object): string => encodeURIComponent(JSON.stringify(value));
  return [
    `${descent ? 'descent' : 'seed'}=${encodeURIComponent(seed)}`,
    descent && descent.offers.join() !== descentOf(setup).offers.join() && `offers=${descent.offers.join()}`,
    edition !== impliedEdition(setup) && `edition=${edition}`,
    descent?.light && descent.light !== 'standard' && `light=${descent.light}`,
    spellShape(shape) !== spellShape(STANDARD_SHAPE) && `shape=${spellShape(shape)}`,
    shape.torsion !== STANDARD_SHAPE.torsion && `torsion=${shape.torsion}`,
    voices === false && 'short',
    pool.join() !== FOUNDING_POOL.join() && `pool=${pool.join()}`,
    quirks && `quirks=${spellPlacement(quirks)}`,
    homemade.length > 0 && `homemade=${json(homemade)}`,
    Object.keys(rules).length > 0 && `rules=${json(rules)}`,
  ].filter((part) => typeof part === 'string');
}
