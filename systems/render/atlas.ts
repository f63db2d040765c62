import { TILE_SIZE, type Tile } from '../../assets-gen/tile.ts';

const DETAIL_BITS = 25;

/** The slot of an empty tile, which is the base of all the others. */
export const BLANK = 0;

interface Slot {
  readonly tile: Tile;
  readonly children: Map<number, number>;
  parent: number;
  key: number;
  usedIn: number;
  moment: number;
}

type Painter = (tile: Tile, base: Tile, detail: number, moment: number) => void;

/** Gives the slot of a tile. One that moves takes a `moment`, and is painted again in place when that changes. */
type Recipe = (base: number, detail?: number, moment?: number) => number;

/**
 * Every tile is painted when first wanted, from another tile and one number, and kept until its slot is needed.
 * What a slot holds depends only on how it was asked for, so any number of worlds can share an atlas.
 * There must be more slots than one frame can show: two halves of a face for each cell, and a few hundred more.
 */
export class Atlas {
  readonly #slots: Slot[];
  #frame = 0;
  #hand = BLANK;
  #recipes = 0;

  constructor(memory: Uint8Array) {
    this.#slots = Array.from({ length: memory.length / TILE_SIZE }, (_, slot) => ({
      tile: memory.subarray(slot * TILE_SIZE, (slot + 1) * TILE_SIZE),
      children: new Map(),
      parent: BLANK,
      key: -1,
      usedIn: -1,
      moment: 0,
    }));
  }

  /** Starts a frame: tiles requested from now on are not evicted until the next call. */
  beginFrame(): void {
    this.#frame++;
  }

  tileIn(slot: number): Tile {
    return this.#slots[slot].tile;
  }

  recipe(painter: Painter): Recipe {
    const name = this.#recipes++ << DETAIL_BITS;
    return (base, detail = 0, moment = 0) => {
      const known = this.#slots[base].children.get(name | detail);
      const slot = known ?? this.#claim(base, name | detail);
      const kept = this.#slots[slot];
      kept.usedIn = this.#frame;
      if (known === undefined || kept.moment !== moment)
        painter(kept.tile, this.tileIn(base), detail, moment);
      kept.moment = moment;
      return slot;
    };
  }

  #claim(parent: number, key: number): number {
    const slots = this.#slots;
    do this.#hand = (this.#hand % (slots.length - 1)) + 1;
    while (slots[this.#hand].usedIn === this.#frame);
    const slot = slots[this.#hand];
    const siblings = slots[slot.parent].children;
    if (siblings.get(slot.key) === this.#hand) siblings.delete(slot.key);
    slot.children.clear();
    slot.parent = parent;
    slot.key = key;
    slots[parent].children.set(key, this.#hand);
    return this.#hand;
  }
}
