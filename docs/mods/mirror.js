// A reaction to a move, made in one of the quirk's bands.
import { becomeWeave, cellAt, defineQuirk, lawsAt, PHASE_CHANGE, Phase, report } from 'octave-game';

export default defineQuirk({
  name: 'mirror',
  law: 'Weaving a cell also weaves the one opposite, for nothing.',
  glyph: '◐',
  reads: [...PHASE_CHANGE.reads, 'Cell.frozen'],
  writes: PHASE_CHANGE.writes,
  onMove(world, move) {
    if (move[0] !== 'weave') return;
    const [, band, column, alignment] = move;
    const opposite = cellAt(world, band, column + world.shape.columns / 2);
    const phase = world.Cell.phase[opposite];
    if (phase === Phase.Weave || phase === Phase.Vortex || world.Cell.frozen[opposite]) return;
    becomeWeave(world, opposite, lawsAt(world, opposite).wovenCharge, alignment);
    // News is what the picture and the Chord answer to.
    report(world, 'woven', opposite);
  },
});
