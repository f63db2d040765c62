import type { Signals } from '../mood.ts';
import type { Chord } from './chord.ts';
import { OCTAVE_RATIO, RATIOS } from './scale.ts';

/** How one voice sounds at one moment. */
export interface Voice {
  /** How far it is from its ratio. */
  readonly cents: number;
  readonly level: number;
  /** Beats a second, and the share of its level by which they swing it. */
  readonly beatHertz: number;
  readonly beatDepth: number;
}

export interface Mix {
  /** The seven bands, then the octave. */
  readonly voices: readonly Voice[];
  /** Where the voices are muffled from. */
  readonly cutoffHertz: number;
  /** The level of the tunnel's echo. */
  readonly echo: number;
}

// A band's character. No two share a beat or a breath, so the texture does not come round again.
const STRAY_CENTS = [-16, 21, -27, 24, -31, 28, -23];
const BEAT_HERTZ = [2.3, 2.9, 3.7, 4.3, 4.9, 5.3, 6.1];
const BREATH_SECONDS = [47, 41, 37, 31, 29, 23, 19];

const BASS_LEVEL = 0.17;
/** The share of its level that a band with no weave keeps. */
const BARE_SHARE = 0.36;
const BEAT_DEPTH = 0.5;
const GLITCH_DEPTH = 0.35;
const BREATH_DEPTH = 0.6;
/** The whole Chord sinks this far, and thins by this share, as the world dissolves. */
const PERIL_CENTS = -140;
const PERIL_HUSH = 0.8;
const OCTAVE_LEVEL = 0.075;
const CUTOFF = { hertz: 1100, orderOctaves: 1.6, coldOctaves: 2 };
const ECHO = { least: 0.5, cold: 0.7 };

/** The sound of a chord in a mood, `seconds` after it began. */
export function mixOf(chord: Chord, signals: Signals, seconds: number): Mix {
  const octave = { cents: 0, level: OCTAVE_LEVEL * chord.octave, beatHertz: 0, beatDepth: 0 };
  const brightness =
    CUTOFF.orderOctaves * signals.order - CUTOFF.coldOctaves * signals.cold * (1 - chord.octave);
  return {
    voices: [...RATIOS.map((_, band) => voiceOf(chord, band, signals, seconds)), octave],
    cutoffHertz: CUTOFF.hertz * 2 ** brightness,
    echo: ECHO.least + ECHO.cold * signals.cold,
  };
}

function voiceOf(chord: Chord, band: number, { glitch, peril }: Signals, seconds: number): Voice {
  const purity = chord.purity[band];
  const stray = 1 - purity;
  // Voices take turns to come forward. One in tune recedes less, and under the octave none does.
  const ebb = (1 - Math.cos((2 * Math.PI * seconds) / BREATH_SECONDS[band] + band)) / 2;
  const breath = 1 - BREATH_DEPTH * ebb * (1 - purity / 2) * (1 - chord.octave);
  // The ear finds high notes louder.
  const full = BASS_LEVEL / Math.sqrt(RATIOS[band]);
  return {
    cents: STRAY_CENTS[band] * stray + PERIL_CENTS * peril,
    level: full * (BARE_SHARE + (1 - BARE_SHARE) * purity) * breath * (1 - PERIL_HUSH * peril),
    beatHertz: BEAT_HERTZ[band] * stray * (1 + glitch),
    beatDepth: (BEAT_DEPTH + GLITCH_DEPTH * glitch) * stray,
  };
}

/** The pitch of each of a mix's voices, over the root. */
export const VOICE_RATIOS: readonly number[] = [...RATIOS, OCTAVE_RATIO];
