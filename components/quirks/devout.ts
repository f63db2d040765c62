import { defineQuirk } from '../quirk.ts';

export default defineQuirk({
  name: 'devout',
  law: 'Eyes open after half the stillness.',
  glyph: '◉',
  bends: { stillTicks: (usual) => Math.ceil(usual / 2) },
});
