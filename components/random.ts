/** Holds the 32-bit state of a mulberry32 stream. A world's stream is its `Tunnel`. */
export interface Stream {
  random: number;
}

/** A stream of its own for any text, so that decoration and bots never disturb a world's. */
export function streamFrom(text: string): Stream {
  return { random: digest(text, 0x811c9dc5) | 0 };
}

/** The next number in [0, 1). */
export function draw(stream: Stream): number {
  stream.random = (stream.random + 0x6d2b79f5) | 0;
  let mixed = Math.imul(stream.random ^ (stream.random >>> 15), stream.random | 1);
  mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
  return ((mixed ^ (mixed >>> 14)) >>> 0) / 0x1_0000_0000;
}

export function drawBelow(stream: Stream, limit: number): number {
  return Math.floor(draw(stream) * limit);
}

/** A number within `spread` of zero. */
export function drawAround(stream: Stream, spread: number): number {
  return (draw(stream) * 2 - 1) * spread;
}

export function drawFrom<T>(stream: Stream, choices: readonly T[]): T {
  return choices[drawBelow(stream, choices.length)];
}

/** A 32-bit hash of `text`. It detects accidental changes, and is not cryptographic. */
export function digest(text: string, salt: number): number {
  let bits = salt;
  for (let i = 0; i < text.length; i++) {
    bits = Math.imul(bits ^ text.charCodeAt(i), 0x9e3779b1);
    bits ^= bits >>> 15;
  }
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  return (bits ^ (bits >>> 13)) >>> 0;
}
