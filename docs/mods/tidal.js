// A system: code that runs once a tick, for the bands that carry the quirk.
import { defineQuirk, queueTurn, TURN_FIELDS } from 'octave-game';

const PERIOD = 60;
const NUDGE = 0.2;
const COLUMNS = 2;

export default defineQuirk({
  name: 'tidal',
  law: 'Every 60 ticks a tide nudges the band, first one way and then the other.',
  glyph: '☾',
  reads: ['Tunnel.tick', 'Band.spin', ...TURN_FIELDS],
  writes: ['Band.spin', ...TURN_FIELDS],
  system: {
    before: 'spin',
    run(world, { bands }) {
      // The count goes up when the tick ends.
      const tides = (world.Tunnel.tick + 1) / PERIOD;
      if (!Number.isInteger(tides)) return;
      const way = tides % 2 === 1 ? 1 : -1;
      for (const band of bands) {
        // The third edition's bands are turned, and the earlier ones' spin.
        if (world.rules.turns) queueTurn(world, band, way * COLUMNS);
        else world.Band.spin[band] += way * NUDGE;
      }
    },
  },
});
