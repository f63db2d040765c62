/** A mod or a bot, bundled into one ES module. */
export interface ModScript {
  /** The file that it starts from. */
  readonly file: string;
  readonly code: string;
  /** Where each line of `code` came from, if that is one of the user's files. */
  readonly lines: readonly (SourceLine | null)[];
  /** Of the text of all its files. */
  readonly digest: string;
}

export type SourceLine = readonly [file: string, line: number];

/** What `serve` and `bundle` write into the page. `faults` are of the files that would not bundle. */
export interface PageScripts {
  readonly mods: readonly ModScript[];
  readonly bots: readonly ModScript[];
  readonly faults: readonly string[];
}

const scripts: ModScript[] = [];

/** Gives the name that the script should run under, by which a stack trace is traced back to it. */
export function nameScript(script: ModScript): string {
  return `octave-mod-${scripts.push(script) - 1}.js`;
}

/** The line of the user's own that lies behind a line of the script at `url`. */
export function sourceLineAt(url: string, line: number): SourceLine | undefined {
  return scripts[Number(/octave-mod-(\d+)\.js$/.exec(url)?.[1])]?.lines[line - 1] ?? undefined;
}

/** The innermost line of the user's own code that an error passed through. */
export function lineOfFault(error: unknown): SourceLine | undefined {
  const frames = String((error as Error | undefined)?.stack).matchAll(/(octave-mod-\d+\.js):(\d+)/g);
  return [...frames].map(([, url, line]) => sourceLineAt(url, Number(line))).find(Boolean);
}

/** For an error that came out of the user's own code, a line that says where. */
export function faultOfUser(error: unknown): string | undefined {
  const where = lineOfFault(error);
  return where && `${where[0]}: failed at line ${where[1]} (${error})`;
}
