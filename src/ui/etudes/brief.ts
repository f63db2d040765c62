import { type Clause, clausesOf, type Puzzle } from '../../modes/puzzle/goal.ts';
import { meets, type Standing, shareOf } from '../../modes/puzzle/judge.ts';
import { nameOfClause, spellReading } from '../../modes/puzzle/words.ts';
import { el, setAttribute, setText } from '../dom.ts';

export interface Brief {
  readonly element: HTMLElement;
  update(standing: Standing): void;
}

/** A puzzle's title, its line, and a gauge for each part of its goal. */
export function briefOf({ title = 'Puzzle', text = '', goal }: Puzzle): Brief {
  const clauses = clausesOf(goal);
  const hold: Clause = { of: 'tick', least: goal.hold, say: 'Ticks held' };
  const gauges = [...clauses, ...(goal.hold ? [hold] : [])].map((clause) => {
    const reading = el('b');
    const kept = goal.keep?.includes(clause);
    return {
      clause,
      kept,
      reading,
      row: el('li', { 'data-kept': kept }, el('span', {}, nameOfClause(clause)), reading),
    };
  });
  return {
    element: el(
      'div',
      { class: 'brief' },
      el('h2', {}, title),
      el('p', {}, text),
      el('ul', {}, ...gauges.map(({ row }) => row)),
    ),
    update({ values, streak }) {
      for (const [index, { clause, kept, reading, row }] of gauges.entries()) {
        const value = values[index] ?? streak;
        setText(reading, kept && clause.say ? '' : spellReading(clause, value));
        setAttribute(row, 'data-met', meets(clause, value));
        row.style.setProperty('--fill', String(shareOf(clause, value)));
      }
    },
  };
}
