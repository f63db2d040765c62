import { defineQuirk } from '../quirk.ts';

export default defineQuirk({
  name: 'kindled',
  law: 'New weave here is born with twice the charge, but paying drains it a tenth faster.',
  glyph: '✶',
  bends: { wovenCharge: (usual) => usual * 2, arcDrain: (usual) => usual * 1.1 },
});
