import { ifAllowed } from '../browser/storage.ts';

// Keys are bound by position, but a player knows them by what is printed on them.

const NAMES: Record<string, string> = {
  '': 'none',
  ArrowLeft: 'Left',
  ArrowRight: 'Right',
  ArrowUp: 'Up',
  ArrowDown: 'Down',
  Escape: 'Esc',
  Period: '.',
  Comma: ',',
  Equal: '=',
  Minus: '−',
  BracketLeft: '[',
  BracketRight: ']',
  Semicolon: ';',
  Quote: "'",
  Backquote: '`',
  Slash: '/',
  Backslash: '\\',
  IntlBackslash: '<',
};

/** What this keyboard prints, as far as the browser has told or the player has typed. */
const printed = new Map<string, string>();

export function keyName(code: string): string {
  // Every layout prints digits on the top row, even where they need Shift.
  const known = /^(Digit|Numpad)/.test(code) ? undefined : printed.get(code)?.toUpperCase();
  return known ?? NAMES[code] ?? code.replace(/^(Key|Digit)/, '').replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ');
}

export function learnKey({ code, key, shiftKey, altKey }: KeyboardEvent): void {
  if (/^\S$/u.test(key) && !shiftKey && !altKey) printed.set(code, key);
}

/** Only Chromium tells the whole layout, and not in a frame. */
export async function learnLayout(): Promise<void> {
  const browser = navigator as { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };
  const layout = await ifAllowed(() => browser.keyboard?.getLayoutMap())?.catch(() => undefined);
  for (const [code, key] of layout ?? []) if (!printed.has(code)) printed.set(code, key);
}
