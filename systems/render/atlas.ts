import { TILE_SIZE, type Tile } from '../../assets-gen/tile.ts';

// Every tile is painted when first wanted, from another tile and one number, and kept until its slot is needed.
// What a slot holds depends only on how it was asked for, so any number of worlds can share the atlas.

/** More than the most that one frame can show. */
const SLOTS = 1024;
const DETAIL_BITS = 25;

export const atlas = new Uint8Array(SLOTS * TILE_SIZE);

/** The slot of an empty tile, from which the others descend. */
export const BLANK = 0;

const slots = Array.from({ length: SLOTS }, (_, slot) => ({
  tile: atlas.subarray(slot * TILE_SIZE, (slot + 1) * TILE_SIZE),
  children: new Map<number, number>(),
  parent: BLANK,
  key: -1,
  usedIn: -1,
  moment: 0,
}));
let frame = 0;
let hand = BLANK;
let recipes = 0;

/** Tiles asked for from here on stay where they are until the next call. */
export function turnAtlasPage(): void {
  frame++;
}

export function tileIn(slot: number): Tile {
  return slots[slot].tile;
}

type Painter = (tile: Tile, base: Tile, detail: number, moment: number) => void;

/** Gives the slot of a tile. One that moves takes a `moment`, and is painted again in place when that changes. */
export type Recipe = (base: number, detail?: number, moment?: number) => number;

export function recipe(painter: Painter): Recipe {
  const name = recipes++ << DETAIL_BITS;
  return (base, detail = 0, moment = 0) => {
    const known = slots[base].children.get(name | detail);
    const slot = known ?? claim(base, name | detail);
    const kept = slots[slot];
    kept.usedIn = frame;
    if (known === undefined || kept.moment !== moment) painter(kept.tile, tileIn(base), detail, moment);
    kept.moment = moment;
    return slot;
  };
}

function claim(parent: number, key: number): number {
  do hand = (hand % (SLOTS - 1)) + 1;
  while (slots[hand].usedIn === frame);
  const slot = slots[hand];
  const siblings = slots[slot.parent].children;
  if (siblings.get(slot.key) === hand) siblings.delete(slot.key);
  slot.children.clear();
  slot.parent = parent;
  slot.key = key;
  slots[parent].children.set(key, hand);
  return hand;
}
