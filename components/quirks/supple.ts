import { defineQuirk } from '../quirk.ts';

export default defineQuirk({
  name: 'supple',
  law: 'Its borders conduct through three times the slip, but they come to rest half as fast.',
  glyph: '∿',
  bends: {
    strainSlip: (usual) => usual * 3,
    moireSlip: (usual) => usual * 2,
    friction: (usual) => usual / 2,
  },
});
