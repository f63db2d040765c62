// A reaction to an event, which reads its amount and opens a spring. One fall can so feed two voices.
import { defineQuirk, inward, openSpring, SPRING_FIELDS } from 'octave-game';

const BRIM = 2;

export default defineQuirk({
  name: 'cistern',
  law: 'Weave here collects the rain that feeds it, and when full spills a spring into the next band.',
  glyph: '⊔',
  dials: { ticks: { kind: 'count', standard: 20, min: 1, max: 200, about: 'Ticks for which a spill runs' } },
  fields: { water: { per: 'cell', show: { as: 'tint', colour: '#4fc3ff', max: BRIM } } },
  reads: [...SPRING_FIELDS, 'Tunnel.tick', 'Band.shift'],
  writes: SPRING_FIELDS,
  onNews: {
    fed(world, cell, { fields: { water }, dials }, { charge }) {
      water[cell] += charge;
      if (water[cell] >= BRIM && openSpring(world, inward(world, cell), dials.ticks)) water[cell] = 0;
    },
  },
});
