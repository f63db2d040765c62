import { SYSTEMS } from '../../../systems/order.ts';
import { type Tied, tie } from '../../audit/interlock.ts';
import { colourOf, RING_SIZE, ringOf } from '../../audit/ring.ts';
import { el } from '../dom.ts';

/** The ring of systems, drawn from their declarations, which the audit holds true. Pick one to see its ties. */
export function interlockPanel(): HTMLElement {
  const markup = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-30 20 ${RING_SIZE + 60} ${RING_SIZE - 50}" role="group" aria-label="Systems">${ringOf(SYSTEMS)}</svg>`;
  const ring = new DOMParser().parseFromString(markup, 'image/svg+xml').documentElement;
  const nodes = [...ring.querySelectorAll<SVGElement>('.system')];
  const title = el('span', { class: 'picked' });
  const details = el('div', { class: 'details', 'aria-live': 'polite', tabindex: 0 });

  function pick(picked: number): void {
    const system = tie(SYSTEMS[picked], SYSTEMS);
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
  return el(
    'section',
    { class: 'interlock' },
    el('header', {}, el('h2', {}, 'Interlock'), title),
    ring,
    details,
  );
}

function detailsOf({ reads, writes, readsFrom, writesTo }: Tied): HTMLElement {
  const entry = (term: string, parts: HTMLElement[]): HTMLElement[] => [
    el('dt', {}, term),
    el('dd', {}, ...(parts.length > 0 ? parts.flatMap((part) => [part, ' ']) : ['no other system'])),
  ];
  return el(
    'dl',
    {},
    ...entry('Reads', byStore(reads)),
    ...entry('from', readsFrom.map(inItsColour)),
    ...entry('Writes', byStore(writes)),
    ...entry('for', writesTo.map(inItsColour)),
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
