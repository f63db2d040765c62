import { FELT } from '../../assets-gen/weave.ts';
import { Link } from '../../components/links.ts';
import type { Tiles } from './tiles.ts';

/** Enough values from 0 to 1 to hit every step of a tile. */
const SHARES = Array.from({ length: 13 }, (_, step) => step / 12);
const SIDE_LINKS = [Link.None, Link.Conductive, Link.Strained];

function* passing(tiles: Tiles, still: () => number): Generator<number> {
  yield tiles.frozen(still());
  for (const share of SHARES) yield tiles.melted(still(), share);
}

/** Paints the tiles that most games need, one for each step of the generator, so that idle frames can warm the cache. */
export function* warmTiles(tiles: Tiles): Generator<number> {
  for (let look = 0; look < FELT; look++) {
    for (const swept of [0, 0.5, 1]) {
      for (const link of SIDE_LINKS) yield tiles.withSides(tiles.swept(look, swept), link);
    }
  }
  for (const wet of SHARES) yield tiles.frozen(tiles.haze(wet));
  yield* passing(tiles, () => tiles.haze(0));
  for (const torrent of [0, 1]) yield tiles.frozen(tiles.stillRain(torrent));
  for (const chirality of [1, -1]) yield* passing(tiles, () => tiles.vortex(chirality, 1));
  for (let look = 0; look <= FELT; look++) yield* passing(tiles, () => tiles.weave(look));
}
