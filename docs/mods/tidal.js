// A system, with dials of its own, and a number that shows on its band.
import { defineQuirk, queueTurn, TURN_FIELDS } from 'octave-game';

export default defineQuirk({
  name: 'tidal',
  version: '2',
  law: 'When its count runs out, a tide turns the band, first one way and then the other.',
  glyph: '☾',
  dials: {
    period: { kind: 'count', standard: 60, min: 2, max: 600, about: 'Ticks from one tide to the next' },
    reach: { kind: 'count', standard: 6, min: 1, max: 12, about: 'Columns that a tide turns the band' },
  },
  fields: {
    wait: { per: 'band', show: { as: 'number', colour: '#9fd0ff' } },
    way: { per: 'band', initial: 1 },
  },
  reads: ['Band.spin', ...TURN_FIELDS],
  writes: ['Band.spin', ...TURN_FIELDS],
  onDeal(_, { bands, fields, dials }) {
    for (const band of bands) fields.wait[band] = dials.period;
  },
  system: {
    before: 'spin',
    run(world, { bands, fields: { wait, way }, dials }) {
      for (const band of bands) {
        if (--wait[band] > 0) continue;
        // The third edition's bands are turned, and the earlier ones' spin.
        if (world.rules.turns) queueTurn(world, band, way[band] * dials.reach);
        else world.Band.spin[band] += (way[band] * dials.reach) / 30;
        wait[band] = dials.period;
        way[band] *= -1;
      }
    },
  },
});
