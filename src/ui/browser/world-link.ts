import { BadInput } from '../../../components/bad-input.ts';
import { STANDARD_SHAPE } from '../../../components/geometry.ts';
import { CLASSIC, changedRules } from '../../engine/editions/editions.ts';
import { parseJson } from '../../engine/input/json.ts';
import { editionFrom, rulesetFrom } from '../../engine/input/rules.ts';
import { impliedEdition } from '../../engine/setup/mode.ts';
import { FOUNDING_POOL, placementFrom, poolFrom, spellPlacement } from '../../engine/setup/pool.ts';
import { type Setup, setupFrom } from '../../engine/setup/setup.ts';
import { shapeFrom, spellShape } from '../../engine/setup/shape.ts';
import { DESCENT_OFFERS } from '../../modes/descent/second.ts';

// A setup as the parts of a link, and back.

/** A link's values by name, decoded. A part with no `=` has an empty one. */
export type Parts = Readonly<Record<string, string | undefined>>;

export const WORLD_PARTS = [
  'seed',
  'descent',
  'offers',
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
  const { descent, seed = descent, offers, short, pool, quirks, homemade, rules = '{}' } = parts;
  if (seed === undefined) throw new BadInput('link: "seed" is missing');
  if (offers !== undefined && descent === undefined)
    throw new BadInput('link: "offers" belongs to a Descent');
  const usual = impliedEdition({ descent: descent !== undefined });
  const edition = parts.edition === undefined ? usual : editionFrom(parts.edition, 'link: edition');
  const shape = shapeFrom(parts.shape, parts.torsion, 'link');
  const ruleset = rulesetFrom(parseJson(rules, 'link: rules'), 'link: rules', edition);
  const options = {
    seed,
    descent: descent !== undefined && { offers: offers?.split(',') },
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
    descent && descent.offers.join() !== DESCENT_OFFERS.join() && `offers=${descent.offers.join()}`,
    !descent && edition !== CLASSIC && `edition=${edition}`,
    spellShape(shape) !== spellShape(STANDARD_SHAPE) && `shape=${spellShape(shape)}`,
    shape.torsion !== STANDARD_SHAPE.torsion && `torsion=${shape.torsion}`,
    voices === false && 'short',
    pool.join() !== FOUNDING_POOL.join() && `pool=${pool.join()}`,
    quirks && `quirks=${spellPlacement(quirks)}`,
    homemade.length > 0 && `homemade=${json(homemade)}`,
    Object.keys(rules).length > 0 && `rules=${json(rules)}`,
  ].filter((part) => typeof part === 'string');
}
