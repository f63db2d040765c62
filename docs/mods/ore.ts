// TypeScript, set up when the world is dealt. Weave is dear, so the ore decides where a voice is worth building.
import { cellAt, defineQuirk, drawBelow, lawsAt, type Own, Phase, type World } from 'octave-game';

const VEIN = 5;

function mine(world: World, cell: number, { fields }: Pick<Own<'ore'>, 'fields'>): void {
  if (!fields.ore[cell]) return;
  fields.ore[cell] = 0;
  world.Tunnel.thread += lawsAt(world, cell).weaveCost;
}

export default defineQuirk({
  name: 'ore',
  law: 'Weaving a cell that is marked with ore gives its thread back.',
  glyph: '◆',
  fields: { ore: { per: 'cell', show: { as: 'mark', colour: '#ffd166' } } },
  reads: ['Tunnel.thread', 'Band.laws'],
  writes: ['Tunnel.thread'],
  onDeal(world, { bands, fields }) {
    for (const band of bands) {
      const first = drawBelow(world.Tunnel, world.shape.columns);
      for (let step = 0, laid = 0; step < world.shape.columns && laid < VEIN; step++) {
        const cell = cellAt(world, band, first + step);
        if (world.Cell.phase[cell] !== Phase.Haze) continue;
        fields.ore[cell] = 1;
        laid++;
      }
    }
  },
  onNews: { woven: mine, caught: mine },
});
