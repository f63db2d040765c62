import { defineQuirk } from '../../components/quirk.ts';
import { CHARGING, chargeWeave } from '../charge-weave.ts';

const FLOW = 0.0018;

export default defineQuirk({
  name: 'wellspring',
  law: 'Weave here charges itself, but its haze never rains.',
  glyph: '♨',
  bends: { hazeGathers: 0, compressionGathers: 0 },
  ...CHARGING,
  system: {
    after: 'matter',
    run(world, { bands }) {
      for (const band of bands) chargeWeave(world, band, FLOW);
    },
  },
});
