import { defineQuirk } from '../quirk.ts';

export default defineQuirk({
  name: 'terse',
  law: 'A voice here needs half as many cells, but arcs here pay nothing.',
  glyph: '♪',
  bends: { voiceLength: (usual) => usual / 2, arcYield: 0 },
});
