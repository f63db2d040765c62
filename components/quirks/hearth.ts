import { defineQuirk } from '../quirk.ts';

export default defineQuirk({
  name: 'hearth',
  law: 'Storms here hardly spin the band, but they burn out a third sooner.',
  glyph: '◉',
  bends: { vortexSpin: (usual) => usual / 8, vortexSpends: (usual) => usual * 1.5 },
});
