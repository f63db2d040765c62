import { defineQuirk } from '../quirk.ts';

export default defineQuirk({
  name: 'retrograde',
  law: 'Charge flows only counterclockwise.',
  glyph: '◀',
  bends: { flowsClockwise: false },
});
