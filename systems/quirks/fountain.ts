import { fallFrom } from '../../components/fall.ts';
import { cellAt } from '../../components/geometry.ts';
import { defineQuirk } from '../../components/quirk.ts';
import { cellsOf } from '../../components/stretches.ts';
import { SPRING_FIELDS } from '../matter-springs.ts';
import { openSpring } from '../quirk-springs.ts';

const TICKS = 999;

export default defineQuirk({
  name: 'fountain',
  law: `It has a spring of its own, which runs for ${TICKS} ticks.`,
  glyph: '♆',
  reads: [
    ...SPRING_FIELDS,
    'Cell.phase',
    'Cell.frozen',
    'Band.shift',
    'Band.laws',
    'Watcher.cell',
    'Tunnel.tick',
  ],
  writes: SPRING_FIELDS,
  onDeal(world, { bands }) {
    for (const band of bands) {
      // It starts where it does nothing, so that the first use of it is the player's.
      const idle = cellsOf(world, { first: cellAt(world, band, 0), length: world.shape.columns }).filter(
        (cell) => ['nothing', 'gaze'].includes(fallFrom(world, cell).lands),
      );
      idle.some((cell) => openSpring(world, cell, TICKS));
    }
  },
});
