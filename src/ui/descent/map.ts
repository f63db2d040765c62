import { quirksOf } from '../../../components/band-quirks.ts';
import { cellAt } from '../../../components/geometry.ts';
import { Phase } from '../../../components/stores.ts';
import { bands, type World } from '../../../components/world.ts';
import { svg } from '../dom.ts';
import { wallColour } from '../stage/swatch.ts';

// A whole tunnel at a glance, in a box from −100 to 100: band 0 outermost, the seam at the throat.

const MOUTH = 98;
const THROAT = 17;
/** Each band is this much narrower than the last, so that the map recedes and still leaves room for a finger. */
const RECESSION = 0.95;
/** A band's beads start this far round from those of the band before, so that none overlap. */
const BEAD_TURN = 0.382;

function edgeOf({ shape }: World, band: number): number {
  return MOUTH - ((MOUTH - THROAT) * (1 - RECESSION ** band)) / (1 - RECESSION ** shape.bands);
}

function pointAt(radius: number, turns: number): [x: number, y: number] {
  const angle = 2 * Math.PI * turns;
  return [radius * Math.sin(angle), -radius * Math.cos(angle)];
}

function cellShape(world: World, band: number, column: number): SVGElement {
  const [outer, inner] = [edgeOf(world, band) - 0.4, edgeOf(world, band + 1) + 0.4];
  const [from, to] = [column / world.shape.columns, (column + 1) / world.shape.columns];
  const cell = cellAt(world, band, column);
  const cloth = world.Cell.phase[cell] === Phase.Weave;
  const light = 0.08 + 0.36 * world.Cell.wetness[cell] + 0.14 * ((band + column) % 2);
  return svg('polygon', {
    points: [pointAt(outer, from), pointAt(outer, to), pointAt(inner, to), pointAt(inner, from)].join(' '),
    class: cloth ? 'cloth' : 'haze',
    opacity: cloth ? 1 : Math.min(1, light),
  });
}

function bead(world: World, band: number, index: number, glyph: string, kind: string): SVGElement {
  const radius = (edgeOf(world, band) + edgeOf(world, band + 1)) / 2;
  const [x, y] = pointAt(radius, band * BEAD_TURN - (index * 14) / (2 * Math.PI * radius));
  return svg(
    'g',
    { class: `bead ${kind}`, transform: `translate(${x} ${y})` },
    svg('circle', { r: 6.4 }),
    svg('text', {}, glyph),
  );
}

export interface TunnelMap {
  readonly element: SVGSVGElement;
  /** Lights a band, and shows a glyph on it. */
  mark(band: number, glyph: string): void;
  /** The band nearest to a point in client pixels. */
  bandAt(x: number, y: number): number;
}

/** `kept` names the quirks that the player has laid, which are shown apart from the tunnel's own. */
export function tunnelMap(world: World, kept: readonly string[]): TunnelMap {
  const rings = bands(world).map((band) =>
    svg(
      'g',
      { class: 'ring', style: `--band: ${band}` },
      ...Array.from({ length: world.shape.columns }, (_, column) => cellShape(world, band, column)),
    ),
  );
  const beads = bands(world).flatMap((band) =>
    quirksOf(world, band).map(({ name, glyph }, index) =>
      bead(world, band, index, glyph, kept.includes(name) ? 'kept' : 'own'),
    ),
  );
  const [glow, laid] = [svg('g', { class: 'glow' }), svg('g')];
  const throat = svg('circle', { class: 'throat', r: THROAT - 5 });
  const element = svg(
    'svg',
    {
      viewBox: '-100 -100 200 200',
      style: `--wall: ${wallColour(world.shape.bands, true)}`,
      'aria-hidden': 'true',
    },
    ...rings,
    throat,
    glow,
    ...beads,
    laid,
  );
  return {
    element,
    mark(band: number, glyph: string): void {
      const [outer, inner] = [edgeOf(world, band), edgeOf(world, band + 1)];
      glow.replaceChildren(
        svg('circle', { class: 'wash', r: (outer + inner) / 2, 'stroke-width': outer - inner }),
        svg('circle', { r: outer }),
        svg('circle', { r: inner }),
      );
      laid.replaceChildren(bead(world, band, quirksOf(world, band).length, glyph, 'laid'));
    },
    bandAt(x: number, y: number): number {
      const { left, top, width, height } = element.getBoundingClientRect();
      const radius = (200 * Math.hypot(x - left - width / 2, y - top - height / 2)) / Math.min(width, height);
      return bands(world).findLast((band) => radius < edgeOf(world, band)) ?? 0;
    },
  };
}
