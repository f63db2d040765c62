import type { Command } from 'commander';
import { BadInput, quoted } from '../../../components/bad-input.ts';
import { STANDARD_SHAPE } from '../../../components/geometry.ts';
import type { Verb } from '../../../systems/moves/move.ts';
import {
  CLASSIC,
  changedRules,
  EDITION_NUMBERS,
  type Edition,
  LATEST,
} from '../../engine/editions/editions.ts';
import { checked } from '../../engine/input/checked.ts';
import { settingFrom } from '../../engine/input/dial-text.ts';
import { editionFrom } from '../../engine/input/rules.ts';
import { installedQuirks } from '../../engine/quirks/installed.ts';
import { withMods } from '../../engine/quirks/mods.ts';
import { TICK_LIMIT } from '../../engine/setup/action.ts';
import { impliedEdition } from '../../engine/setup/mode.ts';
import { FOUNDING_POOL, placementFrom, poolFrom } from '../../engine/setup/pool.ts';
import { optionsInRulesFile } from '../../engine/setup/rules-file.ts';
import { SeedSchema } from '../../engine/setup/seed.ts';
import { type Setup, type SetupOptions, setupFrom } from '../../engine/setup/setup.ts';
import { shapeFrom } from '../../engine/setup/shape.ts';
import { DESCENT_EDITIONS, descentOf } from '../../modes/descent/editions.ts';
import { LIGHT_NAMES, LightSchema } from '../../modes/descent/schema.ts';
import { situationFrom } from '../../modes/puzzle/situation.ts';
import { BOT_NAMES } from '../../players/bots/bots.ts';
import { shellWord } from '../../study/shell-word.ts';
import { type CommonFlags, repeated } from './command.ts';
import { nameOf, readJson } from './files.ts';
import { seedList, wholeNumber } from './flags.ts';

/** What every command that sets worlds up takes. */
export interface WorldFlags extends CommonFlags {
  readonly seeds?: string;
  readonly edition?: string;
  readonly shape?: string;
  readonly torsion?: string;
  readonly descent?: boolean;
  readonly light?: string;
  readonly quirks?: string;
  readonly pool?: string;
  readonly rules?: string;
  readonly set?: readonly string[];
  readonly bot?: string;
}

/** What `sim` and `sweep` take besides. */
export interface GameFlags extends WorldFlags {
  readonly seed?: string;
  readonly situation?: string;
  readonly ticks?: string;
  readonly without?: string;
  readonly bot: string;
}

export function withWorldFlags(command: Command, bot?: string): Command {
  const quirks = installedQuirks().map(({ name }) => name);
  return command
    .option('--seeds <list>', 'many worlds: 1..100, or 1,2,7')
    .option(
      '--edition <n>',
      `the rules: ${EDITION_NUMBERS.join(', ')}, where 1 is Classic (default: ${LATEST})`,
    )
    .option('--shape <size>', 'bands and columns (default: 7x48)')
    .option('--torsion <n>', 'how far one lap twists, 1 to 7 (default: 3)')
    .option('--descent', 'a whole Descent in place of one tunnel')
    .option('--light <name>', `a Descent’s light: ${LIGHT_NAMES.join(', ')} (default: standard)`)
    .option('--quirks <list>', `none, or heavy@2,slick@5; of ${quirks.join(', ')}`)
    .option('--pool <list>', 'the quirks that a seed deals from: all, or heavy,slick')
    .option('--rules <file>', 'JSON with the dials to change, or an export of the Lab')
    .option('--set <dial=value>', 'change one dial: friction=0.08', repeated)
    .option('--bot <name>', `${BOT_NAMES.join(', ')}, or the path of a module`, bot);
}

const OPTIONAL_MOVES = ['weave', 'comb', 'lens', 'turn', 'shove'] as const satisfies Verb[];

/** The moves that `--without` names. */
export function withoutFrom({ without }: GameFlags): Verb[] {
  return (without?.split(',') ?? []).map((word) => {
    const verb = OPTIONAL_MOVES.find((each) => each === word.trim().toLowerCase());
    if (verb) return verb;
    throw new BadInput(
      `--without: there is no move ${quoted(word)}; there are: ${OPTIONAL_MOVES.join(', ')}`,
    );
  });
}

export function withGameFlags(command: Command, bot: string, ticks: number): Command {
  command
    .option('--seed <text>', 'one world')
    .option('--situation <file>', 'a board laid by hand')
    .option('--without <list>', `moves that the bot may not make, of ${OPTIONAL_MOVES.join(', ')}`)
    .option(
      '--ticks <n>',
      `stop after this many ticks, or at an ending (default: ${ticks}, or a whole Descent)`,
    );
  return withWorldFlags(command, bot);
}

