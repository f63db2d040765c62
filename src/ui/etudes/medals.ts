import { COSTS, type Cost, type Costs, medalsOf } from '../../modes/puzzle/goal.ts';
import { el } from '../dom.ts';
import { icon } from '../icons.ts';

const ICONS = { ticks: 'step', thread: 'thread', shoves: 'shove' } as const;

function medal(cost: Cost, won: boolean): HTMLElement {
  return el('span', { class: 'medal', 'data-won': won }, icon(ICONS[cost]));
}

/** Three small medals, lit where `best` meets the par. */
export function medalStrip(best: Costs | undefined, par: Costs): HTMLElement {
  const won = best ? medalsOf(best, par) : [];
  const label = best ? `solved, with medals for ${won.join(', ') || 'nothing yet'}` : 'not solved';
  return el(
    'span',
    { class: 'medals', role: 'img', 'aria-label': label },
    ...COSTS.map((cost) => medal(cost, won.includes(cost))),
  );
}

/** A win's costs, each beside its par. */
export function medalTable(costs: Costs, par: Costs = costs): HTMLElement {
  return el(
    'ul',
    { class: 'medal-table' },
    ...COSTS.map((cost, place) =>
      el(
        'li',
        { style: `--place: ${place}` },
        medal(cost, costs[cost] <= par[cost]),
        el('b', {}, `${costs[cost]} ${costs[cost] === 1 ? cost.replace(/s$/, '') : cost}`),
        el('small', {}, `${costs[cost] < par[cost] ? 'under par' : 'par'} ${par[cost]}`),
      ),
    ),
  );
}
