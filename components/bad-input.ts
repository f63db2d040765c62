/** An error in the user's input, and not a bug in the game. Its message is one line that can be shown as it is. */
export class BadInput extends Error {
  override name = 'BadInput';
}

/** User input, shortened and quoted so that it fits in a one-line message. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
}