/** A Descent's light fails, so it needs no limit. */
export function ticksFrom({ ticks }: GameFlags, { descent }: Setup, usual: number): number {
  if (ticks !== undefined) return wholeNumber(ticks, '--ticks', 0, TICK_LIMIT);
  return descent ? TICK_LIMIT : usual;
}

/** A setup's options but for the seed. Its `rules` are only the changed ones. */
export type WorldOptions = Partial<SetupOptions>;

/** What the flags say of a world. They outrank the rules file, and both outrank `base`. */
export function optionsFrom(flags: WorldFlags, base: WorldOptions = {}): WorldOptions & { edition: Edition } {
  const file =
    flags.rules === undefined ? {} : optionsInRulesFile(readJson(flags.rules), nameOf(flags.rules));
  const settings = (flags.set ?? []).map((text) => settingFrom(text, '--set'));
  const options = { ...base, ...file };
  const shape = shapeFrom(flags.shape, flags.torsion, 'shape', { ...STANDARD_SHAPE, ...options.shape });
  const given = {
    ...options,
    shape,
    rules: { ...base.rules, ...file.rules, ...Object.fromEntries(settings) },
    ...(flags.edition !== undefined && { edition: editionFrom(flags.edition, '--edition') }),
    ...(flags.pool !== undefined && { pool: poolFrom(flags.pool, '--pool') }),
    ...(flags.quirks !== undefined && { quirks: placementFrom(flags.quirks, '--quirks', shape) }),
  };
  // A rules file with a seed is a stored world, so it keeps the edition that it meant when it was written.
  const descent = file.descent || flags.descent;
  const edition = given.edition ?? (file.seed === undefined ? LATEST : impliedEdition({ descent }));
  if (!descent && flags.light !== undefined)
    throw new BadInput('--light belongs to a Descent: add --descent');
  if (!descent) return { ...given, edition };
  const dealt = flags.descent && DESCENT_EDITIONS.includes(edition);
  return {
    ...given,
    edition,
    descent: {
      ...(descent !== true && descent),
      ...(dealt && { offers: withMods(descentOf({ edition }).offers) }),
      ...(flags.light !== undefined && { light: checked(LightSchema, flags.light, '--light') }),
    },
  };
}

/** One setup for each world that the flags name, or for each of `usualSeeds` if they name none. */
export function setupsFrom(flags: GameFlags, usualSeeds: string): Setup[] {
  if ([flags.seed, flags.seeds, flags.situation].filter((flag) => flag !== undefined).length > 1)
    throw new BadInput('give only one of --seed, --seeds and --situation');
  if (flags.situation !== undefined) return [situationWith(flags, flags.situation)];
  const options = optionsFrom(flags);
  const one = flags.seed ?? options.seed;
  const seeds = flags.seeds === undefined && one !== undefined ? [one] : seedList(flags.seeds ?? usualSeeds);
  // Mods join a single world's pool, except in Classic. In a Descent they join the offers.
  const pool = options.edition === CLASSIC || options.descent ? FOUNDING_POOL : withMods(FOUNDING_POOL);
  const first = setupFrom({ pool, ...options, seed: seeds[0] });
  return seeds.map((seed) => ({ ...first, seed: checked(SeedSchema, seed, '--seeds') }));
}

function situationWith(flags: GameFlags, path: string): Setup {
  if (flags.descent) throw new BadInput('--descent deals its own boards, so it cannot go with --situation');
  const input = readJson(path);
  if (input?.constructor !== Object) return situationFrom(input, nameOf(path));
  // The edition and the shape decide what a board may hold, so they are known before it is read.
  const own = { ...STANDARD_SHAPE, ...(input as WorldOptions).shape };
  const frame = {
    ...(flags.edition !== undefined && { edition: editionFrom(flags.edition, '--edition') }),
    ...((flags.shape ?? flags.torsion) && { shape: shapeFrom(flags.shape, flags.torsion, 'shape', own) }),
  };
  const laid = situationFrom({ ...input, ...frame }, nameOf(path));
  const options = optionsFrom(flags, { ...laid, rules: changedRules(laid.rules, laid.edition) });
  return setupFrom({ ...options, seed: options.seed ?? laid.seed }, nameOf(path));
}

/** The flags again, as words to type, for a command that repeats one of the worlds. */
export function spellWorldFlags(flags: WorldFlags): string[] {
  const names = ['edition', 'light', 'shape', 'torsion', 'quirks', 'rules', 'set', 'mod'] as const;
  const words = names.flatMap((name) =>
    [flags[name] ?? []].flat().flatMap((value) => [`--${name}`, shellWord(value)]),
  );
  return flags.descent ? ['--descent', ...words] : words;
}
