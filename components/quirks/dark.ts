import { defineQuirk } from '../quirk.ts';

export default defineQuirk({
  name: 'dark',
  law: 'Only the Lens shows alignment and charge.',
  glyph: '●',
  bends: { legible: false },
});
