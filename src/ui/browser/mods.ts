import { installMod, modQuirks, withMods } from '../../engine/quirks/mods.ts';
import type { Setup } from '../../engine/setup/setup.ts';
import * as library from '../../index.ts';
import { dealFrom } from '../../modes/descent/offers.ts';

interface Mod {
  readonly file: string;
  readonly source: string;
}

/**
 * Installs the mods that `serve --mod` or `bundle` wrote into this page. They are the only code that it ever
 * loads: a link or an imported file is data. Gives the fault of each that would not load.
 */
export async function installPageMods(): Promise<string[]> {
  const held = document.querySelector('script#mods');
  const faults: string[] = [];
  if (!held) return faults;
  Object.assign(globalThis, { octaveLibrary: library });
  for (const { file, source } of JSON.parse(held.textContent) as Mod[]) {
    try {
      const text = `${source}\n//# sourceURL=${encodeURIComponent(file)}`;
      const module = await import(/* @vite-ignore */ `data:text/javascript,${encodeURIComponent(text)}`);
      installMod(module.default, file);
    } catch (error) {
      faults.push(error instanceof library.BadInput ? error.message : `${file}: cannot be loaded (${error})`);
    }
  }
  return faults;
}

/** A world or Descent that the menu has dealt, with the mods' quirks in it. Its link names them, as any link does. */
export function modded(setup: Setup): Setup {
  const { seed, pool, rules, descent } = setup;
  const room = rules.quirkCount - modQuirks().length;
  if (modQuirks().length === 0) return setup;
  if (descent) return { ...setup, descent: { offers: withMods(descent.offers) } };
  // Whoever was sent a mod should meet it in the first world, so the usual quirks only fill the places left.
  return { ...setup, pool: withMods(dealFrom(`beside the mods of ${seed}`, pool, room)) };
}
