import { FELT } from '../../assets-gen/cloth.ts';
import { Link } from '../../components/links.ts';
import * as tiles from './tiles.ts';

/** Enough shares from 0 to 1 to land on every step of a tile. */
const SHARES = Array.from({ length: 13 }, (_, step) => step / 12);
const SIDE_LINKS = [Link.None, Link.Conductive, Link.Strained];

function* passing(still: () => number): Generator<number> {
  yield tiles.frozen(still());
  for (const share of SHARES) yield tiles.melted(still(), share);
}

/** Paints the tiles that most games come to need, one at a step, so that idle frames can spare busy ones the work. */
export function* rehearsal(): Generator<number> {
  for (let alignment = 0; alignment < FELT; alignment++) {
    for (const swept of [0, 0.5, 1]) {
      for (const link of SIDE_LINKS) yield tiles.withSides(tiles.sweptTile(alignment, swept), link);
    }
  }
  for (const wet of SHARES) yield tiles.frozen(tiles.hazeTile(wet));
  yield* passing(() => tiles.hazeTile(0));
  for (const torrent of [0, 1]) yield tiles.frozen(tiles.stillRainTile(torrent));
  for (const chirality of [1, -1]) yield* passing(() => tiles.stillVortexTile(chirality));
  for (let alignment = 0; alignment <= FELT; alignment++) yield* passing(() => tiles.clothTile(alignment));
}
