import type { Page } from '../page.ts';
import type { Kind } from '../session.ts';

/** How the tunnel and the loom share the board. */
export type View = 'tunnel' | 'both' | 'loom';

const VIEWS = { off: 'tunnel', strip: 'both', main: 'loom' } as const;
const NEXT = { tunnel: 'strip', both: 'main', loom: 'off' } as const;

/** A tunnel's innermost cells are too small to aim at in a window narrower than this, or with this many bands. */
const SMALL_PIXELS = 500;
const DEEP_BANDS = 10;
/** These are there to be looked at, or teach the tunnel itself. */
const TUNNEL_FIRST: readonly Kind[] = ['watch', 'lesson', 'lab'];
/** These have a panel of their own, which leaves room for two views only in a window this high. */
const PANELLED: readonly Kind[] = ['etude', 'editor'];
const ROOMY_PIXELS = 700;

export function viewOf({ session: { kind, world }, settings }: Page): View {
  if (kind === 'backdrop' || world.Tunnel.outcome !== 'playing') return 'tunnel';
  const { loom } = settings.values;
  if (loom !== 'auto') return VIEWS[loom];
  if (TUNNEL_FIRST.includes(kind)) return 'tunnel';
  if (PANELLED.includes(kind) && innerHeight < ROOMY_PIXELS) return 'tunnel';
  const cramped = Math.min(innerWidth, innerHeight) < SMALL_PIXELS || world.shape.bands >= DEEP_BANDS;
  return cramped ? 'both' : 'tunnel';
}

export function nextView(page: Page): void {
  page.settings.set({ loom: NEXT[viewOf(page)] });
}
