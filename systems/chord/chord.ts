import { perBand } from '../../components/geometry.ts';
import { longestStretch } from '../../components/stretches.ts';
import type { World } from '../../components/world.ts';

/** The inputs of the Chord, each from 0 to 1. */
export interface Chord {
  /** How near each band is to its voice. */
  purity: number[];
  /** How far the helix is through its hold. */
  octave: number;
}

/** The share of purity that length earns before it is charged, so that every new cell of an arc is heard. */
const UNCHARGED_SHARE = 0.4;
/** The octave enters this loud on the helix's first tick, long before the ending shows. */
const FIRST_OCTAVE = 0.4;

export function chordOf(world: World): Chord {
  const { held, outcome } = world.Tunnel;
  if (held === 0 || outcome === 'dissolved') {
    return { purity: perBand(world, (band) => purityOf(world, band)), octave: 0 };
  }
  const share = Math.min(1, held / world.rules.holdTicks);
  return { purity: perBand(world, () => 1), octave: FIRST_OCTAVE + (1 - FIRST_OCTAVE) * share };
}

function purityOf(world: World, band: number): number {
  const { voiceCharge, voiceLength } = world.Band.laws[band];
  const reach = (charge: number): number => Math.min(1, longestStretch(world, band, charge) / voiceLength);
  return UNCHARGED_SHARE * reach(0) + (1 - UNCHARGED_SHARE) * reach(voiceCharge);
}

/** A voice finds its pitch quickly and loses it slowly, so an arc that pays and refills does not make it lurch. */
const RISE_SECONDS = 0.35;
const FALL_SECONDS = 1.6;

/** Moves `chord` toward `target` by what `seconds` allow. It takes the target's number of bands. */
export function easeChord(chord: Chord, target: Chord, seconds: number): void {
  const ease = (now: number, goal: number): number =>
    goal + (now - goal) * Math.exp(-seconds / (goal > now ? RISE_SECONDS : FALL_SECONDS));
  chord.purity = target.purity.map((goal, band) => ease(chord.purity[band] ?? 0, goal));
  chord.octave = ease(chord.octave, target.octave);
}
