import type { Verb } from '../../systems/moves/move.ts';
import type { Setup } from '../engine/setup/setup.ts';

/**
 * The world for a bot that may not make some moves. Only a turn keeps new eyes from opening, so one that may not turn
 * plays where nothing counts as still. Otherwise it would lose to winter, and say nothing of what turning is worth.
 */
export function setupWithout(setup: Setup, without: readonly Verb[] = []): Setup {
  return setup.rules.turns && without.includes('turn')
    ? { ...setup, rules: { ...setup.rules, stillShear: 0 } }
    : setup;
}
