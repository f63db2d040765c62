import { defineQuirk } from '../quirk.ts';

export default defineQuirk({
  name: 'gilded',
  law: 'Arcs here pay double, but weaving here costs 1 more.',
  glyph: '✦',
  bends: { arcYield: (usual) => usual * 2, weaveCost: (usual) => usual + 1, catchCost: (usual) => usual + 1 },
});
