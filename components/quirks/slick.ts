import { defineQuirk } from '../quirk.ts';

export default defineQuirk({
  name: 'slick',
  law: 'No friction: its neighbours rub on each other across it.',
  glyph: '≈',
  bends: { grips: false },
});
