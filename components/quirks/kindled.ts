import { defineQuirk } from '../quirk.ts';

export default defineQuirk({
  name: 'kindled',
  law: 'New cloth here is born ready to pay, but weaving here costs 1 more.',
  glyph: '✶',
  bends: {
    wovenCharge: (usual) => usual + 0.35,
    weaveCost: (usual) => usual + 1,
    catchCost: (usual) => usual + 1,
  },
});
