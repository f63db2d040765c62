import { shear } from '../../components/momentum.ts';
import { defineQuirk } from '../../components/quirk.ts';
import { CHARGING, chargeWeave } from '../charge-weave.ts';

/** Charge each tick for each unit of shear, which counts only up to a limit, so that shoving on and on gains no more. */
const YIELD = 0.1;
const MOST_SHEAR = 0.2;

export default defineQuirk({
  name: 'dynamo',
  law: 'Slip at its borders charges its weave, but its storms spin it twice as hard.',
  glyph: 'ϟ',
  bends: { vortexSpin: (usual) => usual * 2 },
  reads: [...CHARGING.reads, 'Band.spin'],
  writes: CHARGING.writes,
  system: {
    after: 'matter',
    run(world, { bands }) {
      for (const band of bands) chargeWeave(world, band, YIELD * Math.min(MOST_SHEAR, shear(world, band)));
    },
  },
});
