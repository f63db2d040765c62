/** A fault in what someone gave us, not in the game. Its message is one line, fit to show as it is. */
export class BadInput extends Error {
  override name = 'BadInput';
}

/** Someone's text, made short and safe for a one-line message. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
}
