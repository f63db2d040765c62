import { effectOf, type FallEffect, fallFrom } from '../../components/fall.ts';
import { cellAt } from '../../components/geometry.ts';
import { SIDE_LINK_FIELDS } from '../../components/links.ts';
import { defineQuirk } from '../../components/quirk.ts';
import { cellsOf } from '../../components/stretches.ts';
import { SPRING_FIELDS } from '../matter-springs.ts';
import { openSpring } from '../quirk-springs.ts';

const TICKS = 999;
/** It starts where it changes least, so that the first use of it is the player's. */
const MILDEST_FIRST: readonly FallEffect[] = ['lost', 'pays', 'closes', 'fills', 'bites'];

export default defineQuirk({
  name: 'fountain',
  law: `It has a spring of its own, which runs for ${TICKS} ticks.`,
  glyph: '♆',
  reads: [...SPRING_FIELDS, ...SIDE_LINK_FIELDS, 'Cell.charge', 'Band.shift', 'Watcher.cell', 'Tunnel.tick'],
  writes: SPRING_FIELDS,
  onDeal(world, { bands }) {
    for (const band of bands) {
      const falls = cellsOf(world, { first: cellAt(world, band, 0), length: world.shape.columns })
        .map((cell) => ({ cell, fall: fallFrom(world, cell) }))
        .filter(({ fall }) => fall.lands !== 'stopped');
      MILDEST_FIRST.some((effect) =>
        falls.some(({ cell, fall }) => effectOf(world, fall) === effect && openSpring(world, cell, TICKS)),
      );
    }
  },
});
