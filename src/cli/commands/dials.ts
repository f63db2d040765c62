import { LAW_DIALS } from '../../../components/ruleset.ts';
import { EDITIONS, LATEST } from '../../engine/editions/editions.ts';
import { dialNames, dialOf, readingOf } from '../../engine/input/dial-text.ts';
import { type CommonFlags, command } from '../shared/command.ts';
import { table } from '../shared/print.ts';
import { optionsFrom } from '../shared/world-flags.ts';

export default command('dials', 'list the numbers and switches that the rules are made of')
  .argument('[words...]', 'only the dials whose name or meaning has these words')
  .option('--edition <n>', `whose standard values to give (default: ${LATEST})`)
  .action((words: string[], flags: CommonFlags) => {
    const { edition } = optionsFrom(flags);
    const { rules } = EDITIONS[edition];
    const dials = dialNames()
      .map((name) => {
        const dial = dialOf(name);
        const [min, max] = dial.kind === 'switch' ? [false, true] : [dial.min, dial.max];
        return {
          name,
          about: dial.about,
          min,
          max,
          standard: readingOf(rules, name),
          kind: dial.kind,
          law: name in LAW_DIALS,
          edition,
        };
      })
      .filter(({ name, about }) =>
        words.every((word) => `${name} ${about}`.toLowerCase().includes(word.toLowerCase())),
      );
    if (flags.json) {
      for (const dial of dials) console.log(JSON.stringify(dial));
      return;
    }
    const rows = dials.map(({ name, about, min, max, standard, kind, law }) => [
      name + (law ? '*' : ''),
      String(standard),
      kind === 'switch' ? 'a switch' : `${min}..${max}`,
      about,
    ]);
    console.log(
      `${table([['dial', 'standard', 'range', 'meaning'], ...rows])}\n\nThe values are edition ${edition}’s. * A quirk can bend it.`,
    );
  });
