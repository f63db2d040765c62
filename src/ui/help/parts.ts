import { type Content, el } from '../dom.ts';

export function section(title: string, ...content: Content[]): HTMLElement {
  return el('section', {}, el('h3', {}, title), ...content);
}

/** A paragraph that starts with its subject. */
export function law(subject: string, text: string): HTMLElement {
  return el('p', {}, el('b', {}, subject), ` ${text}`);
}

export function percent(share: number): string {
  return `${Number((share * 100).toPrecision(3))}%`;
}

/** A law, with its picture beside it. */
export function pictured(picture: Element, subject: string, text: string): HTMLElement {
  return el('div', { class: 'pictured' }, picture, law(subject, text));
}
