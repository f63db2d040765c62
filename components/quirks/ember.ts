import { defineQuirk } from '../quirk.ts';

export default defineQuirk({
  name: 'ember',
  law: 'New weave here is full, so 1 drop makes a storm of it, and a storm here lasts twice as long.',
  glyph: '☄',
  bends: { wovenCharge: 0.9, vortexSpends: (usual) => usual / 2 },
});
