// Fields of the quirk's own. They are saved, hashed, copied and audited with the rest of the world.
import { becomeWeave, cellAt, defineQuirk, lawsAt, PHASE_CHANGE, Phase, report } from 'octave-game';

const NEVER_WOVEN = -1;
const REGROWTH_TICKS = 20;

export default defineQuirk({
  name: 'memory',
  law: 'A cell remembers its last alignment, and regrows it after 20 ticks as haze.',
  glyph: '∞',
  fields: {
    last: { per: 'cell', initial: NEVER_WOVEN },
    bare: { per: 'cell', show: { as: 'tint', max: REGROWTH_TICKS } },
  },
  reads: [...PHASE_CHANGE.reads, 'Cell.alignment', 'Cell.frozen'],
  writes: PHASE_CHANGE.writes,
  system: {
    // Before anything in the tick can unravel a cell, so that even one just woven is remembered.
    before: 'matter',
    run(world, { bands, fields: { last, bare } }) {
      const { phase, alignment, frozen } = world.Cell;
      for (const band of bands) {
        for (let column = 0; column < world.shape.columns; column++) {
          const cell = cellAt(world, band, column);
          if (phase[cell] === Phase.Weave) {
            last[cell] = alignment[cell];
            bare[cell] = 0;
          }
          if (phase[cell] !== Phase.Haze || frozen[cell] || last[cell] === NEVER_WOVEN) continue;
          if (++bare[cell] < REGROWTH_TICKS) continue;
          bare[cell] = 0;
          becomeWeave(world, cell, lawsAt(world, cell).wovenCharge, last[cell]);
          report(world, 'settled', cell);
        }
      }
    },
  },
});
