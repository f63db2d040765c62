import type { VNode } from 'preact';
import { clamp } from '../../../assets-gen/curves.ts';
import { bandOf, columnsFrom } from '../../../components/geometry.ts';
import { inward, outward } from '../../../components/topology.ts';
import type { World } from '../../../components/world.ts';
import { HORIZON, type Omen, type OmenKind } from '../../players/insight/foresight.ts';
import { settings } from '../browser/settings.ts';
import { headlineOf } from '../input/headline.ts';
import { translateTo } from './paths.ts';
import type { MarksProps } from './view-props.ts';

/** Each kind has a shape, so that none depends on its colour. They are drawn about the origin, 12 pixels across. */
const GLYPHS: Record<OmenKind, string> = {
  fed: 'M0-5C2-2 3.5 0 3.5 2a3.5 3.5 0 0 1-7 0C-3.5 0-2-2 0-5Z',
  settled: 'M-3.5-3.5h7v7h-7Z',
  bitten: 'M-5-4.5h10L0 5.5Z',
  unravelled: 'M-4-4l8 8M4-4l-8 8',
  snap: 'M2-6L-3 1H3L-2 6',
  slip: 'M5-2.5H-5l3-3M-5 2.5H5l-3 3',
  eye: 'M-6 0Q0-6.5 6 0Q0 6.5-6 0ZM0-.5v1',
  storm: 'M0 0a1.5 1.5 0 0 1 3 0a3.2 3.2 0 0 1-6.4 0a5 5 0 0 1 8.4-3.6',
  spent: 'M-4-5.5h8L-4 5.5h8Z',
};
const GENTLE: readonly OmenKind[] = ['fed', 'settled'];
const COUNTED: readonly OmenKind[] = [
  'fed',
  'settled',
  'bitten',
  'snap',
  'slip',
  'spent',
  'storm',
  'unravelled',
];
/** The most harms that the quiet setting marks at once. */
const QUIET_HARMS = 6;
const ECHO_COLUMNS = 2;
/** Pixels of cell that a mark is drawn for; on a smaller one it shrinks, down to this share. */
const FIT = { pixels: 26, least: 0.7 };

/** Where rain will land, what is counting down, and the cell that the foresight line names. */
export function OmenMarks({ input, surface }: MarksProps): VNode | null {
  const { world, ahead } = input.session;
  const { foresight } = settings.value;
  const followed = input.followed.value;
  const steering = followed?.actions[0]?.[0] === 'shove' && followed.deed !== 'blink';
  // A preview is of another tick, and falls and snaps have counts of their own.
  const marked = ({ kind, wait }: Omen): boolean =>
    wait > ahead.value && !(world.rules.turns && COUNTED.includes(kind));
  if (input.session.preview.value) return null;
  const coming = foresight === 'off' ? [] : input.forecast.value.omens.filter(marked);
  const headline = headlineOf(input);
  const culprit = headline?.cell === undefined ? undefined : surface.spotOf(headline.cell);

  function markOf({ kind, cell, wait }: Omen): VNode {
    const spot = surface.spotOf(cell);
    const gentle = GENTLE.includes(kind);
    const left = wait - ahead.value;
    return (
      <g
        class="omen"
        data-omen={kind}
        style={`--near: ${1 - (left - 1) / HORIZON}`}
        transform={translateTo(spot)}
      >
        <g
          transform={`scale(${clamp(Math.min(spot.width, spot.height) / FIT.pixels, FIT.least, 1).toFixed(2)})`}
        >
          {!gentle && <circle r={10} />}
          <path d={GLYPHS[kind]} />
        </g>
        {(!gentle || steering || foresight === 'all') && (
          <text x={gentle ? 9 : 13} y={gentle ? -7 : -9}>
            {left}
          </text>
        )}
      </g>
    );
  }

  return (
    <>
      <g class="omens">
        {worthMarking(world, coming, foresight === 'all', steering)
          .reverse()
          .map(markOf)}
      </g>
      {culprit && (
        <circle
          class="culprit"
          data-tone={headline?.tone}
          transform={translateTo(culprit)}
          r={Math.round(Math.max(18, 0.85 * culprit.width, 0.85 * culprit.height))}
        />
      )}
    </>
  );
}

/** One omen to a cell, harm before rain. A shove is about where the rain falls, so it shows every landing. */
function worthMarking(world: World, omens: readonly Omen[], all: boolean, steering: boolean): Omen[] {
  const harms: Omen[] = [];
  for (const omen of omens.filter(({ kind }) => !GENTLE.includes(kind))) {
    // One trouble breeds more beside it, and only the first needs an answer.
    const echoes = harms.some(({ kind, cell }) => kind === omen.kind && isNear(world, cell, omen.cell));
    if (all || (harms.length < QUIET_HARMS && !echoes && (omen.own || omen.kind === 'storm')))
      harms.push(omen);
  }
  const rain = omens.filter(
    ({ kind, own }) => GENTLE.includes(kind) && (all || own || (steering && kind === 'fed')),
  );
  return [...harms, ...rain].filter(
    (omen, index, list) => list.findIndex(({ cell }) => cell === omen.cell) === index,
  );
}

function isNear(world: World, a: number, b: number): boolean {
  return [outward(world, a), a, inward(world, a)].some(
    (abreast) =>
      bandOf(world, abreast) === bandOf(world, b) && Math.abs(columnsFrom(world, abreast, b)) <= ECHO_COLUMNS,
  );
}
