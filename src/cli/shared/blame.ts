import { spawnSync } from 'node:child_process';
import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Matches a stack frame in a mod or a bot, by the query that modules.ts adds to its URL. */
const USERS_FRAME = /(file:\S+)\?for=\w+:(\d+):\d+/;

function frameIn(error: unknown): RegExpExecArray | null {
  return USERS_FRAME.exec((error as Error | undefined)?.stack ?? '');
}

/** For an error that came out of the user's own code, a line that says where. */
export function faultOfUser(error: unknown): string | undefined {
  const frame = frameIn(error);
  if (!frame) return undefined;
  const { name, message } = error as Error;
  return `${relative('', fileURLToPath(frame[1]))}: failed at line ${frame[2]} (${name}: ${message})`;
}

/** Why a module with this source could not be imported, and on which line if that can be known. */
export function whyUnloaded(error: unknown, source: string): string {
  const [cause] = String((error as Error | undefined)?.message ?? error).split(/\n| imported from /);
  const line = frameIn(error)?.[2] ?? (error instanceof SyntaxError ? lineOfBadSyntax(source) : undefined);
  return line === undefined ? cause : `${cause} at line ${line}`;
}

/** Node's import error has no line number, so run `node --check` and read the line from its output. */
function lineOfBadSyntax(input: string): string | undefined {
  const check = spawnSync(process.execPath, ['--input-type=module', '--check'], { input, encoding: 'utf8' });
  return /^\[stdin\]:(\d+)/m.exec(check.stderr)?.[1];
}
