import { placeOf } from '../../../../components/geometry.ts';
import { Phase } from '../../../../components/stores.ts';
import { GRACE_TICKS, joinUp, rehearse } from './finale.ts';
import { looseStorms } from './helm.ts';
import { type Chore, parked } from './mind.ts';

// The life of the joint: sown, parked, rehearsed and let go.

/** Thread for lifting the Lens and the last stitches. */
const RESERVE = 11;
/** Failed rehearsals after which a storm is let go, to grow another. */
const PATIENCE = 300;

/** A lone cell has nowhere to pass its rain, so three drops make it a storm. */
export const growStorm: Chore = (world, hands, { design, stair }) => {
  if (!stair || parked(world) !== undefined) return undefined;
  if (world.Cell.phase[stair.cradle] !== Phase.Weave) {
    hands(['weave', ...placeOf(world, stair.cradle), design.alignments[design.joint]]);
  }
  return 'growing a storm';
};

/** Sows the storm without waiting for it, and trusts the Lens to keep it until the stair is laid. */
export const sowEarly: Chore = (world, hands, mind) => {
  growStorm(world, hands, mind);
  return undefined;
};

/** Under the Lens a storm neither spends itself nor spins its band. */
export const parkStorm: Chore = (world, hands, { stair, failures }) => {
  if (!stair || parked(world) !== undefined || failures > PATIENCE) return undefined;
  const born = looseStorms(world).includes(stair.cradle);
  return born && hands(['lens', ...placeOf(world, stair.cradle)]) ? 'parking the storm' : undefined;
};

export const awaitMoment: Chore = (world, hands, mind) => {
  const { Tunnel, rules } = world;
  if (!mind.stair) return undefined;
  if (Tunnel.thread < RESERVE) return 'saving thread';
  if (rehearse(world, mind.spare, mind.design, mind.stair)) {
    mind.finishUntil = Tunnel.tick + GRACE_TICKS + rules.holdTicks;
    return finish(world, hands, mind);
  }
  if (++mind.failures > PATIENCE) hands(['lens']);
  return 'waiting for the moment';
};

export const finish: Chore = (world, hands, { finishUntil, design, stair }) => {
  if (world.Tunnel.tick > finishUntil || !stair) return undefined;
  joinUp(world, hands, design, stair);
  return 'holding the Octave';
};
