import { defineQuirk } from '../quirk.ts';

export default defineQuirk({
  name: 'slick',
  law: 'It feels no friction, and its neighbours drag each other.',
  glyph: '≈',
  bends: { grips: false },
});
