// A reaction to a move. Lining this band up now moves the one inside it, so the order of turns matters.
import { callOffTurns, defineQuirk, innerBand, queueTurn, TURN_FIELDS } from 'octave-game';

export default defineQuirk({
  name: 'geared',
  law: 'Turning this band then turns the one inside it as far the other way.',
  glyph: '⚙',
  reads: TURN_FIELDS,
  writes: TURN_FIELDS,
  onMove(world, move) {
    if (move[0] !== 'turn') return;
    const [, band, columns] = move;
    if (columns === 0) callOffTurns(world, innerBand(world, band));
    else queueTurn(world, innerBand(world, band), -columns);
  },
});
