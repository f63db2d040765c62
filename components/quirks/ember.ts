import { defineQuirk } from '../quirk.ts';

export default defineQuirk({
  name: 'ember',
  law: '1 drop makes a full storm of a new cell that stands alone, but storms here add nothing to pay.',
  glyph: '☄',
  bends: { wovenCharge: 0.9, stormLength: 1, stormsPay: false },
});
