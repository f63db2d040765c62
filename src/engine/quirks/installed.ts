import { BadInput, quoted } from '../../../components/bad-input.ts';
import { laidIn, type Placement } from '../../../components/band-quirks.ts';
import type { Quirk } from '../../../components/quirk.ts';
import type { World } from '../../../components/world.ts';
import { layQuirks } from '../../../systems/quirk-laws.ts';
import { checked } from '../input/checked.ts';
import { didYouMean } from '../input/suggest.ts';
import { QuirkSchema } from './schema.ts';

const installed = new Map<string, Quirk>();

/** Validates a quirk and registers it by name. `file` names its source in an error. */
export function installQuirk(quirk: Quirk, file = 'quirk'): void {
  if (quirk === undefined) throw new BadInput(`${file}: has no default export, which must be the quirk`);
  checked(QuirkSchema, quirk, file);
  if ((installed.get(quirk.name) ?? quirk) !== quirk) {
    throw new BadInput(`${file}: "name" is ${quoted(quirk.name)}, which another quirk already has`);
  }
  installed.set(quirk.name, quirk);
}

/** What a file exports: one quirk, or a list of them. */
export function installQuirks(exported: Quirk | readonly Quirk[], file: string): void {
  const quirks = [exported].flat();
  if (quirks.length === 0) throw new BadInput(`${file}: exports an empty list, with no quirk in it`);
  for (const [index, quirk] of quirks.entries())
    installQuirk(quirk, quirks.length > 1 ? `${file}, quirk ${index + 1}` : file);
}

export function installedQuirks(): Quirk[] {
  return [...installed.values()];
}

/** Looks a quirk up. The setup's homemade quirks come first, so that nothing installed later can change its world. */
export function quirkNamed(name: string, homemade: readonly Quirk[] = []): Quirk {
  const quirk = homemade.find((each) => each.name === name) ?? installed.get(name);
  if (quirk) return quirk;
  throw new BadInput(
    `the quirk ${quoted(name)} is not installed${didYouMean(name, [...installed.keys()])}; there are: ${[...installed.keys()].join(', ')}`,
  );
}

/** Gives each band just the quirks that `placement` names for it. */
export function placeQuirks(world: World, placement: Placement): void {
  const laid = laidIn(placement);
  layQuirks(world, (band) =>
    laid.filter(([on]) => on === band).map(([, name]) => quirkNamed(name, world.homemade)),
  );
}

// The bundler lists the folders, so that a new quirk is one new file and no edit.
const files = import.meta.glob<{ default: Quirk }>('../../../{components,systems}/quirks/*.{ts,js}', {
  eager: true,
});
for (const [path, file] of Object.entries(files)) installQuirks(file.default, path.slice('../../../'.length));
