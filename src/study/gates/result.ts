import type { Score } from '../../engine/run/score.ts';
import type { StormSource } from './storms.ts';

/** What one trial found in one world. */
export interface Result {
  readonly passed: boolean;
  /** How well it went, in the trial's own units. Only its order matters: it picks out the worst seeds. */
  readonly margin: number;
  /** What happened, in a few words. */
  readonly note: string;
  /** Set if a bot won. */
  readonly score?: Score;
  readonly storm?: StormSource;
  /** The cells that a bot wove. */
  readonly woven?: number;
}
