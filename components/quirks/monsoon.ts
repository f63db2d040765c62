import { defineQuirk } from '../quirk.ts';

export default defineQuirk({
  name: 'monsoon',
  law: 'Haze here rains twice as fast, but a voice here needs two more cells.',
  glyph: '☂',
  bends: { hazeGathers: (usual) => usual * 2, voiceLength: (usual) => usual + 2 },
});
