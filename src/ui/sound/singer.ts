import type { Howl } from 'howler';
import { hum } from '../../../assets-gen/tones/hum.ts';
import type { Voice } from '../../../systems/chord/mix.ts';
import { FADE_MS, glide, howlOf, playInto } from './wiring.ts';

const CENTS_PER_OCTAVE = 1200;

/** One looping voice. It is started once and never again, so nothing can double it. */
export class Singer {
  readonly #context: AudioContext;
  readonly #howl: Howl;
  readonly #level: GainNode;
  readonly #beat: OscillatorNode;
  readonly #beatDepth: GainNode;
  #singing = false;

  constructor(context: AudioContext, { hertz, pan }: Voice, to: AudioNode) {
    this.#context = context;
    this.#level = new GainNode(context, { gain: 0 });
    this.#beat = new OscillatorNode(context, { frequency: 0 });
    this.#beatDepth = new GainNode(context, { gain: 0 });
    const beating = new GainNode(context);
    this.#beat.connect(this.#beatDepth).connect(beating.gain);
    this.#beat.start();
    beating.connect(this.#level).connect(new StereoPannerNode(context, { pan })).connect(to);

    this.#howl = howlOf(hum(hertz, context.sampleRate), context, { loop: true });
    this.#howl.once('play', () => {
      this.#singing = true;
    });
    playInto(this.#howl, beating);
  }

  sing({ cents, level, beatHertz, beatDepth }: Voice): void {
    // Silent until the loop runs, so that it swells in and does not cut in.
    if (!this.#singing) return;
    this.#howl.rate(2 ** (cents / CENTS_PER_OCTAVE));
    glide(this.#level.gain, level, this.#context);
    glide(this.#beat.frequency, beatHertz, this.#context);
    glide(this.#beatDepth.gain, beatDepth, this.#context);
  }

  /** Fades out for good. */
  leave(): void {
    glide(this.#level.gain, 0, this.#context);
    setTimeout(() => {
      this.#level.disconnect();
      this.#beat.stop();
      this.#howl.unload();
    }, 2 * FADE_MS);
  }
}
