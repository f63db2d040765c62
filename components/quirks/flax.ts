import { defineQuirk } from '../quirk.ts';

export default defineQuirk({
  name: 'flax',
  law: 'Weaving here costs 3 a cell.',
  glyph: '⚘',
  bends: { weaveCost: 3, catchCost: 3 },
});
