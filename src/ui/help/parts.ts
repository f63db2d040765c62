import { el } from '../dom.ts';

export type Content = Node | string;

export function section(title: string, ...content: Content[]): HTMLElement {
  return el('section', {}, el('h3', {}, title), ...content);
}

/** A paragraph that starts with its subject. */
export function law(subject: string, text: string): HTMLElement {
  return el('p', {}, el('b', {}, subject), ` ${text}`);
}

/** The first item of each row heads it. */
export function table(heads: readonly string[], rows: readonly (readonly Content[])[]): HTMLElement {
  return el(
    'table',
    {},
    heads.length > 0 &&
      el('thead', {}, el('tr', {}, ...heads.map((head) => el('th', { scope: 'col' }, head)))),
    el(
      'tbody',
      {},
      ...rows.map(([head, ...rest]) =>
        el('tr', {}, el('th', { scope: 'row' }, head), ...rest.map((item) => el('td', {}, item))),
      ),
    ),
  );
}

export function percent(share: number): string {
  return `${Number((share * 100).toPrecision(3))}%`;
}
