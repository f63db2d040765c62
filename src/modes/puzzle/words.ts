import type { Run } from '../../engine/run/run.ts';
import { type Clause, COSTS, type Cost, type Costs } from './goal.ts';
import type { Standing } from './judge.ts';
import { MEASURES } from './measures.ts';

function figure(value: number): string {
  return Number.isInteger(value) ? String(value) : value.toFixed(2);
}

export function nameOfClause({ of, say, band, column }: Clause): string {
  const where = band === undefined ? '' : column === undefined ? ` in band ${band}` : ' at the mark';
  return say ?? MEASURES[of].name + where;
}

/** A reading beside its bounds, as `2/3` or `1, at most 0`. */
export function spellReading({ least, most }: Clause, value: number): string {
  if (most === undefined) return `${figure(value)}/${figure(least ?? 0)}`;
  if (least !== undefined) return `${figure(value)}, from ${figure(least)} to ${figure(most)}`;
  return `${figure(value)}, at most ${figure(most)}`;
}

/** Where bands are turned, a shove is called a turn. */
export function nameOfCost(cost: Cost, turns: boolean, count = 0): string {
  const name = cost === 'shoves' && turns ? 'turns' : cost;
  return count === 1 ? name.replace(/s$/, '') : name;
}

export function spellCosts(costs: Costs, turns: boolean): string {
  return COSTS.map((cost) => `${costs[cost]} ${nameOfCost(cost, turns, costs[cost])}`).join(', ');
}

/** Why a lost puzzle was lost. */
export function spellCause({ cause, puzzle: { goal }, values }: Standing): string {
  if (cause === null) return '';
  if (cause === 'limit') return 'Time ran out';
  if (cause === 'ended') return 'The world ended first';
  if (cause.say) return `That broke the rule “${cause.say}”`;
  const value = values[goal.reach.length + (goal.keep ?? []).indexOf(cause)];
  return `${nameOfClause(cause)}: ${spellReading(cause, value)}`;
}

function spellStanding(standing: Standing, turns: boolean): string {
  const { verdict, ticks, puzzle, values } = standing;
  if (verdict === 'won') return `goal won: ${spellCosts(standing, turns)}`;
  if (verdict === 'lost') return `goal lost at tick ${ticks}. ${spellCause(standing)}`;
  const readings = puzzle.goal.reach.map(
    (clause, index) => `${nameOfClause(clause)}: ${spellReading(clause, values[index])}`,
  );
  return `goal open. ${readings.join('; ')}`;
}

/** Lines on a laid board's goal, and on any of its own moves that the rules refused. */
export function remarksOn({ standing, refused, world }: Run): string[] {
  const refusals = refused.map(
    ({ move, why }) => `the board’s move ${JSON.stringify(move)} was refused: ${why}`,
  );
  return standing ? [...refusals, spellStanding(standing, world.rules.turns)] : refusals;
}
