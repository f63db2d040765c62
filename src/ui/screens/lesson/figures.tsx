// The ghost's bodies. Each has its point of touch at the origin, and its `.lit` part glows while it is pressed.

import type { VNode } from 'preact';

const MOUSE_PARTS = {
  left: 'M0 -24A16 16 0 0 0 -16 -8V-3H0Z',
  right: 'M0 -24A16 16 0 0 1 16 -8V-3H0Z',
  wheel: 'M-4 -15a4 4 0 0 1 8 0v7a4 4 0 0 1 -8 0Z',
};

const HAND =
  'M-6 38V4a6 6 0 0 1 12 0V22a5.5 5.5 0 0 1 11 1V26a5.5 5.5 0 0 1 10 2V31a5 5 0 0 1 9 3V48q0 20 -20 20H8q-8 0 -13 -7L-20 40a5.5 5.5 0 0 1 8 -7Z';
const PAD_ARROWS: Record<string, string> = { Left: '◀', Right: '▶', Up: '▲', Down: '▼' };

/** `pose` is a part of the mouse, a way of touching, or `key:` or `pad:` and the thing to press. */
export function Figure({ pose }: { pose: string }): VNode {
  const [kind, name] = pose.split(':');
  if (name) return <Cap name={kind === 'pad' ? (PAD_ARROWS[name] ?? name) : name} round={kind === 'pad'} />;
  if (pose === 'left-tool') return <Mouse part="left" />;
  if (pose === 'left' || pose === 'right' || pose === 'wheel') return <Mouse part={pose} />;
  return (
    <>
      <circle class="lit" r={pose === 'pinch' ? 15 : 9} />
      {pose !== 'pinch' && <path class="body" d={HAND} />}
    </>
  );
}

function Mouse({ part }: { part: keyof typeof MOUSE_PARTS }): VNode {
  return (
    <>
      {part !== 'wheel' && <path class="arrow" d="M0 0V25l6.5 -6 4.5 10 4.5 -2 -4.5 -10H20Z" />}
      <g transform={part === 'wheel' ? 'scale(1.7)' : 'translate(38 52)'}>
        <rect class="body" x={-16} y={-24} width={32} height={50} rx={16} />
        <path
          class="line"
          d={part === 'wheel' ? 'M-7 -31l7 -6 7 6M-7 -39l7 -6 7 6' : 'M-16 -3H16M0 -24V-3'}
        />
        <path class="lit" d={MOUSE_PARTS[part]} />
      </g>
    </>
  );
}

/** A key, or the round button of a gamepad. */
function Cap({ name, round }: { name: string; round: boolean }): VNode {
  const width = Math.max(44, 12 * name.length + 22);
  const box = { x: -width / 2, y: -22, width, height: 44, rx: round ? 22 : 8 };
  return (
    <>
      <rect class="body" {...box} y={-16} />
      <g class="cap">
        <rect class="lit" {...box} />
        <text>{name}</text>
      </g>
    </>
  );
}
