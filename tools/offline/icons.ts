import { crc32, deflateSync } from 'node:zlib';
import type { Plugin } from 'vite';

const SIZES = [192, 512];
/** Each ring's radius over the next one's, and the squares of haze round a ring. */
const RATIO = 1.42;
const COLUMNS = 16;
/** Samples along each side of a pixel. */
const SAMPLES = 3;

type Colour = readonly [red: number, green: number, blue: number];

const GOLD: Colour = [246, 197, 102];
const LIGHT: Colour = [141, 255, 196];
const WALLS: readonly Colour[] = [
  [10, 14, 36],
  [32, 48, 110],
];

/** Adds to the build the icons that public/manifest.webmanifest names. */
export function icons(): Plugin {
  return {
    name: 'icons',
    generateBundle() {
      for (const size of SIZES)
        this.emitFile({ type: 'asset', fileName: `icon-${size}.png`, source: png(size) });
    },
  };
}

/** A golden helix down a chequered tunnel, inside the part of an icon that no launcher crops. */
function colourAt(x: number, y: number): Colour {
  const radius = Math.hypot(x, y);
  if (radius < 0.07) return LIGHT;
  const turn = Math.atan2(x, -y) / (2 * Math.PI) + 0.5;
  const depth = Math.log(0.9 / radius) / Math.log(RATIO);
  const along = (depth - 2 * turn + 20) % 2;
  if (along < 0.7 && depth - along > 0.3) return GOLD;
  return WALLS[(Math.floor(depth + 10) + Math.floor(turn * COLUMNS)) % 2];
}

function png(size: number): Buffer {
  // Each row begins with a byte that names its filter.
  const stride = 1 + 3 * size;
  const sums = new Float32Array(stride * size);
  const steps = size * SAMPLES;
  for (let down = 0; down < steps; down++) {
    for (let across = 0; across < steps; across++) {
      const colour = colourAt((2 * across + 1) / steps - 1, (2 * down + 1) / steps - 1);
      const at = stride * Math.floor(down / SAMPLES) + 1 + 3 * Math.floor(across / SAMPLES);
      for (let channel = 0; channel < 3; channel++) sums[at + channel] += colour[channel] / SAMPLES ** 2;
    }
  }
  const header = Buffer.concat([word(size), word(size), Buffer.from([8, 2, 0, 0, 0])]);
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', header),
    chunk('IDAT', deflateSync(Uint8ClampedArray.from(sums))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([word(data.length), body, word(crc32(body))]);
}

function word(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}
