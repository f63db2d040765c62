// A reaction to an event in one of the quirk's bands. `spent` is the death of a storm.
import { becomeRain, beside, defineQuirk, lawsAt, PHASE_CHANGE, Phase } from 'octave-game';

const DROPS = 3;

export default defineQuirk({
  name: 'volatile',
  law: 'A storm that dies here bursts into three drops.',
  glyph: '✺',
  reads: [...PHASE_CHANGE.reads, 'Cell.frozen'],
  writes: PHASE_CHANGE.writes,
  onNews: {
    spent(world, cell) {
      // The nearest open haze takes them: the storm's own cell, then each side in turn.
      let left = DROPS;
      for (let tries = 0; tries < world.shape.columns && left > 0; tries++) {
        const near = beside(world, cell, tries % 2 === 0 ? tries / 2 : -(tries + 1) / 2);
        if (world.Cell.phase[near] !== Phase.Haze || world.Cell.frozen[near]) continue;
        becomeRain(world, near, lawsAt(world, near).rainCharge, false);
        left--;
      }
    },
  },
});
