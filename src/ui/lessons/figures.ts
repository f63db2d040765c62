import { svg } from '../dom.ts';

// The ghost's bodies. Each has its point of touch at the origin, and its `.lit` part glows while it is pressed.

const MOUSE_PARTS = {
  left: 'M0 -24A16 16 0 0 0 -16 -8V-3H0Z',
  right: 'M0 -24A16 16 0 0 1 16 -8V-3H0Z',
  wheel: 'M-4 -15a4 4 0 0 1 8 0v7a4 4 0 0 1 -8 0Z',
};

function shape(name: string, d: string): SVGElement {
  return svg('path', { class: name, d });
}

export function mouse(part: keyof typeof MOUSE_PARTS): SVGElement {
  const body = svg(
    'g',
    { transform: part === 'wheel' ? 'scale(1.7)' : 'translate(38 52)' },
    svg('rect', { class: 'body', x: -16, y: -24, width: 32, height: 50, rx: 16 }),
    shape('line', part === 'wheel' ? 'M-7 -31l7 -6 7 6M-7 -39l7 -6 7 6' : 'M-16 -3H16M0 -24V-3'),
    shape('lit', MOUSE_PARTS[part]),
  );
  return svg('g', {}, part !== 'wheel' && shape('arrow', 'M0 0V25l6.5 -6 4.5 10 4.5 -2 -4.5 -10H20Z'), body);
}

export function fingertip(): SVGElement {
  return svg('circle', { class: 'lit', r: 15 });
}

export function hand(): SVGElement {
  const outline =
    'M-6 38V4a6 6 0 0 1 12 0V22a5.5 5.5 0 0 1 11 1V26a5.5 5.5 0 0 1 10 2V31a5 5 0 0 1 9 3V48q0 20 -20 20H8' +
    'q-8 0 -13 -7L-20 40a5.5 5.5 0 0 1 8 -7Z';
  return svg('g', {}, svg('circle', { class: 'lit', r: 9 }), shape('body', outline));
}

/** A key, or the round button of a gamepad. */
export function cap(name: string, round: boolean): SVGElement {
  const width = Math.max(44, 12 * name.length + 22);
  const box = { x: -width / 2, y: -22, width, height: 44, rx: round ? 22 : 8 };
  return svg(
    'g',
    {},
    svg('rect', { class: 'body', ...box, y: -16 }),
    svg('g', { class: 'cap' }, svg('rect', { class: 'lit', ...box }), svg('text', {}, name)),
  );
}
