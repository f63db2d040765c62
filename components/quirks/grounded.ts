import { defineQuirk } from '../quirk.ts';

export default defineQuirk({
  name: 'grounded',
  law: 'Weave here never wears or erodes, but it never becomes a storm.',
  glyph: '⊥',
  bends: { erosion: 0, overchargeTicks: 1000 },
});
