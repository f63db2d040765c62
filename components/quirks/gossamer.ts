import { defineQuirk } from '../quirk.ts';

export default defineQuirk({
  name: 'gossamer',
  law: 'Weaving here costs 1 less, but the cloth erodes twice as fast.',
  glyph: '≈',
  bends: { weaveCost: (usual) => usual - 1, catchCost: (usual) => usual - 1, erosion: (usual) => usual * 2 },
});
