import { BadInput, quoted } from '../../../components/bad-input.ts';
import { laidIn, type Placement } from '../../../components/band-quirks.ts';
import { INSTALLED, type Installed } from '../../../components/installed-quirks.ts';
import type { Quirk } from '../../../components/quirk.ts';
import { digest } from '../../../components/random.ts';
import type { World } from '../../../components/world.ts';
import { UNGUARDED } from '../../../systems/quirk-guard.ts';
import { layQuirks } from '../../../systems/quirk-laws.ts';
import { didYouMean } from '../input/suggest.ts';
import { checkQuirk } from './schema.ts';

/** Validates a quirk and registers it by name. `file` names its source in an error. */
export function installQuirk(quirk: Quirk, file = 'quirk'): void {
  validate(quirk, file);
  // With no source to hand, the text of its functions stands for it.
  const text = JSON.stringify(quirk, (_, value) => (typeof value === 'function' ? String(value) : value));
  INSTALLED.set(quirk.name, { quirk, file, digest: digestOfCode(text) });
}

/** What a file exports: one quirk, or a list of them. */
export function installQuirks(exported: unknown, origin: Omit<Installed, 'quirk'>): Quirk[] {
  const { file } = origin;
  const quirks = [exported].flat() as Quirk[];
  if (quirks.length === 0) throw new BadInput(`${file}: exports an empty list, with no quirk in it`);
  for (const [index, quirk] of quirks.entries()) {
    validate(quirk, quirks.length > 1 ? `${file}, quirk ${index + 1}` : file);
    INSTALLED.set(quirk.name, { quirk, ...origin });
  }
  return quirks;
}

function validate(quirk: Quirk, file: string): void {
  if (quirk === undefined) throw new BadInput(`${file}: has no default export, which must be the quirk`);
  checkQuirk(quirk, file);
  if ((INSTALLED.get(quirk.name)?.quirk ?? quirk) !== quirk) {
    throw new BadInput(`${file}: "name" is ${quoted(quirk.name)}, which another quirk already has`);
  }
}

/** Eight hex digits. Line ends and indentation make no difference. */
export function digestOfCode(text: string): string {
  return digest(text.replace(/\s+/g, ' ').trim(), 1).toString(16).padStart(8, '0');
}

export function installedQuirks(): Quirk[] {
  return [...INSTALLED.values()].map(({ quirk }) => quirk);
}

/** Looks a quirk up. The setup's homemade quirks come first, so that nothing installed later can change its world. */
export function quirkNamed(name: string, homemade: readonly Quirk[] = []): Quirk {
  const quirk = homemade.find((each) => each.name === name) ?? INSTALLED.get(name)?.quirk;
  if (quirk) return quirk;
  throw new BadInput(
    `the quirk ${quoted(name)} is not installed${didYouMean(name, [...INSTALLED.keys()])}; there are: ${[...INSTALLED.keys()].join(', ')}`,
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
for (const [path, file] of Object.entries(files))
  installQuirks(file.default, { file: path.slice('../../../'.length) });

// These act in released editions, whose games must never be stopped. The tests hold them to what a save allows.
for (const name of ['dynamo', 'ivy', 'tithe', 'wellspring']) UNGUARDED.add(quirkNamed(name));
