import { defineQuirk } from '../quirk.ts';

export default defineQuirk({
  name: 'heavy',
  law: 'Three times the inertia.',
  glyph: '■',
  bends: { weight: (usual) => usual * 3 },
});
