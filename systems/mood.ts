import { Phase } from '../components/stores.ts';
import { longestStretch } from '../components/stretches.ts';
import { bands, cells, type World } from '../components/world.ts';
import { duskOf } from './light.ts';

/** A summary of the world, each value from 0 to 1. Full-screen effects and the sound's mix depend only on these. */
export interface Signals {
  /** How near the bands are to their voices. */
  order: number;
  glitch: number;
  /** How much is frozen. */
  cold: number;
  /** How near dissolution is. */
  peril: number;
  /** How far the light has failed. */
  dusk: number;
}

/** Glitch, summed over all links, at which the picture is as torn as it gets. */
const FULL_GLITCH = 80;
/** Slow enough that no signal can flash. */
const EASE_SECONDS = 0.7;

export function signalsOf(world: World): Signals {
  const { Cell, Tunnel, rules, shape } = world;
  let order = 0;
  for (const band of bands(world)) {
    const { voiceCharge, voiceLength } = world.Band.laws[band];
    order += Math.min(1, longestStretch(world, band, voiceCharge) / voiceLength) / shape.bands;
  }
  let glitch = 0;
  let frozen = 0;
  let weave = 0;
  for (const cell of cells(world)) {
    glitch += Cell.sideGlitch[cell] + Cell.inwardGlitch[cell];
    frozen += Cell.frozen[cell];
    if (Cell.phase[cell] === Phase.Weave) weave++;
  }
  const thin = weave < rules.dissolutionWeave ? 0.3 : 0;
  return {
    order: Tunnel.outcome === 'octave' ? 1 : order,
    glitch: Math.min(1, glitch / FULL_GLITCH),
    cold: frozen / shape.cells,
    peril: Tunnel.outcome === 'dissolved' ? 1 : thin + (0.7 * Tunnel.dissolving) / rules.dissolutionTicks,
    dusk: Tunnel.outcome === 'octave' ? 0 : duskOf(world),
  };
}

/** Moves `signals` toward `target` by what `seconds` allow, the same at any frame rate. */
export function easeSignals(signals: Signals, target: Signals, seconds: number): void {
  const share = 1 - Math.exp(-seconds / EASE_SECONDS);
  signals.order += (target.order - signals.order) * share;
  signals.glitch += (target.glitch - signals.glitch) * share;
  signals.cold += (target.cold - signals.cold) * share;
  signals.peril += (target.peril - signals.peril) * share;
  signals.dusk += (target.dusk - signals.dusk) * share;
}
