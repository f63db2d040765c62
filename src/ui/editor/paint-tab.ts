import { clamp } from '../../../assets-gen/curves.ts';
import { ALIGNMENTS } from '../../../components/geometry.ts';
import { alignmentFor } from '../../../systems/render/looks.ts';
import { CLOUDS } from '../../engine/setup/clouds.ts';
import { type Paint, painted } from '../../modes/puzzle/draft.ts';
import { button, el } from '../dom.ts';
import { clothSwatch } from '../stage/swatch.ts';
import { fieldRow, numberField } from './fields.ts';
import type { Workbench } from './workbench.ts';

const SWATCH_PIXELS = 22;
const KINDS = ['Weave', 'Haze', 'Cloud', 'Rain', 'Torrent', 'Storm', 'Eye', 'Lens'] as const;

/** What the author paints with. It outlasts the tab, which is made afresh after every change. */
export interface Palette {
  kind: (typeof KINDS)[number];
  /** As the tunnel shows it, so that one cloth painted across a border conducts. */
  look: number;
  charge: number;
  /** When a cloud rains. */
  tick: number;
  chirality: 1 | -1;
}

export function newPalette(): Palette {
  return { kind: 'Weave', look: 0, charge: 0.4, tick: 5, chirality: 1 };
}

function paintOf({ kind, charge, tick, chirality }: Palette, alignment: number): Paint {
  const paints: Record<Palette['kind'], Paint> = {
    Weave: { symbol: String(alignment), charge },
    Haze: { symbol: '.' },
    Cloud: { symbol: CLOUDS[tick - 1] },
    Rain: { symbol: '|' },
    Torrent: { symbol: '!' },
    Storm: { symbol: '@', charge, chirality },
    Eye: 'eye',
    Lens: 'lens',
  };
  return paints[kind];
}

export function paintTab(bench: Workbench, palette: Palette): HTMLElement[] {
  const { kind, look, charge, tick, chirality } = palette;
  bench.brush = (_, place) => {
    const paint = paintOf(palette, alignmentFor(bench.world, place[0], palette.look));
    bench.edit(painted(bench.draft, place, paint));
  };
  function set(changes: Partial<Palette>): void {
    Object.assign(palette, changes);
    bench.show();
  }
  const choice = (
    label: string,
    pressed: boolean,
    changes: Partial<Palette>,
    face: Node | string = label,
  ): HTMLElement =>
    button(face, () => set(changes), { 'aria-pressed': String(pressed), 'aria-label': label });
  const cloths = Array.from({ length: ALIGNMENTS }, (_, each) =>
    choice(`Cloth ${each + 1}`, each === look, { look: each }, clothSwatch(each, SWATCH_PIXELS)),
  );
  return [
    el('div', { class: 'choices' }, ...KINDS.map((each) => choice(each, each === kind, { kind: each }))),
    el('div', { class: 'choices cloths' }, ...(kind === 'Weave' ? cloths : [])),
    fieldRow(
      (kind === 'Weave' || kind === 'Storm') &&
        numberField('Charge', charge, [0, 1, 0.05], (value) => set({ charge: clamp(value || 0, 0, 1) })),
      kind === 'Storm' && choice('Clockwise', chirality > 0, { chirality: chirality > 0 ? -1 : 1 }),
      kind === 'Cloud' &&
        numberField('Rains at tick', tick, [1, CLOUDS.length, 1], (value) =>
          set({ tick: clamp(Math.round(value) || 1, 1, CLOUDS.length) }),
        ),
    ),
    el('p', {}, 'Click or drag on the board to paint.'),
  ];
}
