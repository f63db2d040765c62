/** Runs in the page before the game: records whatever reaches the speakers, sample for sample. */
export function installTap(sampleRate) {
  const RECORDER = `registerProcessor('tap', class extends AudioWorkletProcessor {
    process([[left = new Float32Array(128)]]) { this.port.postMessage(left); return true; }
  })`;
  const tap = { blocks: [], loops: 0, contexts: [] };
  window.tap = tap;

  window.AudioContext = class extends AudioContext {
    constructor() {
      super({ sampleRate });
      tap.contexts.push(this);
    }
  };

  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (to, ...rest) {
    if (to instanceof AudioDestinationNode) {
      to.context.audioWorklet.addModule(`data:text/javascript,${encodeURIComponent(RECORDER)}`).then(() => {
        const mono = { channelCount: 1, channelCountMode: 'explicit', numberOfOutputs: 0 };
        const recorder = new AudioWorkletNode(to.context, 'tap', mono);
        recorder.port.onmessage = ({ data }) => tap.blocks.push(data);
        connect.call(this, recorder);
      });
    }
    return connect.call(this, to, ...rest);
  };

  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...when) {
    if (this.loop) tap.loops++;
    start.apply(this, when);
  };
}

const BLOCK = 128;
const blocksIn = (page) => page.evaluate(() => window.tap.blocks.length);

/** The samples recorded so far, from a block on. */
export async function recorded(page, from = 0) {
  const text = await page.evaluate(async (first) => {
    const reader = new FileReader();
    reader.readAsDataURL(new Blob(window.tap.blocks.slice(first)));
    await new Promise((done) => reader.addEventListener('load', done));
    return reader.result.split(',')[1];
  }, from);
  return new Float32Array(new Uint8Array(Buffer.from(text ?? '', 'base64')).buffer);
}

/** The next `seconds` of sound, by the audio's own clock. */
export async function listen(page, seconds, rate) {
  const from = await blocksIn(page);
  const until = from + (seconds * rate) / BLOCK;
  await page.waitForFunction((count) => window.tap.blocks.length >= count, until, { polling: 50 });
  return (await recorded(page, from)).subarray(0, Math.round(seconds * rate));
}
