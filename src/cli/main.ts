#!/usr/bin/env node
import '../modes/modes.ts';
import { CommanderError } from 'commander';
import { faultOfUser } from './blame.ts';
import { runCommand } from './program.ts';

// A reader that has seen enough, such as `head`, is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  await runCommand(process.argv.slice(2));
} catch (error) {
  // By name, because one that comes from a worker has lost its class.
  const isBadInput = error instanceof CommanderError || (error as Error)?.name === 'BadInput';
  const message = isBadInput ? (error as Error).message : faultOfUser(error);
  if (message === undefined) throw error;
  if ((error as CommanderError).exitCode !== 0) {
    console.error(`octave-game: ${message.replace(/^error: /, '').replace(/\s*\n\s*/g, ' ')}`);
    process.exitCode = 2;
  }
}
