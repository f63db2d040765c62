import { beside } from '../../components/geometry.ts';
import { SIDE_LINK_FIELDS } from '../../components/links.ts';
import { report } from '../../components/news.ts';
import { defineQuirk } from '../../components/quirk.ts';
import { Phase } from '../../components/stores.ts';
import { stretches } from '../../components/stretches.ts';
import { becomeWeave, STORMLESS_CHANGE } from '../phase-changes.ts';

/** A tunnel whose bands are turned is over far sooner, and there a run without end would catch every fall. */
const GROWTH = { shoved: { ticks: 16, mostCells: Infinity }, turned: { ticks: 4, mostCells: 12 } };
/** Anything shorter is left alone, so that a vortex can still be raised from a lone cell. */
const ROOT_CELLS = 3;

export default defineQuirk({
  name: 'ivy',
  law: 'Its longest arc grows a free cell every 16 ticks, but weaving here costs 1 more.',
  glyph: '♣',
  bends: { weaveCost: (usual) => usual + 1, catchCost: (usual) => usual + 1 },
  reads: [...SIDE_LINK_FIELDS, ...STORMLESS_CHANGE.reads, 'Cell.charge', 'Tunnel.tick'],
  writes: STORMLESS_CHANGE.writes,
  system: {
    after: 'matter',
    run(world, { bands }) {
      const { ticks, mostCells } = GROWTH[world.rules.turns ? 'turned' : 'shoved'];
      if (world.Tunnel.tick % ticks !== 0) return;
      const { phase, frozen, alignment } = world.Cell;
      for (const band of bands) {
        const [arc] = stretches(world, band, 0).sort((a, b) => b.length - a.length);
        if (!arc || arc.length < ROOT_CELLS || arc.length >= mostCells) continue;
        const tips = [beside(world, arc.first, arc.length), beside(world, arc.first, -1)];
        const tip = tips.find((cell) => phase[cell] === Phase.Haze && !frozen[cell]);
        if (tip === undefined) continue;
        becomeWeave(world, tip, world.Band.laws[band].wovenCharge, alignment[arc.first]);
        report(world, 'settled', tip);
      }
    },
  },
});
