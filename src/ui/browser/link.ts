import { BadInput, quoted } from '../../../components/bad-input.ts';
import type { Recording } from '../../engine/files/recording.ts';
import type { SeekableReplay } from '../../engine/files/seekable.ts';
import { didYouMean } from '../../engine/input/suggest.ts';
import type { Run } from '../../engine/run/run.ts';
import type { Setup } from '../../engine/setup/setup.ts';
import { type Parts, partsOfWorld, WORLD_PARTS, worldIn } from './world-link.ts';

/** A screen, as the part of an address after `#` names it. What an address cannot hold is optional. */
export type Route =
  | { readonly to: 'start' | 'garden' | 'etudes' }
  | {
      readonly to: 'world';
      readonly setup: Setup;
      readonly bot?: string;
      readonly returning?: boolean;
    }
  | { readonly to: 'lesson' | 'etude' | 'puzzle' | 'run'; readonly value: string }
  | {
      readonly to: 'practice';
      readonly run?: Run;
      readonly clock?: 'waiting';
      /** It was opened from a replay that was opened from an ending, and keeps that replay's caption. */
      readonly aside?: { readonly caption?: string };
    }
  | { readonly to: 'editor'; readonly draft?: string }
  | {
      readonly to: 'replay';
      readonly recording?: Recording;
      readonly seekable?: SeekableReplay;
      readonly tick?: number | 'playing';
      /** It was opened from an ending, and offers a way back to that. */
      readonly aside?: boolean;
    };

const SCREENS = [
  'etudes',
  'etude',
  'puzzle',
  'editor',
  'practice',
  'replay',
  'garden',
  'lesson',
  'run',
] as const;
const PARTS = [...WORLD_PARTS, ...SCREENS, 'bot'];

/** What chat apps, mailers and adverts add to a link. */
const TRACKER = /[?&](utm_\w+|\w*clid|[gw]braid|mc_\w+|mkt_tok|_hs\w+|_g[al]|igsh\w*|si|ref(_\w+)?)=[^&]*/gi;
/** A link pasted from a sentence brings its punctuation along. Only in free text could that be meant. */
const FREE_TEXT = /(^|[#&])(seed|descent|rules|homemade)=[^&]*$/;
const PUNCTUATION = /[.,:;!?'"’”…)\]>]+$/;

export function routeFrom(hash: string): Route {
  const untracked = hash.replace(TRACKER, '');
  const parts = partsIn(FREE_TEXT.test(untracked) ? untracked : untracked.replace(PUNCTUATION, ''));
  const stray = Object.keys(parts).find((name) => !PARTS.includes(name));
  if (stray !== undefined)
    throw new BadInput(`link: ${quoted(stray)} is not a known part${didYouMean(stray, PARTS)}`);
  const to = SCREENS.find((name) => name in parts);
  if (to) return { to, value: parts[to] ?? '' };
  return Object.keys(parts).length === 0
    ? { to: 'start' }
    : { to: 'world', setup: worldIn(parts), bot: parts.bot };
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
  const entries = hash.replace(/^#/, '').split('&').filter(Boolean).map(entryOf);
  const parts = Object.fromEntries(entries);
  const twice = entries.find(([name, value]) => parts[name] !== value);
  if (twice) throw new BadInput(`link: ${quoted(twice[0])} is given twice`);
  return parts;
}

function spell(route: Route): string {
  const part = (name: string, value = ''): string => (value ? `${name}=${encodeURIComponent(value)}` : name);
  if (route.to === 'world')
    return [...partsOfWorld(route.setup), ...(route.bot ? [part('bot', route.bot)] : [])].join('&');
  return route.to === 'start' ? '' : part(route.to, 'value' in route ? route.value : '');
}

/** A world's name in storage. Saves are filed under it, so its spelling never changes. */
export function worldOf(setup: Setup): string {
  return spell({ to: 'world', setup });
}

/** The setup comes from the name, which outlasts damage to the save. */
export function worldNamed(world: string): Setup {
  return worldIn(partsIn(world));
}

/** The `#…` that `routeFrom` reads back. A board laid by hand has no link; share its run. */
export function hashOfRoute(route: Route): string {
  // Chat apps end a link at a bracket or a quote, read stars as emphasis, and drop punctuation from its end.
  const text = spell(route)
    .replace(/\bpool=(?=&|$)/, 'pool=none')
    .replace(/[!'()*~]|[._-]$/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
  return text && `#${text}`;
}

/** The whole address, to give to someone else. */
export function addressOf(route: Route): string {
  return location.href.replace(/[?#].*/, '') + hashOfRoute(route);
}
