import type { Ruleset } from '../../../components/ruleset.ts';
import type { World } from '../../../components/world.ts';

/** What an edition is to the engine. Links name one, so all of it is frozen once released. */
export interface EditionRules {
  readonly name: string;
  readonly rules: Ruleset;
  /** Lays the board that the world's seed gives, in an empty tunnel. */
  deal(world: World): void;
}
