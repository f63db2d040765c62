import { type Howl, Howler, type SoundSpriteDefinitions } from 'howler';
import { echo } from '../../../assets-gen/tones/echo.ts';
import { STRIKES, strike } from '../../../assets-gen/tones/strike.ts';
import type { Cue } from '../../../systems/chord/cues.ts';
import type { Mix } from '../../../systems/chord/mix.ts';
import { Singer } from './singer.ts';
import { FADE_MS, glide, howlOf, playInto } from './wiring.ts';

/** Echo on a steady tone strengthens or cancels it by chance, so the voices get little. */
const VOICE_ECHO = 0.35;
const SPARE_SECONDS = 1;
/** The gain at full volume. The locked Chord, with cues on top, stays short of clipping. */
const LOUDEST = 1.4;

/** Opens the browser's audio, or gives null where there is none. */
export function openChoir(): Choir | null {
  // Its unlocking replaces the context on a 48 kHz device, and its suspending ignores our nodes.
  Howler.autoUnlock = false;
  Howler.autoSuspend = false;
  // An iPhone takes Web Audio for background noise, which its silent switch mutes. This was asked for.
  if ('audioSession' in navigator) Object.assign(navigator.audioSession as object, { type: 'playback' });
  Howler.volume(0); // makes the context
  return Howler.usingWebAudio ? new Choir(Howler.ctx) : null;
}

/** The voices and the cues, in the tunnel's echo. */
export class Choir {
  readonly #context: AudioContext;
  readonly #muffle: BiquadFilterNode;
  readonly #echo: GainNode;
  readonly #cueBus: GainNode;
  readonly #cues: Record<string, Howl> = {};
  readonly #restsUntil: Record<string, number> = {};
  /** By pitch, so that a new key brings new voices and the old fade under them. */
  readonly #singers = new Map<number, Singer>();
  #sleep: ReturnType<typeof setTimeout> | undefined;

  constructor(context: AudioContext) {
    this.#context = context;
    const { sampleRate } = context;
    const ears = [echo(0, sampleRate), echo(1, sampleRate)];
    const buffer = context.createBuffer(ears.length, ears[0].length, sampleRate);
    for (const [channel, ear] of ears.entries()) buffer.copyToChannel(ear, channel);
    const tunnel = new ConvolverNode(context, { buffer });
    this.#echo = new GainNode(context, { gain: 0 });
    tunnel.connect(this.#echo).connect(Howler.masterGain);

    this.#muffle = new BiquadFilterNode(context, { Q: -3 });
    this.#muffle.connect(Howler.masterGain);
    this.#muffle.connect(new GainNode(context, { gain: VOICE_ECHO })).connect(tunnel);
    this.#cueBus = new GainNode(context);
    this.#cueBus.connect(Howler.masterGain);
    this.#cueBus.connect(tunnel);

    for (const [name, recipe] of Object.entries(STRIKES)) {
      // howler ends a sound by a timer, which would cut its tail whenever the audio ran late.
      const sprite: SoundSpriteDefinitions = { cue: [0, (recipe.seconds + SPARE_SECONDS) * 1000] };
      this.#cues[name] = howlOf(strike(recipe, sampleRate), context, { sprite });
    }
  }

  /** Fades to a volume. At 0 the device is let go, and any other wakes it, if the browser allows. */
  setVolume(volume: number): void {
    const context = this.#context;
    clearTimeout(this.#sleep);
    // Squared, so that the slider feels even.
    glide(Howler.masterGain.gain, LOUDEST * volume * volume, context);
    // A device that refuses, or has gone, only leaves the game silent.
    if (volume > 0) context.resume().catch(() => {});
    else this.#sleep = setTimeout(() => context.suspend().catch(() => {}), FADE_MS);
  }

  sing({ voices, cutoffHertz, echo }: Mix): void {
    if (this.#context.state !== 'running') return;
    for (const [hertz, singer] of this.#singers) {
      if (voices.some((voice) => voice.hertz === hertz)) continue;
      singer.leave();
      this.#singers.delete(hertz);
    }
    for (const voice of voices) {
      // A voice joins when it is first wanted, so the octave waits for a helix.
      if (voice.level > 0 && !this.#singers.has(voice.hertz)) {
        this.#singers.set(voice.hertz, new Singer(this.#context, voice, this.#muffle));
      }
      this.#singers.get(voice.hertz)?.sing(voice);
    }
    glide(this.#muffle.frequency, cutoffHertz, this.#context);
    glide(this.#echo.gain, echo, this.#context);
  }

  cue({ name, rate, level, rest }: Cue): void {
    const { currentTime, state } = this.#context;
    const howl = this.#cues[name];
    // howler would queue a cue that cannot sound now, and play them all at once later.
    if (state !== 'running' || howl.state() !== 'loaded' || currentTime < (this.#restsUntil[name] ?? 0))
      return;
    this.#restsUntil[name] = currentTime + rest;
    playInto(howl, this.#cueBus, { sprite: 'cue', rate, level });
  }
}
