import { BadInput, quoted } from '../../components/bad-input.ts';
import { changedRules } from '../../components/editions.ts';
import { checked } from '../input/checked.ts';
import { parseJson } from '../input/json.ts';
import { FOUNDING_POOL, PoolSchema, placementFrom, spellPlacement } from '../setup/pool.ts';
import { rulesetFrom } from '../setup/rules.ts';
import { type Setup, setupFrom } from '../setup/setup.ts';

/** Where the part of an address after `#` leads. */
export type Link =
  | { readonly to: 'start' }
  | { readonly to: 'world'; readonly setup: Setup; readonly bot?: string }
  | { readonly to: 'garden' }
  | { readonly to: 'lesson'; readonly name: string }
  | { readonly to: 'run'; readonly packed: string };

const PARTS = ['seed', 'short', 'pool', 'quirks', 'rules', 'bot', 'garden', 'lesson', 'run'];

export function linkFrom(hash: string): Link {
  const parts = partsOf(hash);
  if (parts.size === 0) return { to: 'start' };
  if (parts.has('garden')) return { to: 'garden' };
  const { seed, short, pool, quirks, rules, bot, lesson, run } = Object.fromEntries(parts);
  if (lesson !== undefined) return { to: 'lesson', name: lesson };
  if (run !== undefined) return { to: 'run', packed: run };
  if (seed === undefined) throw new BadInput('link: "seed" is missing');
  const ruleset = rulesetFrom(rules === undefined ? {} : parseJson(rules, 'link: rules'), 'link: rules');
  const options = {
    seed,
    rules: short === undefined ? ruleset : { ...ruleset, voices: false },
    pool: pool === undefined ? undefined : checked(PoolSchema, pool.split(',').filter(Boolean), 'link: pool'),
    quirks: quirks === undefined ? null : placementFrom(quirks, 'link'),
  };
  return { to: 'world', setup: setupFrom(options, 'link'), bot };
}

/** Not URLSearchParams, which would read the + in a seed as a space and a cut-off escape as text. */
function partsOf(hash: string): Map<string, string> {
  const parts = new Map<string, string>();
  for (const part of hash.replace(/^#/, '').split('&').filter(Boolean)) {
    const [name, ...value] = part.split('=');
    if (!PARTS.includes(name)) throw new BadInput(`link: ${quoted(name)} is not a known part`);
    try {
      parts.set(name, decodeURIComponent(value.join('=')));
    } catch {
      throw new BadInput(`link: ${quoted(name)} is cut off or garbled`);
    }
  }
  return parts;
}

/** The `#…` that `linkFrom` reads back. A board laid by hand has no link; share its run. */
export function hashOfLink(link: Link): string {
  if (link.to === 'start') return '';
  if (link.to === 'garden') return '#garden';
  if (link.to === 'lesson') return `#lesson=${encodeURIComponent(link.name)}`;
  if (link.to === 'run') return `#run=${link.packed}`;
  const { seed, pool, quirks } = link.setup;
  const { voices, ...rules } = changedRules(link.setup.rules);
  const parts = [
    `seed=${encodeURIComponent(seed)}`,
    voices === false && 'short',
    pool.join() !== FOUNDING_POOL.join() && `pool=${pool.join()}`,
    quirks && `quirks=${spellPlacement(quirks)}`,
    Object.keys(rules).length > 0 && `rules=${encodeURIComponent(JSON.stringify(rules))}`,
    link.bot && `bot=${encodeURIComponent(link.bot)}`,
  ];
  return `#${parts.filter(Boolean).join('&')}`;
}
