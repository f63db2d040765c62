// The ghost's bodies. Each has its point of touch at the origin, and its `.lit` part glows while it is pressed.

import type { VNode } from 'preact';

const POINTER = 'M0 0V25l6.5 -6 4.5 10 4.5 -2 -4.5 -10H20Z';
const HAND =
  'M-6 38V4a6 6 0 0 1 12 0V22a5.5 5.5 0 0 1 11 1V26a5.5 5.5 0 0 1 10 2V31a5 5 0 0 1 9 3V48q0 20 -20 20H8q-8 0 -13 -7L-20 40a5.5 5.5 0 0 1 8 -7Z';
const PAD_ARROWS: Record<string, string> = { Left: '◀', Right: '▶', Up: '▲', Down: '▼' };

/** `pose` is `mouse`, its `right` button, `touch`, or `key:` or `pad:` and the thing to press. */
export function Figure({ pose }: { pose: string }): VNode {
  const [kind, name] = pose.split(':');
  if (name) return <Cap name={kind === 'pad' ? (PAD_ARROWS[name] ?? name) : name} round={kind === 'pad'} />;
  return (
    <>
      <circle class="lit" r={pose !== 'touch' ? 4 : 9} />
      {pose !== 'touch' ? (
        <path class="arrow" d={POINTER} transform="scale(1.4)" />
      ) : (
        <path class="body" d={HAND} />
      )}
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
