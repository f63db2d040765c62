import { BadInput } from '../../../components/bad-input.ts';
import type { PageScripts } from '../../../components/mod-scripts.ts';
import { defaultExportOf, installMod, modQuirks, withMods } from '../../engine/quirks/mods.ts';
import type { Setup } from '../../engine/setup/setup.ts';
import * as library from '../../index.ts';
import { dealFrom } from '../../modes/descent/offers.ts';
import { installUsersBot } from '../../players/guarded.ts';

/**
 * Installs the mods and the bot that `serve` or `bundle` wrote into this page. They are the only code that it ever
 * loads: a link or an imported file is data. Gives the fault of each that would not load.
 */
export async function installPageMods(): Promise<string[]> {
  const held = document.querySelector('script#mods');
  if (!held) return [];
  const { mods, bots, faults: unbundled }: PageScripts = JSON.parse(held.textContent);
  const faults = [...unbundled];
  for (const script of [...mods, ...bots]) {
    try {
      if (mods.includes(script)) await installMod(script, library);
      else installUsersBot(script.file, await defaultExportOf(script, library));
    } catch (error) {
      faults.push(error instanceof BadInput ? error.message : `${script.file}: cannot be loaded (${error})`);
    }
  }
  return faults;
}

/** A world or Descent that the menu has dealt, with the mods' quirks in it. Its link names them, as any link does. */
export function modded(setup: Setup): Setup {
  const { seed, pool, rules, descent } = setup;
  const room = rules.quirkCount - modQuirks().length;
  if (modQuirks().length === 0) return setup;
  if (descent) return { ...setup, descent: { ...descent, offers: withMods(descent.offers) } };
  // Whoever was sent a mod should meet it in the first world, so the usual quirks only fill the places left.
  return { ...setup, pool: withMods(dealFrom(`beside the mods of ${seed}`, pool, room)) };
}
