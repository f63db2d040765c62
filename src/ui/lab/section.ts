import { el } from '../dom.ts';

/** One part of the Lab. `beside` stands on the line of its title. */
export function section(title: string, className: string, beside: Node, ...content: Node[]): HTMLElement {
  return el('section', { class: className }, el('header', {}, el('h2', {}, title), beside), ...content);
}

/** A control, with its name before it. */
export function labelled(name: string, control: HTMLElement): HTMLElement {
  return el('label', {}, name, control);
}
