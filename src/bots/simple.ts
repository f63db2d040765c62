import { BANDS, SEAM_BAND } from '../../components/geometry.ts';
import type { World } from '../../components/world.ts';
import type { Bot, Hands } from './bot.ts';
import { designFor } from './design.ts';
import { openingPiece, ringPiece } from './farm.ts';
import { mend, type Piece, priceOfPiece, thawed } from './handwork.ts';
import { brake } from './helm.ts';

// Each of these plays one idea and nothing else, so that a gate can show what the idea is worth.

export function idle(): Bot {
  return { aim: 'watching', move: () => {} };
}

const FARM_CELLS = 14;

/** Keeps one arc in repair. */
export function farmer(): Bot {
  let arc: Piece | undefined;
  return {
    aim: 'mending one arc',
    move(world: World, hands: Hands): void {
      arc ??= openingPiece(world, FARM_CELLS);
      brake(world, hands);
      mend(world, hands, arc, 1);
    },
  };
}

const SHOVE_EVERY = 4;

/** Drives every band against its neighbours, for ever. */
export function shover(): Bot {
  return {
    aim: 'shoving',
    move({ Tunnel }: World, hands: Hands): void {
      if (Tunnel.tick % SHOVE_EVERY !== 0) return;
      for (let band = 0; band < BANDS; band++) hands(['shove', band, band % 2 ? 1 : -1]);
    },
  };
}

/** Weaves ring upon ring, outward from the seam, and never shoves. */
export function parker(): Bot {
  let alignments: readonly number[] | undefined;
  return {
    aim: 'weaving rings',
    move(world: World, hands: Hands): void {
      alignments ??= designFor(world).alignments;
      for (let band = SEAM_BAND; band >= 0; band--) {
        const open = thawed(world, ringPiece(world, band, alignments[band]));
        const price = priceOfPiece(world, open);
        if (price === 0) continue;
        // The first ring grows as it earns. The rest are laid whole, since loose ends overcharge.
        if (band === SEAM_BAND || price <= world.Tunnel.thread) mend(world, hands, open);
        return;
      }
    },
  };
}
