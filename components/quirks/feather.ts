import { defineQuirk } from '../quirk.ts';

export default defineQuirk({
  name: 'feather',
  law: 'It turns 4 columns a tick.',
  glyph: '➶',
  bends: { weight: 0.1, grips: false },
});
