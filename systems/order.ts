import { conduction } from './conduction.ts';
import { crystallization } from './crystallization.ts';
import { glitch } from './glitch.ts';
import { helix } from './helix.ts';
import { matter } from './matter.ts';
import { spin } from './spin.ts';
import type { System } from './system.ts';
import { watchers } from './watchers.ts';

/** One tick. The order is a rule: it also fixes who draws which random number. */
export const SYSTEMS: readonly System[] = [
  spin, // first, because it decides who touches whom
  matter, // rain lands where the bands now stand
  conduction, // spreads what the rain brought
  crystallization, // pays from the levelled charge
  watchers, // need to know where the rain went
  glitch, // snaps last, so its changes are seen before they act
  helix, // judges the board as the player will see it
];
