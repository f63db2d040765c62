import { BadInput } from '../../../components/bad-input.ts';
import { quirkNamed } from '../../engine/quirks/installed.ts';
import { modQuirks } from '../../engine/quirks/mods.ts';
import { setupFrom } from '../../engine/setup/setup.ts';
import { type Depth, depthOf, FEWEST_WORLDS } from '../../study/gates/deeper.ts';
import { command, print } from '../shared/command.ts';
import { seedList } from '../shared/flags.ts';
import { loadBot } from '../shared/modules.ts';
import { table } from '../shared/print.ts';
import { optionsFrom, type WorldFlags, withWorldFlags } from '../shared/world-flags.ts';
import { gateWorkers } from '../workers/pool.ts';

const USUAL_SEEDS = '1..42';

export default withWorldFlags(command('depth', 'tell whether a quirk makes the game deeper or shallower'))
  .argument('[quirks...]', 'the quirks to try, each alone (default: those of the mods, or the homemade ones)')
  .addHelpText(
    'after',
    `\nThe seeds are ${USUAL_SEEDS}. It plays six whole games of each, which takes minutes.`,
  )
  .action(async (named: string[], flags: WorldFlags) => {
    const options = optionsFrom(flags);
    const setups = seedList(flags.seeds ?? USUAL_SEEDS).map((seed) => setupFrom({ ...options, seed }));
    const [{ homemade, edition, descent, rules }] = setups;
    const quirks = named.length > 0 ? named : [...modQuirks(), ...homemade.map(({ name }) => name)];
    if (quirks.length === 0) throw new BadInput('depth needs a quirk: its name, or --mod FILE');
    for (const name of quirks) quirkNamed(name, homemade);
    if (descent) throw new BadInput('depth measures single worlds, and not a Descent');
    if (!rules.turns)
      throw new BadInput('depth needs rules whose bands are turned, since no bot searches in others');
    if (setups.length < FEWEST_WORLDS) throw new BadInput(`depth needs at least ${FEWEST_WORLDS} seeds`);
    if (flags.bot !== undefined) await loadBot(flags.bot);
    for await (const depth of depthOf(quirks, setups, gateWorkers(flags), flags.bot))
      print(flags, { ...depth, edition }, () => describe(depth, edition));
  });

const VERDICTS = {
  deeper: 'makes the game deeper',
  shallower: 'makes the game shallower',
  unclear: 'makes no clear difference to the game’s depth',
};

function describe({ quirk, verdict, lead, low, high, worlds, claims }: Depth, edition: number): string {
  const rows = claims.map((each) => [
    each.claim,
    each.with.bar,
    ...[each.without, each.with].map(({ figure, met }) => (met ? figure : `${figure} MISSED`)),
  ]);
  return [
    table([['ladder', 'bar', 'without', `with ${quirk}`], ...rows]),
    `\n${quirk} ${VERDICTS[verdict]}. It multiplies the lead of search over the lesser bots by ${lead.toFixed(2)}`,
    `(95%: ${low.toFixed(2)} to ${high.toFixed(2)}), in ${worlds} worlds of edition ${edition}. More --seeds narrow that.\n`,
  ].join('\n');
}
