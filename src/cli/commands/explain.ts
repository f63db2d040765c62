import { BadInput, quoted } from '../../../components/bad-input.ts';
import { fieldsIn, fieldsOfQuirk } from '../../../components/fields.ts';
import type { Place } from '../../../components/geometry.ts';
import type { World } from '../../../components/world.ts';
import { MOVES } from '../../../systems/moves/moves.ts';
import { SYSTEMS } from '../../../systems/order.ts';
import { recordingFrom } from '../../engine/files/recording.ts';
import { Desync, playBack, type Transcript, transcriptOf } from '../../engine/files/replay.ts';
import { didYouMean } from '../../engine/input/suggest.ts';
import { installedQuirks } from '../../engine/quirks/installed.ts';
import { beginRun } from '../../engine/run/run.ts';
import { DERIVE } from '../../study/audit/changes.ts';
import {
  answers,
  BUSY_FIELD,
  eachWrite,
  type Question,
  spellChange,
  spellPlace,
  type Write,
} from '../../study/audit/explain.ts';
import type { Game } from '../../study/audit/play.ts';
import { LOOK_BACK, spellOrigin, whyOf } from '../../study/audit/why.ts';
import { type CommonFlags, command, fail } from '../shared/command.ts';
import { nameOf, readJson } from '../shared/files.ts';
import { wholeNumber } from '../shared/flags.ts';
import { table } from '../shared/print.ts';

interface Flags extends CommonFlags {
  readonly tick?: string;
  readonly cell?: string;
  readonly band?: string;
  readonly field?: string;
  readonly system?: string;
  readonly why?: boolean;
}

export default command('explain', 'show what each system, move and quirk changed in a recorded run, and why')
  .argument('<file>', 'the run, or - for stdin')
  .option(
    '--tick <n>',
    'the tick that brought the count to n and the moves after it, or a range: 20..40 (default: the last)',
  )
  .option('--cell <band,column>', 'only this cell, and any eye, storm, spring or Lens on it')
  .option('--band <n>', 'only this band’s own fields, such as its position, and its turns')
  .option('--field <name>', 'only this field, such as Cell.phase')
  .option('--system <name>', 'only what this system, move or quirk changed')
  .option('--why', 'walk back from the last such change to the move or the drop behind it')
  .action((path: string, flags: Flags) => {
    const transcript = transcriptOf(recordingFrom(readJson(path), nameOf(path)));
    const [from, to] = ticksFrom(flags, transcript.lastTick);
    try {
      const question = questionFrom(flags, worldAt(transcript, to));
      (flags.why ? showWhy : showWrites)({ ...transcript, name: path, ticks: to }, from, question, flags);
    } catch (error) {
      if (!(error instanceof Desync)) throw error;
      console.error(`${nameOf(path)}: ${error.message}`);
      fail();
    }
  });

function ticksFrom({ tick }: Flags, lastTick: number): [from: number, to: number] {
  const [first, ...rest] = (tick ?? String(lastTick)).split('..');
  const from = wholeNumber(first, '--tick', 0, lastTick);
  return [from, rest.length > 0 ? wholeNumber(rest.join('..'), 'the end of --tick', from, lastTick) : from];
}

/** Checks the run on the way. */
function worldAt(transcript: Transcript, tick: number): World {
  const run = beginRun(transcript.setup);
  for (const reached of playBack(run, transcript)) if (reached === tick) break;
  return run.world;
}

function questionFrom({ cell, band, field, system }: Flags, world: World): Question {
  const { bands, columns } = world.shape;
  function placeFrom(text: string): Place {
    const parts = text.split(',');
    if (parts.length !== 2)
      throw new BadInput(`--cell must be a band and a column, like 6,14, not ${quoted(text)}`);
    return [
      wholeNumber(parts[0], 'the band of --cell', 0, bands - 1),
      wholeNumber(parts[1], 'the column of --cell', 0, columns - 1),
    ];
  }
  const quirks = installedQuirks();
  return {
    cell: cell === undefined ? undefined : placeFrom(cell),
    band: band === undefined ? undefined : wholeNumber(band, '--band', 0, bands - 1),
    field: oneOf([...fieldsIn(world), ...quirks.flatMap(fieldsOfQuirk)], field, 'field'),
    system: oneOf([...SYSTEMS, ...Object.values(MOVES), ...quirks, DERIVE], system, 'system'),
  };
}

function oneOf(
  known: readonly { name: string }[],
  name: string | undefined,
  kind: string,
): string | undefined {
  const names = known.map((each) => each.name);
  if (name === undefined || names.includes(name)) return name;
  throw new BadInput(`there is no ${kind} ${quoted(name)}${didYouMean(name, names)}`);
}

function showWrites(game: Game, from: number, question: Question, { json }: Flags): void {
  const writes: Write[] = [];
  eachWrite(game, from, (write) => {
    if (!answers(write, question)) return;
    if (json) console.log(JSON.stringify(write));
    else if (write.field !== BUSY_FIELD || question.field) writes.push(write);
  });
  if (json) return;
  const when = from === game.ticks ? `tick ${from}` : `ticks ${from} to ${game.ticks}`;
  console.log(writes.length > 0 ? describe(writes) : `Nothing changed there in ${when}.`);
}

function showWhy(game: Game, from: number, question: Question, { json }: Flags): void {
  if (Object.values(question).every((part) => part === undefined))
    throw new BadInput('--why needs a change to start from: give --cell, --band, --field or --system');
  const since = Math.max(from < game.ticks ? from : 0, game.ticks - LOOK_BACK);
  const causes = whyOf(game, (write) => write.tick >= since && answers(write, question));
  const last = causes.at(-1);
  if (json) for (const cause of causes) console.log(JSON.stringify(cause));
  else if (!last) console.log(`Nothing changed there in ticks ${since} to ${game.ticks}.`);
  else console.log(`${describe(causes)}\n\nEach line is a cause of the one above. ${spellOrigin(last)}`);
}

function describe(writes: readonly Write[]): string {
  return table([
    ['tick', 'system', 'where', 'field', 'before', 'after'],
    ...writes.map((write) => [
      write.tick,
      write.system,
      spellPlace(write),
      write.field,
      ...spellChange(write),
    ]),
  ]);
}
