import { BadInput, quoted } from '../../../components/bad-input.ts';
import { cellAt } from '../../../components/geometry.ts';
import type { World } from '../../../components/world.ts';
import { recordingFrom } from '../../engine/files/recording.ts';
import { Desync, transcriptOf } from '../../engine/files/replay.ts';
import type { Change } from '../../study/audit/changes.ts';
import {
  explainTick,
  isAtBand,
  isAtCell,
  spellValue,
  type Write,
  writesIn,
} from '../../study/audit/explain.ts';
import { type CommonFlags, command, fail } from '../shared/command.ts';
import { nameOf, readJson } from '../shared/files.ts';
import { wholeNumber } from '../shared/flags.ts';
import { table } from '../shared/print.ts';

interface Flags extends CommonFlags {
  readonly tick?: string;
  readonly cell?: string;
  readonly band?: string;
}

export default command('explain', 'show what each system and move changed in one tick of a recorded run')
  .argument('<file>', 'the run, or - for stdin')
  .option(
    '--tick <n>',
    'the tick that brought the count to n, and the moves made after it (default: the last)',
  )
  .option('--cell <band,column>', 'only this cell, and any eye, storm or Lens on it')
  .option('--band <n>', 'only this band’s own fields, such as its spin')
  .action((path: string, flags: Flags) => {
    const transcript = transcriptOf(recordingFrom(readJson(path), nameOf(path)));
    const { lastTick } = transcript;
    const at = flags.tick === undefined ? lastTick : wholeNumber(flags.tick, '--tick', 0, lastTick);
    try {
      const { world, steps } = explainTick(transcript, at);
      const writes = writesIn(world, steps, filterFrom(flags, world));
      if (flags.json) for (const write of writes) console.log(JSON.stringify(write));
      else console.log(writes.length > 0 ? describe(writes) : `Nothing changed there in tick ${at}.`);
    } catch (error) {
      if (!(error instanceof Desync)) throw error;
      console.error(`${nameOf(path)}: ${error.message}`);
      fail();
    }
  });

function filterFrom({ cell, band }: Flags, world: World): (change: Change) => boolean {
  const bandFrom = (text: string, flag: string): number => wholeNumber(text, flag, 0, world.shape.bands - 1);
  const tests: ((change: Change) => boolean)[] = [];
  if (cell !== undefined) {
    const parts = cell.split(',');
    if (parts.length !== 2)
      throw new BadInput(`--cell must be a band and a column, like 6,14, not ${quoted(cell)}`);
    const column = wholeNumber(parts[1], 'the column of --cell', 0, world.shape.columns - 1);
    const wanted = cellAt(world, bandFrom(parts[0], 'the band of --cell'), column);
    tests.push((change) => isAtCell(change, wanted));
  }
  if (band !== undefined) {
    const wanted = bandFrom(band, '--band');
    tests.push((change) => isAtBand(change, wanted));
  }
  return (change) => tests.length === 0 || tests.some((test) => test(change));
}

function describe(writes: readonly Write[]): string {
  return table([
    ['system', 'where', 'field', 'before', 'after'],
    ...writes.map(({ system, field, before, after, cell, band }) => [
      system,
      cell?.join() ?? (band === undefined ? '' : `band ${band}`),
      field,
      spellValue(field, before),
      spellValue(field, after),
    ]),
  ]);
}
