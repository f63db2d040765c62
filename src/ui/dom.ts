export type Content = Node | string;
type Child = Content | false | null | undefined;
export type Attributes = Record<string, string | number | boolean | undefined | ((event: never) => void)>;

/** An element. `onclick` and the like add listeners; a string child is always text, never markup. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, children);
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] {
  return fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

function fill<Made extends Element>(element: Made, attributes: Attributes, children: Child[]): Made {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function')
      element.addEventListener(name.slice('on'.length), value as EventListener);
    else if (value !== false && value !== undefined)
      element.setAttribute(name, value === true ? '' : String(value));
  }
  element.append(...children.filter((child) => child !== false && child !== null && child !== undefined));
  return element;
}

export function button(label: Child, onclick: () => void, attributes: Attributes = {}): HTMLButtonElement {
  return el('button', { type: 'button', onclick, ...attributes }, label);
}

/** A named value, for a `dl`. */
export function figure(name: string, value: HTMLElement): HTMLElement {
  return el('div', {}, el('dt', {}, name), value);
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

export function topDialog(): HTMLDialogElement | undefined {
  return [...document.querySelectorAll<HTMLDialogElement>('dialog[open]')].at(-1);
}

// Readouts refresh often and seldom change. Writing only a change spares the layout, and screen readers.

export function setText(node: Node, text: string | number): void {
  if (node.textContent !== String(text)) node.textContent = String(text);
}

export function setAttribute(element: Element, name: string, value: string | number | boolean): void {
  if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}
