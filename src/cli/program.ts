import { Command } from 'commander';
import { BadInput, quoted } from '../../components/bad-input.ts';
import { version } from '../../package.json';
import { didYouMean } from '../engine/input/suggest.ts';

// Loaded on demand, so that a command starts quickly and a malformed quirk file is reported like any bad input.
const files = import.meta.glob<Command>('./commands/*.ts', { import: 'default' });
const NAMES = Object.keys(files).map((path) => path.slice('./commands/'.length, -'.ts'.length));
const ABOUT_THE_PROGRAM = ['help', '--help', '-h', '--version', '-V'];

/** Runs the command that `args` name. Bad input is thrown, by us or by commander. */
export async function runCommand([...args]: readonly string[]): Promise<void> {
  const program = new Command('octave-game')
    .description('A strategy game inside an endless tunnel. With no command, it serves the game.')
    .version(version)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ outputError: () => {} });

  const general = ABOUT_THE_PROGRAM.includes(args[0]);
  if (!general && (args[0] ?? '-').startsWith('-')) args.unshift('serve');
  if (!general) assertCommand(args[0]);
  if (args[0] === 'help' && args[1] !== undefined && !args[1].startsWith('-')) assertCommand(args[1]);
  for (const name of general ? NAMES : [args[0]]) {
    const command = await files[`./commands/${name}.ts`]();
    assertValuesGiven(command, args);
    program.addCommand(command.copyInheritedSettings(program));
  }
  await program.parseAsync(args, { from: 'user' });
}

function assertCommand(name: string): void {
  if (NAMES.includes(name)) return;
  const hint = didYouMean(name, NAMES);
  throw new BadInput(`there is no command ${quoted(name)}${hint}; there are: ${NAMES.join(', ')}`);
}

/** Refuses a flag with no value. Commander would read `--seed --json` as the seed "--json". */
function assertValuesGiven({ options }: Command, args: readonly string[]): void {
  for (const { long = '', required } of options) {
    if (required && args.some((arg, at) => arg === long && args[at + 1]?.startsWith('--')))
      throw new BadInput(`${long} needs a value`);
  }
}
