import { BadInput, quoted } from '../../components/bad-input.ts';
import { assertQuirk, type Quirk } from '../../components/quirk.ts';

const installed = new Map<string, Quirk>();

/** Checks a quirk and makes it known by name. `file` is what an error will blame. */
export function installQuirk(quirk: Quirk, file = 'quirk'): void {
  if (quirk === undefined) throw new BadInput(`${file}: has no default export, which must be the quirk`);
  assertQuirk(quirk, file);
  if ((installed.get(quirk.name) ?? quirk) !== quirk) {
    throw new BadInput(`${file}: "name" is ${quoted(quirk.name)}, which another quirk already has`);
  }
  installed.set(quirk.name, quirk);
}

export function installedQuirks(): Quirk[] {
  return [...installed.values()];
}

export function quirkNamed(name: string): Quirk {
  const quirk = installed.get(name);
  if (quirk) return quirk;
  throw new BadInput(
    `the quirk ${quoted(name)} is not installed; there are: ${[...installed.keys()].join(', ')}`,
  );
}

// The bundler lists the folder, so that a new quirk is one new file and no edit.
const files = import.meta.glob<{ default: Quirk }>('../../components/quirks/*.ts', { eager: true });
for (const [path, file] of Object.entries(files)) installQuirk(file.default, path.slice('../../'.length));
