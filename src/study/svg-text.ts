/** A line of text in a picture that is written out as markup. `words` and `attributes` are markup too. */
export function text(x: number, y: number, words: string | number, attributes = ''): string {
  return `<text x="${x}" y="${y}"${attributes && ` ${attributes}`}>${words}</text>`;
}
