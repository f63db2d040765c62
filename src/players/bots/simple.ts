import { perBand, placeOf } from '../../../components/geometry.ts';
import { shear } from '../../../components/momentum.ts';
import { lawsAt } from '../../../components/phases.ts';
import type { World } from '../../../components/world.ts';
import type { Bot, PlayMove } from './bot.ts';
import { type Design, designFor } from './classic/design.ts';
import { brake, looseStorms } from './classic/helm.ts';
import { parked } from './classic/mind.ts';
import { growRing, openingPiece, ringPiece } from './farm.ts';
import { mend, type Piece, priceOfPiece, thawed } from './handwork.ts';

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
    move(world: World, hands: PlayMove): void {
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
    move(world: World, hands: PlayMove): void {
      if (world.Tunnel.tick % SHOVE_EVERY !== 0) return;
      for (let band = 0; band < world.shape.bands; band++) hands(['shove', band, band % 2 ? 1 : -1]);
    },
  };
}

/** After the roof. Spread out, so that each new ring halves the rain that stirs the bands below it. */
function parkingOrder({ shape }: World): number[] {
  const inside = perBand({ shape }, (band) => band).slice(0, -1);
  const middle = inside.length >> 1;
  const alike = (band: number): boolean => (band - middle) % 2 === 0;
  return [middle, ...inside.filter(alike), ...inside.filter((band) => !alike(band)).reverse()];
}

/** Nothing but a shove could ever stop a band with no grip, so a storm in one is frozen at birth. */
function parkSlickStorm(world: World, hands: PlayMove): void {
  const storm = looseStorms(world).find((cell) => !lawsAt(world, cell).grips);
  if (storm !== undefined && parked(world) === undefined) hands(['lens', ...placeOf(world, storm)]);
}

/** Weaves ring upon ring, wherever it is calm enough for one to last, and never shoves. */
export function parker(): Bot {
  let design: Design | undefined;
  return {
    aim: 'weaving rings',
    move(world: World, hands: PlayMove): void {
      design ??= designFor(world);
      const { rings, alignments } = design;
      parkSlickStorm(world, hands);
      for (const band of new Set([...rings, ...parkingOrder(world)])) {
        const ring = thawed(world, ringPiece(world, band, alignments[band]));
        const price = priceOfPiece(world, ring);
        if (rings.includes(band)) growRing(world, hands, ring, 1);
        else if (shear(world, band) >= world.Band.laws[band].stillShear) continue;
        // Any later ring is laid whole, since loose ends would overcharge.
        else if (price <= world.Tunnel.thread) mend(world, hands, ring);
        if (price > 0) return;
      }
    },
  };
}
