#!/usr/bin/env node
import { BadInput } from '../../components/bad-input.ts';
import { faultOfUser } from '../../components/mod-scripts.ts';
import '../modes/modes.ts';
import { CommanderError } from 'commander';
import { runCommand } from './program.ts';

// Exit quietly when the reader of a pipe, such as `head`, closes it.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  await runCommand(process.argv.slice(2));
} catch (error) {
  const isBadInput = error instanceof CommanderError || error instanceof BadInput;
  const message = isBadInput ? (error as Error).message : faultOfUser(error);
  if (message === undefined) throw error;
  if ((error as CommanderError).exitCode !== 0) {
    console.error(`octave-game: ${message.replace(/^error: /, '').replace(/\s*\n\s*/g, ' ')}`);
    process.exitCode = 2;
  }
}
