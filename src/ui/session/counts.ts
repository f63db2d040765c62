import { bandOf } from '../../../components/geometry.ts';
import { type Stretch, stretches } from '../../../components/stretches.ts';
import { bands, type World } from '../../../components/world.ts';
import type { ScratchWorld } from '../../engine/snapshot/scratch.ts';
import {
  type Coming,
  cascadeOf,
  comingTo,
  type LidCount,
  lidsOf,
  type SnapCount,
  type SpringCount,
  snapsOf,
  springsOf,
  type VortexCount,
  vorticesOf,
} from '../../players/insight/countdowns.ts';
import { lacksOf, type Mending, mendingOf, sungCells } from '../../players/insight/lacks.ts';
import { unlessFaulty } from '../browser/messages.ts';

/** All that the board marks, where bands are turned. */
export interface Counts extends Coming {
  readonly world: World;
  readonly runs: readonly Stretch[];
  readonly springs: readonly SpringCount[];
  readonly snaps: readonly SnapCount[];
  readonly cascade: readonly SnapCount[];
  readonly lids: readonly LidCount[];
  readonly storms: readonly VortexCount[];
  /** By band: whether it has a voice on the best chain, one off it, or none. */
  readonly voices: readonly ('sings' | 'unjoined' | 'silent')[];
  readonly mendings: readonly Mending[];
}

export function countsOf(spare: ScratchWorld, world: World): Counts {
  const { silent, chain } = lacksOf(world);
  const sung = sungCells(world).filter((cell) => chain.includes(cell));
  return {
    world,
    runs: bands(world).flatMap((band) => stretches(world, band, 0)),
    springs: springsOf(world),
    snaps: snapsOf(world),
    cascade: unlessFaulty(() => cascadeOf(spare, world)) ?? [],
    lids: lidsOf(world),
    ...(unlessFaulty(() => comingTo(spare, world)) ?? { strikes: [], income: 0 }),
    storms: vorticesOf(world),
    voices: bands(world).map((band) =>
      silent.includes(band)
        ? 'silent'
        : sung.some((each) => bandOf(world, each) === band)
          ? 'sings'
          : 'unjoined',
    ),
    mendings: silent.map((band) => mendingOf(world, band)),
  };
}
