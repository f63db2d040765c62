// Five letters for four bytes, where base64 takes four for three. They run from ( to }, less the backslash.

const LETTERS = Array.from({ length: 85 }, (_, digit) => 40 + digit + Number(digit >= 52));

/** It pads with zeros to a whole number of words, which an inflater ignores. */
export function toBase85(bytes: Uint8Array): string {
  const words = new Uint32Array(Math.ceil(bytes.length / 4));
  new Uint8Array(words.buffer).set(bytes);
  const spell = (word: number): string =>
    String.fromCharCode(...[4, 3, 2, 1, 0].map((place) => LETTERS[Math.floor(word / 85 ** place) % 85]));
  return Array.from(words, spell).join('');
}

export function fromBase85(text: string): Uint8Array {
  const digits = new Uint8Array(128);
  for (const [digit, letter] of LETTERS.entries()) digits[letter] = digit;
  const words = new Uint32Array(text.length / 5);
  for (let at = 0; at < text.length; at++)
    words[(at / 5) | 0] = Math.imul(85, words[(at / 5) | 0]) + digits[text.charCodeAt(at)];
  return new Uint8Array(words.buffer);
}
