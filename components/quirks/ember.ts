import { defineQuirk } from '../quirk.ts';

export default defineQuirk({
  name: 'ember',
  law: '1 drop on 1 new cell here makes a full storm.',
  glyph: '☄',
  bends: { wovenCharge: 0.9, stormLength: 1 },
});
