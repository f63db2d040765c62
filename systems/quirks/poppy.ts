import { removeEntity } from 'bitecs';
import { bandOf } from '../../components/geometry.ts';
import { defineQuirk } from '../../components/quirk.ts';
import { Phase } from '../../components/stores.ts';
import { watchers } from '../../components/world.ts';
import { castGazes } from '../gazes.ts';

export default defineQuirk({
  name: 'poppy',
  law: 'An eye that guards a run here is gone from the start, and no shut eye here opens again.',
  glyph: '✿',
  bends: { lidTicks: 0 },
  reads: ['Watcher.cell', 'Lens.cell', 'Cell.phase', 'Band.shift'],
  writes: ['Watcher.cell', 'Watcher.still', 'Cell.frozen', 'Cell.glare'],
  onDeal(world, { bands }) {
    for (const watcher of watchers(world)) {
      const cell = world.Watcher.cell[watcher];
      if (bands.includes(bandOf(world, cell)) && world.Cell.phase[cell] === Phase.Weave)
        removeEntity(world, watcher);
    }
    castGazes(world);
  },
});
