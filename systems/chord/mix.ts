import type { Signals } from '../mood.ts';
import type { Chord } from './chord.ts';
import { scaleOf } from './scale.ts';

/** How one voice sounds at one moment. */
export interface Voice {
  /** Its pitch when it is in tune. */
  readonly hertz: number;
  /** From −1 on the left to 1 on the right. */
  readonly pan: number;
  /** How far it is from its pitch. */
  readonly cents: number;
  readonly level: number;
  /** Beats a second, and the share of its level by which they swing it. */
  readonly beatHertz: number;
  readonly beatDepth: number;
}

export interface Mix {
  /** The bands, then the octave. */
  readonly voices: readonly Voice[];
  /** Where the voices are muffled from. */
  readonly cutoffHertz: number;
  /** The level of the tunnel's echo. */
  readonly echo: number;
}

// By band: detuning, beat and swell. No two bands share a period, so the sound does not repeat.
const STRAY_CENTS = [-16, 21, -27, 24, -31, 28, -23, 19, -29, 25, -18];
const BEAT_HERTZ = [2.3, 2.9, 3.7, 4.3, 4.9, 5.3, 6.1, 6.7, 7.1, 7.9, 8.3];
const BREATH_SECONDS = [47, 41, 37, 31, 29, 23, 19, 43, 17, 53, 13];
const PANS = [0, -0.25, 0.35, -0.5, 0.55, -0.65, 0.7, -0.75, 0.8, -0.4, 0.45];

const BASS_LEVEL = 0.17;
/** The share of its level that a band with no weave keeps. */
const BARE_SHARE = 0.36;
const BEAT_DEPTH = 0.5;
const GLITCH_DEPTH = 0.35;
const BREATH_DEPTH = 0.6;
/** The whole Chord sinks this far, and thins by this share, as the world dissolves. */
const PERIL_CENTS = -140;
const PERIL_HUSH = 0.8;
/** In the dusk the Chord droops, darkens, and throbs as one, faster as the light goes. */
const DUSK = { cents: -45, octaves: 1.3, beatHertz: 1.8, beatDepth: 0.6 };
const OCTAVE_LEVEL = 0.075;
const CUTOFF = { hertz: 1100, orderOctaves: 1.6, coldOctaves: 2 };
const ECHO = { least: 0.5, cold: 0.7 };

/** The mix for a chord and the world's signals, `seconds` after it began. */
export function mixOf(chord: Chord, signals: Signals, seconds: number): Mix {
  const { rootHertz, ratios, octave: top } = scaleOf({ bands: chord.purity.length });
  const octave = {
    hertz: rootHertz * top,
    pan: 0,
    cents: 0,
    level: OCTAVE_LEVEL * chord.octave,
    beatHertz: 0,
    beatDepth: 0,
  };
  const brightness =
    CUTOFF.orderOctaves * signals.order -
    (CUTOFF.coldOctaves * signals.cold + DUSK.octaves * signals.dusk) * (1 - chord.octave);
  return {
    voices: [...ratios.map((_, band) => voiceOf(chord, band, signals, seconds)), octave],
    cutoffHertz: CUTOFF.hertz * 2 ** brightness,
    echo: ECHO.least + ECHO.cold * signals.cold,
  };
}

function voiceOf(chord: Chord, band: number, signals: Signals, seconds: number): Voice {
  const { glitch, peril } = signals;
  const bands = chord.purity.length;
  const { rootHertz, ratios } = scaleOf({ bands });
  const dusk = signals.dusk * (1 - chord.octave);
  const purity = chord.purity[band];
  const stray = 1 - purity;
  // Voices take turns to come forward. One in tune recedes less, and under the octave none does.
  const ebb = (1 - Math.cos((2 * Math.PI * seconds) / BREATH_SECONDS[band] + band)) / 2;
  const breath = 1 - BREATH_DEPTH * ebb * (1 - purity / 2) * (1 - chord.octave);
  // High notes seem louder, so they are lowered. With more than seven voices, the total level stays that of seven.
  const full = BASS_LEVEL / Math.sqrt(ratios[band] * Math.max(1, bands / 7));
  return {
    hertz: rootHertz * ratios[band],
    pan: PANS[band],
    cents: STRAY_CENTS[band] * stray + PERIL_CENTS * peril + DUSK.cents * dusk,
    level: full * (BARE_SHARE + (1 - BARE_SHARE) * purity) * breath * (1 - PERIL_HUSH * peril),
    beatHertz: BEAT_HERTZ[band] * stray * (1 + glitch) + DUSK.beatHertz * dusk,
    beatDepth: Math.max((BEAT_DEPTH + GLITCH_DEPTH * glitch) * stray, DUSK.beatDepth * dusk),
  };
}
