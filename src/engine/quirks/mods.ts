import { BadInput } from '../../../components/bad-input.ts';
import { allowLaps, lap } from '../../../components/laps.ts';
import { lineOfFault, type ModScript, nameScript } from '../../../components/mod-scripts.ts';
import { installQuirks } from './installed.ts';

const names = new Set<string>();
const files = new Set<string>();

/** A script may build large tables as it loads. */
const LOADING_LAPS = 200_000_000;

/** Runs a script, in the page or in Node, and gives its default export. `library` is what 'octave-game' exports. */
export async function defaultExportOf(script: ModScript, library: object): Promise<unknown> {
  Object.assign(globalThis, { octaveLibrary: library, octaveLap: lap });
  const text = `${script.code}\n//# sourceURL=${nameScript(script)}`;
  allowLaps(LOADING_LAPS);
  try {
    return (await import(/* @vite-ignore */ `data:text/javascript,${encodeURIComponent(text)}`)).default;
  } catch (error) {
    const [file, line] = lineOfFault(error) ?? [script.file];
    const [cause] = String((error as Error | undefined)?.message ?? error).split(/\n| imported from /);
    throw new BadInput(`${file}: cannot be loaded (${cause}${line ? ` at line ${line}` : ''})`);
  } finally {
    allowLaps(Number.POSITIVE_INFINITY);
  }
}

/** The library's functions that take a world, and then a cell or a band. */
const TAKES_A_PLACE =
  /^(cellAt|placeOf|bandOf|columnOf|beside|(in|out)ward|(inner|outer)Band|\w+Link|lawsAt|quirksOf|stretch(At|es)|fallFrom|become\w+|erode|queueTurn|callOffTurns|(open|close)Spring)$/;

/** A misspelt property is undefined. Those functions would make NaN of it, and then quietly do nothing. */
function wary(library: object): object {
  const check =
    (name: string, call: (...given: unknown[]) => unknown) =>
    (...given: unknown[]): unknown => {
      if (typeof given[1] === 'number' && !given.includes(Number.NaN)) return call(...given);
      throw new TypeError(
        `${name} takes the world and then numbers, but was given ${given.slice(1).map(String).join(', ') || 'none'}`,
      );
    };
  return Object.fromEntries(
    Object.entries(library).map(([name, value]) => [
      name,
      TAKES_A_PLACE.test(name) ? check(name, value) : value,
    ]),
  );
}

/** Installs what a mod exports by default: a quirk, or a list of them. */
export async function installMod(script: ModScript, library: object): Promise<void> {
  const { file, digest } = script;
  for (const { name } of installQuirks(await defaultExportOf(script, wary(library)), { file, digest }))
    names.add(name);
  files.add(file);
}

export function modFiles(): string[] {
  return [...files];
}

/** The names of the quirks that mods have brought. */
export function modQuirks(): string[] {
  return [...names];
}

/** A list of quirks' names, with those that mods have brought added to it. */
export function withMods(pool: readonly string[]): readonly string[] {
  return names.size === 0 ? pool : [...new Set([...pool, ...names])].sort();
}
