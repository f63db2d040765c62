/** 0 for success, 1 for a failed check. Bad input is thrown as a BadInput, and exits with 2. */
export type ExitCode = 0 | 1;

export interface Command {
  /** Its part of `--help`. */
  readonly usage: string;
  run(args: string[]): ExitCode | Promise<ExitCode>;
}
