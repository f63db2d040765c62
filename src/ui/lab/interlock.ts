import { SYSTEMS } from '../../../systems/order.ts';
import type { System } from '../../../systems/system.ts';
import { fieldsBetween } from '../../study/audit/interlock.ts';
import { colourOf, RING_SIZE, ringOf } from '../../study/audit/ring.ts';
import { el } from '../dom.ts';
import { section } from './section.ts';

/** The ring of systems, drawn from their declarations, which the audit holds true. Pick one to see its ties. */
export function interlockPanel(): HTMLElement {
  const markup = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-30 20 ${RING_SIZE + 60} ${RING_SIZE - 50}" role="group" aria-label="Systems">${ringOf(SYSTEMS)}</svg>`;
  const ring = new DOMParser().parseFromString(markup, 'image/svg+xml').documentElement;
  const nodes = [...ring.querySelectorAll<SVGElement>('.system')];
  const title = el('span', { class: 'picked' });
  const details = el('div', { class: 'details', 'aria-live': 'polite' });

  function pick(picked: number): void {
    const system = SYSTEMS[picked];
    for (const [index, node] of nodes.entries()) node.ariaPressed = String(index === picked);
    for (const thread of ring.querySelectorAll<SVGElement>('.tie')) {
      thread.classList.toggle('lit', [thread.dataset.from, thread.dataset.to].includes(system.name));
    }
    title.textContent = system.name;
    title.style.color = colourOf(picked);
    details.replaceChildren(detailsOf(system));
  }

  nodes.forEach((node, index) => {
    Object.assign(node, { role: 'button', tabIndex: 0 });
    node.addEventListener('click', () => pick(index));
    node.addEventListener('keydown', (event) => {
      if (event.code !== 'Enter' && event.code !== 'Space') return;
      event.preventDefault();
      pick(index);
    });
  });
  pick(0);
  return section('Interlock', 'interlock', title, ring, details);
}

/** What it reads and writes, and under each the systems that those fields tie it to. */
function detailsOf(system: System): HTMLElement {
  const entry = (term: HTMLElement, fields: readonly string[]): HTMLElement[] => [
    el('dt', {}, term),
    el('dd', {}, ...byStore(fields).flatMap((part) => [part, ' '])),
  ];
  const ties = (word: string, fieldsWith: (other: System) => string[]): HTMLElement[] =>
    SYSTEMS.filter((other) => fieldsWith(other).length > 0).flatMap((other) =>
      entry(el('span', {}, `${word} `, inItsColour(other.name)), fieldsWith(other)),
    );
  return el(
    'dl',
    {},
    ...entry(el('b', {}, 'Reads'), system.reads),
    ...ties('from', (other) => fieldsBetween(other, system)),
    ...entry(el('b', {}, 'Writes'), system.writes),
    ...ties('for', (other) => fieldsBetween(system, other)),
  );
}

function inItsColour(name: string): HTMLElement {
  const colour = colourOf(SYSTEMS.findIndex((system) => system.name === name));
  return el('span', { style: `color: ${colour}` }, name);
}

/** `Cell.phase` and `Cell.charge` as one line: Cell phase, charge. */
function byStore(fields: readonly string[]): HTMLElement[] {
  const split = [...new Set(fields)].map((field) => field.split('.'));
  return [...new Set(split.map(([store]) => store))].map((store) => {
    const keys = split.filter(([owner]) => owner === store).map(([, key]) => key);
    return el('span', {}, el('i', {}, `${store}.`), keys.join(', '));
  });
}
