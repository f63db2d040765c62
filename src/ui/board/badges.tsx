import type { ComponentChildren, VNode } from 'preact';
import { clamp, TAU } from '../../../assets-gen/curves.ts';
import type { Point, Surface } from '../input/surface.ts';
import { line } from './paths.ts';
import type { Room } from './room.ts';

/** A label for a cell. */
export interface Badge {
  readonly cell: number;
  /** Its classes. */
  readonly name: string;
  readonly text: string;
  /** What it says while its band is not the one in hand, if that is less. */
  readonly brief?: string;
  /** It stands beside its cell, so as not to hide it. */
  readonly beside?: boolean;
  /** What it says at the edge of the loom, while its cell is out of view. Without that it is left out. */
  readonly afar?: string;
  /** A shape of its own round the text, about 22 pixels across. */
  readonly shape?: ComponentChildren;
}

const HEIGHT = 17;
const SHAPE_PIXELS = 23;
/** A badge on its cell keeps only this share of its size clear, so that neighbours overlap a little rather than move. */
const CORE = 0.75;
const LETTER_PIXELS = 5.7;
/** A badge that has had to move further than this from its cell points at it. */
const LEASH_PIXELS = 14;
const AROUND = [0, 4, 2, 6, 1, 3, 5, 7].map((eighth) => (TAU * eighth) / 8);

export function widthOf(text: string): number {
  return 11 + LETTER_PIXELS * text.length;
}

/** A badge in each place where its cell is marked, as near to it as there is room. */
export function placeBadge(surface: Surface, room: Room, badge: Badge): VNode[] {
  return surface.placesOf(badge.cell).flatMap((near) => {
    const spot = surface.spotOf(badge.cell, near);
    const side = room.beyond(spot);
    const text = side ? badge.afar : badge.text;
    if (!text) return [];
    const shape = text === badge.text && badge.shape;
    const [width, height] = shape ? [SHAPE_PIXELS, SHAPE_PIXELS - 2] : [widthOf(text), HEIGHT];
    const clear = clamp(Math.min(spot.width, spot.height) / 2, 10, 22);
    const round = (): Point[] =>
      room.barest(
        [1, 2, 3].flatMap((ring) => around(spot, ring * clear, room.scale * width, room.scale * height)),
        width,
      );
    // In a full row of the loom it would hide a more pressing one, and the tunnel has it too.
    const place = side
      ? room.claim(alongEdge(room, spot, side, width), width + 12, 1)
      : (room.claim(badge.beside ? [] : [spot], CORE * width, CORE * height) ??
        room.claim(round(), width, height));
    if (!place) return [];
    const away = { x: (spot.x - place.x) / room.scale, y: (spot.y - place.y) / room.scale };
    return (
      <g class={`count ${badge.name}`} transform={room.transformAt(place)}>
        {side !== 0 && (
          <path class="afar" d={`M${side * (width / 2 + 1.5)}-4l${3.5 * side} 4l${-3.5 * side} 4`} />
        )}
        {!side && Math.hypot(away.x, away.y) > LEASH_PIXELS && <Leash to={away} />}
        {shape || <rect x={-width / 2} y={-HEIGHT / 2} width={width} height={HEIGHT} rx={HEIGHT / 2} />}
        <text>{text}</text>
      </g>
    );
  });
}

/** It stops short of the cell's middle, where another badge may be. */
function Leash({ to }: { to: Point }): VNode {
  const share = 1 - 9 / Math.hypot(to.x, to.y);
  return (
    <path
      class="leash"
      d={line([
        { x: 0, y: 0 },
        { x: share * to.x, y: share * to.y },
      ])}
    />
  );
}

function around({ x, y }: Point, clear: number, width: number, height: number): Point[] {
  return AROUND.map((angle) => ({
    x: x + (clear + width / 2 + 2) * Math.cos(angle),
    y: y + (clear + height / 2 + 2) * Math.sin(angle),
  }));
}

/** In the cell's own row, from the edge that it lies beyond. */
function alongEdge({ box }: Room, { y }: Point, side: number, width: number): Point[] {
  const edge = (side < 0 ? box.left : box.right) - (side * (width + 12)) / 2;
  return Array.from({ length: 32 }, (_, step) => ({ x: edge - 12 * side * step, y }));
}
