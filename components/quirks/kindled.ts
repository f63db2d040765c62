import { defineQuirk } from '../quirk.ts';

export default defineQuirk({
  name: 'kindled',
  law: 'New cloth here is born with twice the charge, but it erodes twice as fast.',
  glyph: '✶',
  bends: { wovenCharge: (usual) => usual * 2, erosion: (usual) => usual * 2 },
});
