import { voicesOf } from '../../components/chain.ts';
import { fallFrom } from '../../components/fall.ts';
import { perBand } from '../../components/geometry.ts';
import { springs, type World } from '../../components/world.ts';
import { lightLeft } from '../light.ts';
import { type Cue, inKey } from './cues.ts';
import { noteAlong, noteOf, scaleOf } from './scale.ts';

// The values that some cues depend on. The rules report no event for them, so two ticks are compared.

export interface Standing {
  /** On the best chain. */
  readonly voices: number;
  readonly held: number;
  /** Strokes of the bell that warns of the failing light. */
  readonly tolls: number;
  readonly tick: number;
  /** By band, where bands are turned: the whole column that it stands at. */
  readonly columns: readonly number[];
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
  const { held, tick } = world.Tunnel;
  const columns = world.rules.turns ? perBand(world, (band) => Math.round(world.Band.position[band])) : [];
  return { voices: voicesOf(world), held, tolls: tollsOf(world), tick, columns };
}

/** The springs that run, as one sound. It is an octave lower if any has become torrent. */
function pourOf(world: World): Cue[] {
  const falls = springs(world)
    .filter((spring) => world.Spring.from[spring] <= world.Tunnel.tick)
    .map((spring) => fallFrom(world, world.Spring.cell[spring]))
    .filter(({ lands }) => lands !== 'stopped');
  const rate = falls.some(({ torrent }) => torrent) ? 0.5 : 1;
  return falls.length > 0 ? [{ name: 'pour', rate, level: 0.05 * Math.sqrt(falls.length), rest: 0.4 }] : [];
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
  const turned = now.columns.findIndex((column, band) => column !== before.columns[band]);
  if (turned >= 0) cues.push({ name: 'turn', rate: noteOf(scale, turned), level: 0.16, rest: 0.04 });
  if (now.tick > before.tick) cues.push(...pourOf(world));
  return cues.map((cue) => inKey(world, cue));
}

/** The rush of falling into `world`. */
export function fallCue(world: World): Cue {
  return inKey(world, { name: 'fall', rate: 1, level: 0.28, rest: 1 });
}
