import { bandOf, columnsFrom, NOWHERE, perBand, placeOf } from '../../../../components/geometry.ts';
import { shear } from '../../../../components/momentum.ts';
import { lawsAt } from '../../../../components/phases.ts';
import { queuedTurns } from '../../../../components/turns.ts';
import { looseVortices, type World } from '../../../../components/world.ts';
import { springsOf } from '../../insight/countdowns.ts';
import type { Bot, PlayMove } from '../bot.ts';
import { brake } from '../brake.ts';
import { mend, type Piece, priceOfPiece, thawed } from '../pieces.ts';
import { lensCell } from '../planner/joint.ts';
import { planRings, type RingPlan } from './ring-plan.ts';
import { growRing, openingPiece, ringPiece } from './rings.ts';

// Each of these plays one idea and nothing else, so that a gate can show what the idea is worth.

export function idle(): Bot {
  return { aim: 'watching', move: () => {} };
}

const FARM_CELLS = 14;

/** Turns the arc under the first fall that can reach it, unless one already does. */
function followSprings(world: World, playMove: PlayMove, { cells }: Piece): void {
  const counts = springsOf(world);
  if (
    queuedTurns(world).length > 0 ||
    counts.some(({ startsIn, effect }) => startsIn === 0 && effect === 'pays')
  )
    return;
  const band = bandOf(world, cells[0]);
  const reach = counts
    .flatMap(({ fall }) => fall.cells.slice(0, fall.rain))
    .find((cell) => bandOf(world, cell) === band);
  if (reach !== undefined) playMove(['turn', band, columnsFrom(world, cells[0], reach)]);
  else if (world.Tunnel.omen !== NOWHERE) playMove(['turn', band, 1]);
}

/** Keeps one arc in repair. */
export function farmer(): Bot {
  let arc: Piece | undefined;
  return {
    aim: 'mending one arc',
    move(world: World, playMove: PlayMove): void {
      arc ??= openingPiece(world, FARM_CELLS);
      if (world.rules.turns) followSprings(world, playMove, arc);
      else brake(world, playMove);
      mend(world, playMove, arc, 1);
    },
  };
}

const SHOVE_EVERY = 4;

/** Drives every band against its neighbours, for ever. */
export function shover(): Bot {
  return {
    aim: 'shoving',
    move(world: World, playMove: PlayMove): void {
      const { turns } = world.rules;
      if (turns ? queuedTurns(world).length > 0 : world.Tunnel.tick % SHOVE_EVERY !== 0) return;
      for (let band = 0; band < world.shape.bands; band++) {
        const way = band % 2 ? 1 : -1;
        playMove(turns ? ['turn', band, (way * world.shape.columns) / 2] : ['shove', band, way]);
      }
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

/** Nothing but a shove could ever stop a band with no grip, so a vortex in one is frozen at birth. */
function parkSlickVortex(world: World, playMove: PlayMove): void {
  const vortex = looseVortices(world)
    .map((vortex) => world.Vortex.cell[vortex])
    .find((cell) => !lawsAt(world, cell).grips);
  if (vortex !== undefined && lensCell(world) === NOWHERE) playMove(['lens', ...placeOf(world, vortex)]);
}

/** Weaves ring upon ring, wherever it is calm enough for one to last, and never shoves or turns. */
export function parker(): Bot {
  let plan: RingPlan | undefined;
  return {
    aim: 'weaving rings',
    move(world: World, playMove: PlayMove): void {
      plan ??= planRings(world);
      const { rings, alignments } = plan;
      parkSlickVortex(world, playMove);
      for (const band of new Set([...rings, ...parkingOrder(world)])) {
        const ring = thawed(world, ringPiece(world, band, alignments[band]));
        const price = priceOfPiece(world, ring);
        if (rings.includes(band)) growRing(world, playMove, ring, 1);
        else if (shear(world, band) >= world.Band.laws[band].stillShear) continue;
        // Any later ring is laid whole, since loose ends would overcharge.
        else if (price <= world.Tunnel.thread) mend(world, playMove, ring);
        if (price > 0) return;
      }
    },
  };
}
