import { defineQuirk } from '../quirk.ts';

export default defineQuirk({
  name: 'brittle',
  law: 'Weave erodes twice as fast, and arcs pay double.',
  glyph: '◇',
  bends: { erosion: (usual) => usual * 2, arcYield: (usual) => usual * 2 },
});
