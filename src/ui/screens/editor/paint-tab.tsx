import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { ALIGNMENTS, beside, cellAt, placeOf } from '../../../../components/geometry.ts';
import { alignmentFor } from '../../../../systems/render/looks.ts';
import { CLOUDS } from '../../../engine/setup/clouds.ts';
import { type Paint, painted } from '../../../modes/puzzle/draft.ts';
import { useCustomTools } from '../../board/custom-tools.ts';
import { attempt } from '../../browser/messages.ts';
import type { Input } from '../../input/input.ts';
import { Button } from '../../kit/button.tsx';
import { NumberField } from '../../kit/fields.tsx';
import { Picture } from '../../kit/parts.tsx';
import { swatchOf } from '../../stage/still.ts';
import type { Workbench } from './workbench.ts';

const SWATCH_PIXELS = 22;
const SLEEPER_CHARGE = 0.9;
const KINDS = [
  'Weave',
  'Haze',
  'Cloud',
  'Rain',
  'Torrent',
  'Storm',
  'Eye',
  'Lens',
  'Spring',
  'Asleep',
] as const;

/** What the author paints with. */
export interface PaintChoice {
  kind: (typeof KINDS)[number];
  /** As the tunnel shows it, so that one pattern painted across a border conducts. */
  look: number;
  charge: number;
  /** When a cloud rains. */
  tick: number;
  chirality: 1 | -1;
}

export const FIRST_PAINT: PaintChoice = { kind: 'Weave', look: 0, charge: 0.4, tick: 5, chirality: 1 };

function paintOf({ kind, charge, tick, chirality }: PaintChoice, alignment: number): Paint {
  const paints: Record<PaintChoice['kind'], Paint> = {
    Weave: { symbol: String(alignment), charge },
    Haze: { symbol: '.' },
    Cloud: { symbol: CLOUDS[tick - 1] },
    Rain: { symbol: '|' },
    Torrent: { symbol: '!' },
    Storm: { symbol: '@', charge, chirality },
    Eye: 'eye',
    Lens: 'lens',
    Spring: 'spring',
    Asleep: { symbol: '@', charge: SLEEPER_CHARGE },
  };
  return paints[kind];
}

export function PaintTab({
  bench,
  input,
  palette,
}: {
  bench: Workbench;
  input: Input;
  palette: Signal<PaintChoice>;
}): VNode {
  const { kind, look, charge, tick, chirality } = palette.value;
  const set = (changes: Partial<PaintChoice>): unknown => (palette.value = { ...palette.value, ...changes });

  function paint(cells: readonly number[], choice: PaintChoice): void {
    const { world } = input.session;
    // There is one Lens, so a drag leaves it at its end.
    const places = [...new Set(choice.kind === 'Lens' ? cells.slice(-1) : cells)].map((cell) =>
      placeOf(world, cell),
    );
    const stroked = places.reduce(
      (draft, place) => painted(draft, place, paintOf(choice, alignmentFor(world, place[0], look))),
      bench.draft.value,
    );
    // A storm sleeps under the gaze of an eye beside it.
    const eyes =
      choice.kind === 'Asleep'
        ? places.map((place) => placeOf(world, beside(world, cellAt(world, ...place), 1)))
        : [];
    const unwatched = eyes.filter((eye) => !stroked.watchers?.some((other) => String(other) === String(eye)));
    attempt(() => bench.replace(unwatched.reduce((draft, eye) => painted(draft, eye, 'eye'), stroked)));
  }
  useCustomTools(input, {
    weave: (cells) => paint(cells, palette.value),
    lens: (cells) => paint(cells, { ...palette.value, kind: 'Lens' }),
  });

  const kinds = KINDS.filter((each) =>
    input.session.world.rules.turns ? each !== 'Cloud' : each !== 'Spring',
  );
  const swatch = (_: unknown, each: number): VNode => (
    <Button
      aria-label={`Pattern ${each + 1}`}
      aria-pressed={each === look}
      onClick={() => set({ look: each })}
    >
      <Picture paint={() => swatchOf(each, SWATCH_PIXELS)} />
    </Button>
  );
  return (
    <>
      <div class="choices">
        {kinds.map((each) => (
          <Button aria-pressed={each === kind} onClick={() => set({ kind: each })}>
            {each}
          </Button>
        ))}
      </div>
      {kind === 'Weave' && <div class="choices">{Array.from({ length: ALIGNMENTS }, swatch)}</div>}
      <div class="fields">
        {(kind === 'Weave' || kind === 'Storm') && (
          <NumberField
            label="Charge"
            value={charge}
            min={0}
            max={1}
            step={0.05}
            set={(value) => set({ charge: value })}
          />
        )}
        {kind === 'Storm' && (
          <Button aria-pressed={chirality > 0} onClick={() => set({ chirality: chirality > 0 ? -1 : 1 })}>
            Clockwise
          </Button>
        )}
        {kind === 'Cloud' && (
          <NumberField
            label="Rains at tick"
            value={tick}
            min={1}
            max={CLOUDS.length}
            whole
            set={(value) => set({ tick: value })}
          />
        )}
      </div>
      <p>Click or drag on the board to paint. Nothing changes until you let go.</p>
    </>
  );
}
