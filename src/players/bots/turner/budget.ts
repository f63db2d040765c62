import { lawsAt } from '../../../../components/phases.ts';
import type { Laws } from '../../../../components/ruleset.ts';
import { snapsIn } from '../../../../components/snaps.ts';
import { cellsOf, stretches } from '../../../../components/stretches.ts';
import type { World } from '../../../../components/world.ts';
import { lifeOf } from '../../insight/countdowns.ts';
import type { Board } from './board.ts';
import { type Grain, priceOfCombing } from './grain.ts';
import { isParked, type Joint } from './joints.ts';
import { isFrozen, isVortex, isWeave, type Voice } from './voices.ts';

/** The thread that a helix still needs, and what rain on it would bring. */
export interface Budget {
  /** If snaps do their share, and if it is closed at once with the comb. */
  readonly price: number;
  readonly fullPrice: number;
  /** What of the price must stay in hand, to make the storm and to park it. */
  readonly reserve: number;
  /** What its voices hold as charge, and have yet to pay. */
  readonly stored: number;
  /** By cell: the thread that a tick of rain is worth, and the ticks of it that would make a storm of part of a voice. */
  readonly worth: Float32Array;
  readonly boils: Uint8Array;
}

/** A storm that will outlast the turning by this much should not need parking. */
const SPARE_TICKS = 12;

/** The thread that a unit of charge becomes in a voice. */
function yieldOf({ arcYield, arcDrain, arcLength }: Laws): number {
  return arcYield / (Math.max(0.01, arcDrain) * arcLength);
}

/** The thread a tick that one spring earns. */
export function incomeUnder({ rules }: World, laws: Laws): number {
  return (laws.rainCharge * yieldOf(laws)) / rules.dropTicks;
}

/** `turning` is the ticks of it that are left. */
export function budgetOf(
  board: Board,
  joint: Joint,
  voices: readonly Voice[],
  grain: Grain,
  turning: number,
): Budget {
  const { world, style } = board;
  const { Cell } = world;
  const { catchCost, lensCost } = lawsAt(world, joint.cell);
  const parked = isParked(world, joint);
  const keeps = parked || lifeOf(world, joint.cell) > turning + SPARE_TICKS || style.without.includes('lens');
  const reserve =
    (isVortex(world, joint.cell) || isWeave(world, joint.cell) ? 0 : catchCost) + (keeps ? 0 : lensCost);
  let [price, fullPrice, stored] = [style.greed + reserve + grain.price, style.greed, 0];
  const worth = new Float32Array(world.shape.cellEnd);
  const boils = new Uint8Array(world.shape.cellEnd);
  for (const voice of voices) {
    const { band, cells, guards } = voice;
    const laws = world.Band.laws[band];
    // No snap reaches what the Lens holds.
    const held = parked && guards.length === 0 ? cells.filter((cell) => Cell.frozen[cell]) : [];
    price += voice.price + priceOfCombing(board, held, grain.wanted[band]);
    fullPrice += voice.price + priceOfCombing(board, cells, grain.wanted[band]);
    const pays = (voice.price <= world.Tunnel.thread ? voice : voice.core).length >= laws.arcLength;
    const frozen = isFrozen(world, cells);
    let charge = 0;
    for (const cell of cells) {
      worth[cell] = incomeUnder(world, laws) * (pays && (!frozen || guards.length > 0) ? 1 : style.storing);
      if (isWeave(world, cell)) charge += Cell.charge[cell] - laws.arcCharge;
    }
    stored += Math.max(0, charge) * yieldOf(laws);
    for (const run of pays && !frozen ? [] : stretches(world, band, 0)) {
      const drops = (run.length * (laws.fullCharge - Cell.charge[run.first])) / laws.rainCharge;
      if (run.length < laws.arcLength)
        for (const cell of cellsOf(world, run)) boils[cell] = Math.max(1, drops * world.rules.dropTicks);
    }
  }
  // With all in place and no snap to come, only the comb can finish it.
  const settled =
    turning === 0 &&
    voices.every(({ holes, guards }) => holes.length + guards.length === 0) &&
    !snapsIn(world).some(({ loser }) => voices.some(({ cells }) => cells.includes(loser.first)));
  return {
    price: settled && grain.price === 0 ? fullPrice + reserve : price,
    fullPrice,
    reserve,
    stored,
    worth,
    boils,
  };
}
