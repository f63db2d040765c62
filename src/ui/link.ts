import { BadInput, quoted } from '../../components/bad-input.ts';
import type { Setup } from '../engine/setup/setup.ts';
import { type Parts, partsOfWorld, WORLD_PARTS, worldIn } from './world-link.ts';

/** Where the part of an address after `#` leads. */
export type Link =
  | { readonly to: 'start' }
  | { readonly to: 'world'; readonly setup: Setup; readonly bot?: string }
  | { readonly to: 'garden' }
  | { readonly to: 'lesson'; readonly name: string }
  | { readonly to: 'run'; readonly packed: string }
  | { readonly to: 'feature'; readonly name: string; readonly value: string; readonly parts: Parts };

/** The parts that features answer to, each with the other parts that may stand beside it. */
type FeatureParts = ReadonlyMap<string, { readonly also: readonly string[] }>;

const PARTS = [...WORLD_PARTS, 'bot', 'garden', 'lesson', 'run'];

/** `#name=value`, which leads to the feature that has called `page.route(name, …)`. */
export function linkTo(name: string, value = '', parts: Parts = {}): Link {
  return { to: 'feature', name, value, parts };
}

export function linkFrom(hash: string, features: FeatureParts = new Map()): Link {
  const parts = partsIn(hash);
  const names = Object.keys(parts);
  const feature = names.find((name) => features.has(name));
  const known = feature ? [feature, ...(features.get(feature)?.also ?? [])] : PARTS;
  const stray = names.find((name) => !known.includes(name));
  if (stray !== undefined) throw new BadInput(`link: ${quoted(stray)} is not a known part`);
  if (feature) {
    const { [feature]: value, ...others } = parts;
    return linkTo(feature, value, others);
  }
  const { garden, lesson, run, bot } = parts;
  if (names.length === 0) return { to: 'start' };
  if (garden !== undefined) return { to: 'garden' };
  if (lesson !== undefined) return { to: 'lesson', name: lesson };
  if (run !== undefined) return { to: 'run', packed: run };
  return { to: 'world', setup: worldIn(parts), bot };
}

/** Not URLSearchParams, which would read the + in a seed as a space and a cut-off escape as text. */
function partsIn(hash: string): Parts {
  const entryOf = (part: string): string[] => {
    const [name, ...value] = part.split('=');
    try {
      return [name, decodeURIComponent(value.join('='))];
    } catch {
      throw new BadInput(`link: ${quoted(name)} is cut off or garbled`);
    }
  };
  return Object.fromEntries(hash.replace(/^#/, '').split('&').filter(Boolean).map(entryOf));
}

function spell(link: Link): string {
  const part = (name: string, value = ''): string => (value ? `${name}=${encodeURIComponent(value)}` : name);
  switch (link.to) {
    case 'start':
      return '';
    case 'garden':
      return 'garden';
    case 'lesson':
      return part('lesson', link.name);
    case 'run':
      return part('run', link.packed);
    case 'world':
      return [...partsOfWorld(link.setup), ...(link.bot ? [part('bot', link.bot)] : [])].join('&');
    case 'feature':
      return Object.entries({ [link.name]: link.value, ...link.parts })
        .map(([name, value]) => part(name, value))
        .join('&');
  }
}

/** A world's name in storage. Saves are filed under it, so its spelling never changes. */
export function worldOf(setup: Setup): string {
  return spell({ to: 'world', setup });
}

/** The setup comes from the name, which outlasts damage to the save. */
export function worldNamed(world: string): Setup {
  return worldIn(partsIn(world));
}

/** The `#…` that `linkFrom` reads back. A board laid by hand has no link; share its run. */
export function hashOfLink(link: Link): string {
  // Chat apps end a link at a bracket or a quote, read stars as emphasis, and drop punctuation from its end.
  const text = spell(link)
    .replace(/\bpool=(?=&|$)/, 'pool=none')
    .replace(/[!'()*~]|[._-]$/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
  return text && `#${text}`;
}

/** The whole address, to give to someone else. */
export function addressOf(link: Link): string {
  return location.href.replace(/[?#].*/, '') + hashOfLink(link);
}
