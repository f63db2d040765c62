import { defineQuirk } from '../quirk.ts';

export default defineQuirk({
  name: 'gossamer',
  law: 'Weaving here costs 2 less, but new weave starts with no charge.',
  glyph: '※',
  bends: {
    weaveCost: (usual) => Math.max(0, usual - 2),
    catchCost: (usual) => Math.max(0, usual - 2),
    wovenCharge: 0,
  },
});
