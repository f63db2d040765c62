import type { VNode } from 'preact';
import { type FieldInfo, fieldsIn, storeOf } from '../../../components/fields.ts';
import { bandOf, cellAt } from '../../../components/geometry.ts';
import type { Quirk, Show } from '../../../components/quirk.ts';
import { bands, cells, type World } from '../../../components/world.ts';
import { polygon, translateTo } from './paths.ts';
import type { MarksProps } from './view-props.ts';

const USUAL_COLOUR = '#ff9ad5';
/** A tint's opacity, from just above its `min` to its `max`. The weave must stay legible through it, so an outline finds it. */
const TINT = { faintest: 0.12, fullest: 0.55 };
/** A band's mark or number is repeated this many columns apart, so that one is in any view of the loom. */
const REPEAT_COLUMNS = 12;
/** Text is this share of its cell's width, held between two sizes in pixels. */
const TEXT = { share: 0.8, least: 11, most: 18 };

type Shown = readonly [cell: number, value: number];

/** The fields that quirks have asked to show, each as a tint, a mark or a number. */
export function QuirkMarks({ input, surface }: MarksProps): VNode[] {
  const world = input.session.shown;

  const tint = ([cell, value]: Shown, min = 0, max = 1): VNode => (
    <path
      fill="currentColor"
      stroke="currentColor"
      stroke-width="1.5"
      fill-opacity={TINT.faintest + (TINT.fullest - TINT.faintest) * Math.min(1, (value - min) / (max - min))}
      d={surface
        .placesOf(cell)
        .map((near) => polygon(surface.outlineOf(cell, near)))
        .join('')}
    />
  );

  const text = (cell: number, words: string): VNode[] =>
    surface.placesOf(cell).map((near) => {
      const spot = surface.spotOf(cell, near);
      const size = Math.max(TEXT.least, Math.min(TEXT.most, spot.width * TEXT.share));
      return (
        <text
          transform={translateTo(spot)}
          style={`fill: currentColor; font-size: ${size.toFixed(0)}px; font-weight: 600; stroke-width: 3px`}
        >
          {words}
        </text>
      );
    });

  function draw(show: Show, { per }: FieldInfo, { glyph }: Quirk, shown: Shown): VNode | VNode[] {
    const [cell, value] = shown;
    if (show.as === 'tint') return tint(shown, show.min, show.max);
    if (show.as === 'mark') return text(cell, show.glyph ?? glyph);
    // The glyph tells a band's number from a cell's.
    return text(cell, (per === 'Band' ? glyph : '') + Number(value.toFixed(Math.abs(value) < 10 ? 1 : 0)));
  }

  const showing = fieldsIn(world).flatMap((field) => {
    const show = field.quirk?.fields?.[field.key].show;
    return field.quirk && show ? { field, quirk: field.quirk, show } : [];
  });
  // Tints go under the text.
  return showing
    .toSorted((a, b) => Number(b.show.as === 'tint') - Number(a.show.as === 'tint'))
    .map(({ field, quirk, show }, index) => (
      <g class="quirk-field" data-field={field.name} style={{ color: show.colour ?? USUAL_COLOUR }}>
        {shownOf(world, field, quirk, show, index).map((shown) => draw(show, field, quirk, shown))}
      </g>
    ));
}

/** The cells that carry a field's marks. A band's text starts at column `first`, so that two fields do not overlap. */
function shownOf(world: World, field: FieldInfo, quirk: Quirk, show: Show, first: number): Shown[] {
  const values = storeOf(world, field)[field.key] as Float64Array;
  const shows = (entity: number, band: number): boolean =>
    values[entity] > (show.min ?? 0) &&
    (values[entity] !== field.initial || world.Band.quirks[band].includes(quirk));
  if (field.per === 'Cell')
    return cells(world)
      .filter((cell) => shows(cell, bandOf(world, cell)))
      .map((cell) => [cell, values[cell]]);
  const apart = show.as === 'tint' ? 1 : REPEAT_COLUMNS;
  return bands(world)
    .filter((band) => shows(band, band))
    .flatMap((band) =>
      Array.from(
        { length: Math.round(world.shape.columns / apart) },
        (_, step): Shown => [cellAt(world, band, 2 * first + step * apart), values[band]],
      ),
    );
}
