import { BadInput } from '../../../components/bad-input.ts';
import { ETUDES, etudeNamed } from '../../modes/etudes/etudes.ts';
import { costsOf } from '../../modes/puzzle/goal.ts';
import { situationFrom } from '../../modes/puzzle/situation.ts';
import { spellCosts } from '../../modes/puzzle/words.ts';
import { solve } from '../../study/etudes/solve.ts';
import { luckOf, verify } from '../../study/etudes/verify.ts';
import { type CommonFlags, command, fail, print } from '../shared/command.ts';
import { nameOf, readJson, STANDARD_STREAM } from '../shared/files.ts';
import { wholeNumber } from '../shared/flags.ts';

/** After the first chapter, random play must win less often than this. */
const MOST_LUCK = 0.05;
const MOST_TRIES = 1_000_000;

interface Flags extends CommonFlags {
  readonly luck?: string;
  readonly seek?: string;
}

interface Subject {
  readonly id: string;
  readonly chapter: number | null;
  readonly situation: unknown;
}

function subjectNamed(name: string): Subject {
  const isFile = name === STANDARD_STREAM || /[./\\]/.test(name);
  return isFile ? { id: nameOf(name), chapter: null, situation: readJson(name) } : etudeNamed(name, 'etudes');
}

export default command(
  'etudes',
  'check that each étude’s solution meets its pars, and that waiting does not win',
)
  .argument('[puzzles...]', 'études by id, or situation files (default: every étude)')
  .option('--luck <tries>', 'also play each at random, and fail one that falls to 5% of tries')
  .option('--seek <tries>', 'also let seeker attack each, and show its best win')
  .action((names: string[], flags: Flags) => {
    const [luckTries, seekTries] = (['luck', 'seek'] as const).map((name) =>
      flags[name] === undefined ? 0 : wholeNumber(flags[name], `--${name}`, 1, MOST_TRIES),
    );
    for (const { id, chapter, situation } of names.length > 0 ? names.map(subjectNamed) : ETUDES) {
      const setup = situationFrom(situation, id);
      const puzzle = setup.board?.puzzle;
      if (!puzzle) throw new BadInput(`${id}: "goal" is missing`);
      const { par, solved, idleWins } = verify(setup);
      const luck = luckTries > 0 ? luckOf(setup, luckTries) : undefined;
      const found = seekTries > 0 ? solve(setup, seekTries) : undefined;
      const seeker = found && { ...costsOf(found.standing), moves: found.moves };
      const faults = [
        !solved && 'its solution does not win within its pars',
        idleWins && 'waiting wins it',
        chapter !== 1 && (luck ?? 0) >= MOST_LUCK && 'luck wins it too often',
      ].filter(Boolean);
      if (faults.length > 0) fail();
      print(flags, { id, title: puzzle.title ?? '', chapter, par, solved, idleWins, luck, seeker }, () =>
        [
          `${faults.length > 0 ? 'FAIL' : 'ok  '} ${id.padEnd(18)} ${par ? `par ${spellCosts(par, setup.rules.turns)}` : 'no par'}`,
          luck !== undefined && `luck ${(100 * luck).toFixed(1)}%`,
          seeker === null && 'seeker found no win',
          seeker && `seeker ${spellCosts(seeker, setup.rules.turns)} ${JSON.stringify(seeker.moves)}`,
          ...faults,
        ]
          .filter(Boolean)
          .join('; '),
      );
    }
  });
