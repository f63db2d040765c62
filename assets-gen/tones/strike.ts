import { rise, TAU } from '../curves.ts';
import { chance } from '../noise.ts';

/** One partial of a struck sound: its pitch, its strength, and the seconds in which it falls to 1/e. */
type Partial = readonly [hertz: number, strength: number, decay: number];

export interface Strike {
  readonly seconds: number;
  /** Seconds to swell from silence. Never zero, which would click. */
  readonly attack: number;
  /** What the pitch has been multiplied by at the end. */
  readonly glide: number;
  readonly partials: readonly Partial[];
}

/** Partials at no musical interval, which together are noise. */
function cluster(count: number, low: number, high: number, strength: number, decay: number): Partial[] {
  return Array.from({ length: count }, (_, at) => [
    low * (high / low) ** ((at + chance(count, at)) / count),
    strength,
    decay,
  ]);
}

/** The cues. The pitched ones sit on octaves of the Chord's root, 112 Hz. */
export const STRIKES = {
  /** A plucked string. */
  catch: {
    seconds: 1.4,
    attack: 0.008,
    glide: 1,
    partials: [
      [224, 1, 0.4],
      [448, 0.6, 0.25],
      [672, 0.3, 0.14],
      [896, 0.15, 0.08],
    ],
  },
  /** A raindrop on a tine. */
  drop: {
    seconds: 1.2,
    attack: 0.008,
    glide: 1,
    partials: [
      [448, 1, 0.3],
      [1344, 0.1, 0.06],
    ],
  },
  /** A small bell, whose two close partials shimmer. */
  crystal: {
    seconds: 2.6,
    attack: 0.01,
    glide: 1,
    partials: [
      [896, 1, 0.7],
      [898, 0.5, 0.8],
      [448, 0.4, 0.5],
      [1792, 0.12, 0.2],
    ],
  },
  /** A stick that cracks. */
  snap: {
    seconds: 0.25,
    attack: 0.004,
    glide: 0.7,
    partials: [[190, 0.8, 0.05], [610, 1, 0.03], ...cluster(8, 985, 3400, 0.5, 0.016)],
  },
  /** A ratchet's tooth. */
  turn: {
    seconds: 0.1,
    attack: 0.004,
    glide: 0.9,
    partials: [
      [448, 1, 0.014],
      [1210, 0.7, 0.007],
    ],
  },
  /** Falling water. One is begun on each tick, and they run together. */
  pour: { seconds: 1.5, attack: 0.5, glide: 1.03, partials: cluster(28, 520, 2600, 1, 3) },
  /** A low whirl that winds upward. */
  storm: {
    seconds: 2.8,
    attack: 0.7,
    glide: 1.5,
    partials: [
      [84, 1, 1.6],
      [88, 0.8, 1.6],
      [168, 0.6, 1.3],
      [175, 0.5, 1.3],
      [259, 0.25, 1],
    ],
  },
  /** A wet finger on glass. */
  eye: {
    seconds: 2.6,
    attack: 0.8,
    glide: 1,
    partials: [
      [1260, 1, 1.2],
      [1263, 0.7, 1.2],
      [630, 0.5, 1.4],
    ],
  },
  /** A muffled thud that sinks. */
  refusal: {
    seconds: 0.35,
    attack: 0.01,
    glide: 0.7,
    partials: [
      [168, 1, 0.09],
      [238, 0.6, 0.07],
    ],
  },
  /** A gong, with the fifth and the tenth over it. */
  ring: {
    seconds: 3.4,
    attack: 0.02,
    glide: 1,
    partials: [
      [224, 1, 1.3],
      [225, 0.6, 1.4],
      [336, 0.6, 1],
      [560, 0.45, 0.8],
      [896, 0.3, 0.5],
    ],
  },
  /** A sung "ah", which swells. */
  voice: {
    seconds: 2,
    attack: 0.12,
    glide: 1,
    partials: [
      [336, 0.5, 0.7],
      [224, 0.8, 0.8],
      [448, 1, 0.9],
      [450, 0.5, 0.9],
      [672, 0.55, 0.6],
      [896, 0.3, 0.4],
    ],
  },
  /** A marimba's bar. */
  hold: {
    seconds: 0.7,
    attack: 0.006,
    glide: 1,
    partials: [
      [448, 1, 0.16],
      [224, 0.4, 0.1],
      [1792, 0.14, 0.03],
    ],
  },
  /** A string that goes slack. */
  slip: {
    seconds: 0.9,
    attack: 0.012,
    glide: 0.45,
    partials: [
      [448, 1, 0.35],
      [476, 0.6, 0.3],
    ],
  },
  /** Bells on the root, in five octaves. */
  octave: {
    seconds: 4,
    attack: 0.03,
    glide: 1,
    partials: [
      [112, 1, 2],
      [224, 0.9, 1.8],
      [448, 0.8, 1.5],
      [896, 0.5, 1.2],
      [1792, 0.15, 0.7],
    ],
  },
  /** A tower bell, whose minor third is in no tunnel's Chord. */
  toll: {
    seconds: 3.6,
    attack: 0.012,
    glide: 1,
    partials: [
      [112, 0.7, 1.8],
      [224, 1, 1.2],
      [269, 0.9, 1],
      [448, 0.5, 0.6],
      [597, 0.3, 0.3],
    ],
  },
  /** A chord that slides down an octave. */
  fall: {
    seconds: 2.6,
    attack: 0.4,
    glide: 0.5,
    partials: [
      [224, 1, 2],
      [336, 0.7, 1.8],
      [448, 0.6, 1.5],
      [452, 0.4, 1.5],
    ],
  },
} satisfies Record<string, Strike>;

export type CueName = keyof typeof STRIKES;

/** Starts and ends in silence, and never passes ±1. */
export function strike({ seconds, attack, glide, partials }: Strike, sampleRate: number): Float32Array {
  const samples = new Float32Array(Math.round(seconds * sampleRate));
  const total = partials.reduce((sum, [, strength]) => sum + strength, 0);
  for (const [hertz, strength, decay] of partials) {
    const fall = Math.exp(-1 / (decay * sampleRate));
    let level = strength / total;
    for (let at = 0; at < samples.length; at++, level *= fall) {
      const time = at / sampleRate;
      samples[at] += level * Math.sin(TAU * hertz * time * (1 + ((glide - 1) * time) / seconds / 2));
    }
  }
  return samples.map((sample, at) => {
    const time = at / sampleRate;
    return sample * rise(0, 1, time / attack) * rise(0, 1, (2 * (seconds - time)) / seconds);
  });
}
