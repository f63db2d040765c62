import { defineQuirk } from '../quirk.ts';

export default defineQuirk({
  name: 'inverted',
  law: 'Rain climbs outward, and settles even under shear.',
  glyph: '▲',
  bends: { rainClimbs: true, settleShear: (usual) => usual * 4 },
});
