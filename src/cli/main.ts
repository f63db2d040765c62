#!/usr/bin/env node
import { BadInput, quoted } from '../../components/bad-input.ts';
import type { Command, ExitCode } from './command.ts';

// Loaded on demand, so that a malformed quirk file is reported like any other bad input.
const COMMANDS: Record<string, () => Promise<Command>> = {
  serve: async () => (await import('./commands/serve.ts')).serve,
  sim: async () => (await import('./commands/sim.ts')).sim,
  replay: async () => (await import('./commands/replay.ts')).replay,
  audit: async () => (await import('./commands/audit.ts')).audit,
  gates: async () => (await import('./commands/gates.ts')).gates,
};

async function main(args: string[]): Promise<ExitCode> {
  const named = args.length > 0 && !args[0].startsWith('-');
  const [name, ...rest] = named ? args : ['serve', ...args];
  const names = Object.keys(COMMANDS);
  if (name === 'help' || rest.includes('--help') || rest.includes('-h')) {
    const shown = named && names.includes(name) ? [name] : names;
    for (const each of shown)
      console.log(`octave-game ${(await COMMANDS[each]()).usage.replace(/ {2,}/, ': ')}\n`);
    return 0;
  }
  if (!names.includes(name))
    throw new BadInput(`there is no command ${quoted(name)}; there are: ${names.join(', ')}`);
  return (await COMMANDS[name]()).run(rest);
}

function isBadInput(error: unknown): error is Error {
  return (
    error instanceof BadInput || String((error as NodeJS.ErrnoException).code).startsWith('ERR_PARSE_ARGS')
  );
}

// A reader that has seen enough, such as `head`, is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  process.exitCode = await main(process.argv.slice(2));
} catch (error) {
  if (!isBadInput(error)) throw error;
  console.error(`octave-game: ${error.message.replace(/\s*\n\s*/g, ' ')}`);
  process.exitCode = 2;
}
