import { defineQuirk } from '../quirk.ts';

export default defineQuirk({
  name: 'crown',
  law: 'A run here wins every snap, and combing it costs 0.',
  glyph: '♛',
  bends: { snapLead: 64, combCost: 0 },
});
