import { voicesOf } from '../../components/chain.ts';
import type { World } from '../../components/world.ts';
import { lightLeft } from '../light.ts';
import { type Cue, inKey } from './cues.ts';
import { noteAlong, scaleOf } from './scale.ts';

// The values that some cues depend on. The rules report no event for them, so two ticks are compared.

export interface Standing {
  /** On the best chain. */
  readonly voices: number;
  readonly held: number;
  /** Strokes of the bell that warns of the failing light. */
  readonly tolls: number;
}

/** The bell tolls this often through the dusk, and twice as often in its last quarter and the dark. */
const TOLL_TICKS = 25;

function tollsOf(world: World): number {
  const { duskTicks } = world.rules;
  const into = duskTicks - lightLeft(world);
  if (into < 0) return 0;
  return 1 + Math.floor((into + Math.max(0, into - 0.75 * duskTicks)) / TOLL_TICKS);
}

export function standingOf(world: World): Standing {
  return { voices: voicesOf(world), held: world.Tunnel.held, tolls: tollsOf(world) };
}

/** What to sound for a world that stood at `before` a tick or a move ago. */
export function momentsOf(world: World, before: Standing, now: Standing): Cue[] {
  const { shape, rules, Tunnel } = world;
  const scale = scaleOf(shape);
  const cues: Cue[] = [];
  // Voices, and then the ticks of the hold, each climb the scale and end on its octave.
  if (now.voices > before.voices) {
    cues.push({ name: 'voice', rate: noteAlong(scale, now.voices / shape.bands), level: 0.24, rest: 0.6 });
  }
  if (now.held > before.held) {
    const share = Math.min(1, now.held / rules.holdTicks);
    cues.push({ name: 'hold', rate: noteAlong(scale, share), level: 0.14 + 0.1 * share, rest: 0.05 });
    if (Tunnel.outcome === 'octave') cues.push({ name: 'octave', rate: 1, level: 0.3, rest: 2 });
  }
  if (now.held < before.held) cues.push({ name: 'slip', rate: 1, level: 0.2, rest: 1 });
  if (now.tolls > before.tolls) cues.push({ name: 'toll', rate: 1, level: 0.26, rest: 1.5 });
  return cues.map((cue) => inKey(world, cue));
}

/** The rush of falling into `world`. */
export function fallCue(world: World): Cue {
  return inKey(world, { name: 'fall', rate: 1, level: 0.28, rest: 1 });
}
