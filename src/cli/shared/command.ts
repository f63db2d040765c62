import { Command } from 'commander';
import { version } from '../../../package.json';
import { loadMods } from './modules.ts';

// A command is one file in commands/, named as the command is, whose default export is made here.

/** The flags that every command takes. */
export interface CommonFlags {
  readonly json?: boolean;
  readonly mod?: readonly string[];
}

/** For a flag that may be given more than once. */
export function repeated(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

/** A command with `--json` and `--mod`. Its mods are installed before it acts, by `load`. */
export function command(
  name: string,
  about: string,
  load: (paths?: readonly string[]) => Promise<void> = loadMods,
): Command {
  return new Command(name)
    .description(about)
    .version(version)
    .option('--mod <file>', 'install the quirks that a JavaScript or TypeScript module exports', repeated)
    .option('--json', 'print one JSON object a line')
    .hook('preAction', (self) => load(self.opts<CommonFlags>().mod));
}

/** Prints a result for scripts or for people, as the flags ask. */
export function print({ json }: CommonFlags, result: unknown, forPeople: () => string): void {
  console.log(json ? JSON.stringify(result) : forPeople());
}

/** A check has failed, so the exit code is 1. Bad input is thrown as a BadInput, and exits with 2. */
export function fail(): void {
  process.exitCode = 1;
}
