/** Text as one word of a command line, for sh and PowerShell alike, and for cmd unless it needs single quotes. */
export function shellWord(text: string): string {
  // PowerShell makes a list of a bare word with a comma.
  if (/^[\w./][\w@=./:-]*$/.test(text)) return text;
  if (!/["$`!]|\\(\\|$)/.test(text)) return `"${text}"`;
  // No two of those shells escape a quote alike, so this last case is for sh.
  return `'${text.replaceAll("'", "'\\''")}'`;
}
