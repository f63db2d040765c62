import { defineQuirk } from '../quirk.ts';

export default defineQuirk({
  name: 'hearth',
  law: 'Storms here last twice as long and hardly spin the band, but they are slow to start.',
  glyph: '⌂',
  bends: {
    vortexSpends: (usual) => usual / 2,
    vortexSpin: (usual) => usual / 8,
    overchargeTicks: (usual) => usual * 2,
  },
});
