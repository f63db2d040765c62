import { defineQuirk } from '../quirk.ts';

export default defineQuirk({
  name: 'hushed',
  law: 'A voice here needs no charge, but it needs two more cells.',
  glyph: '○',
  bends: { voiceCharge: 0, voiceLength: (usual) => usual + 2 },
});
