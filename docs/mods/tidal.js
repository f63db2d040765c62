// A system: code that runs once a tick, for the bands that carry the quirk.
import { defineQuirk } from 'octave-game';

const PERIOD = 60;
const NUDGE = 0.2;

export default defineQuirk({
  name: 'tidal',
  law: 'Every 60 ticks a tide nudges the band, first one way and then the other.',
  glyph: '☾',
  reads: ['Tunnel.tick', 'Band.spin'],
  writes: ['Band.spin'],
  system: {
    before: 'spin',
    run(world, { bands }) {
      // The count goes up when the tick ends.
      const tides = (world.Tunnel.tick + 1) / PERIOD;
      if (!Number.isInteger(tides)) return;
      for (const band of bands) world.Band.spin[band] += tides % 2 === 1 ? NUDGE : -NUDGE;
    },
  },
});
