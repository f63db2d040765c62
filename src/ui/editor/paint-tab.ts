import { ALIGNMENTS } from '../../../components/geometry.ts';
import { CLOUDS } from '../../etudes/clouds.ts';
import { type Paint, painted } from '../../etudes/draft.ts';
import { button, el } from '../dom.ts';
import { clothSwatch } from '../stage/swatch.ts';
import { fieldRow, numberField } from './fields.ts';
import type { Workbench } from './workbench.ts';

const SWATCH_PIXELS = 22;
const KINDS = ['Weave', 'Haze', 'Cloud', 'Rain', 'Torrent', 'Storm', 'Eye', 'Lens'] as const;

/** What the author paints with. It outlasts the tab, which is made afresh after every change. */
export interface Palette {
  kind: (typeof KINDS)[number];
  alignment: number;
  charge: number;
  /** When a cloud rains. */
  tick: number;
  chirality: 1 | -1;
}

export function newPalette(): Palette {
  return { kind: 'Weave', alignment: 0, charge: 0.4, tick: 5, chirality: 1 };
}

function paintOf({ kind, alignment, charge, tick, chirality }: Palette): Paint {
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
  const { kind, alignment, charge, tick, chirality } = palette;
  bench.brush = (_, place) => bench.edit(painted(bench.draft, place, paintOf(palette)));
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
    choice(`Alignment ${each}`, each === alignment, { alignment: each }, clothSwatch(each, SWATCH_PIXELS)),
  );
  return [
    el('div', { class: 'choices' }, ...KINDS.map((each) => choice(each, each === kind, { kind: each }))),
    el('div', { class: 'choices cloths' }, ...(kind === 'Weave' ? cloths : [])),
    fieldRow(
      (kind === 'Weave' || kind === 'Storm') &&
        numberField('Charge', charge, [0, 1, 0.05], (value) => set({ charge: value })),
      kind === 'Storm' && choice('Clockwise', chirality > 0, { chirality: chirality > 0 ? -1 : 1 }),
      kind === 'Cloud' &&
        numberField('Rains at tick', tick, [1, CLOUDS.length, 1], (value) => set({ tick: value })),
    ),
    el('p', {}, 'Click or drag on the board to paint.'),
  ];
}
