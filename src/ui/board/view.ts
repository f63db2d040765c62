import { signal } from '@preact/signals';
import type { World } from '../../../components/world.ts';
import { changeSettings, settings } from '../browser/settings.ts';

/** How the tunnel and the loom share the board. */
export type View = 'tunnel' | 'both' | 'loom';

const VIEWS = { off: 'tunnel', strip: 'both', main: 'loom' } as const;
const NEXT = { tunnel: 'strip', both: 'main', loom: 'off' } as const;

/** A tunnel's innermost cells are too small to aim at in a window narrower than this, or with this many bands. */
const SMALL_PIXELS = 500;
const DEEP_BANDS = 10;
/** A screen with a panel of its own has room for two views only in a window this high. */
const ROOMY_PIXELS = 700;

const windowSize = signal({ width: innerWidth, height: innerHeight });
addEventListener('resize', () => (windowSize.value = { width: innerWidth, height: innerHeight }));

/** When a screen shows the loom to a player who has not chosen: where the tunnel is cramped, if there is also room, or never. */
export type LoomWish = 'cramped' | 'roomy' | 'never';

export function viewOf(world: World, wish: LoomWish): View {
  if (world.Tunnel.outcome !== 'playing') return 'tunnel';
  const { loom } = settings.value;
  if (loom !== 'auto') return VIEWS[loom];
  const { width, height } = windowSize.value;
  if (wish === 'never' || (wish === 'roomy' && height < ROOMY_PIXELS)) return 'tunnel';
  // A full tunnel has to be read in every band at once, down to the smallest.
  const cramped =
    world.rules.turns || Math.min(width, height) < SMALL_PIXELS || world.shape.bands >= DEEP_BANDS;
  return cramped ? 'both' : 'tunnel';
}

export function showViewAfter(view: View): void {
  changeSettings({ loom: NEXT[view] });
}
