/** Text as one word of a command line. */
export function shellWord(text: string): string {
  return /^[\w@=,./:-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
