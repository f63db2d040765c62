// A whole tunnel at a glance, laid flat as the loom is: band 0 at the top.

import type { VNode } from 'preact';
import { type Laid, quirksOf } from '../../../../components/band-quirks.ts';
import { beside, cellAt, perBand } from '../../../../components/geometry.ts';
import { lawsAt } from '../../../../components/phases.ts';
import { Phase } from '../../../../components/stores.ts';
import { cellsOf, type Stretch, stretchAt } from '../../../../components/stretches.ts';
import { bands, eyesOf, springs, type World } from '../../../../components/world.ts';
import './map.css';

/** The column at the left edge: the one where the edge cuts fewest runs. */
function edgeOf(world: World): number {
  const isFilled = (cell: number): boolean => world.Cell.phase[cell] >= Phase.Weave;
  const cuts = Array.from({ length: world.shape.columns }, (_, column) =>
    bands(world)
      .map((band) => cellAt(world, band, column))
      .filter((cell) => isFilled(cell) && isFilled(beside(world, cell, -1))),
  ).map(({ length }) => length);
  return cuts.indexOf(Math.min(...cuts));
}

interface MapProps {
  world: World;
  /** The quirks that the player has laid, which are shown apart from the tunnel's own. */
  kept: readonly string[];
  /** The tunnel without the pick, so that an eye which it takes away can be shown. */
  unpicked: World;
  /** The pick that is being weighed. Its band is lit. */
  laid?: Laid;
  onPoint(band: number): void;
}

export function TunnelMap({ world, unpicked, kept, laid, onPoint }: MapProps): VNode {
  const { Cell, Spring, Tunnel, shape } = world;
  const edge = edgeOf(unpicked);
  const eyes = eyesOf(world);
  const gone = eyesOf(unpicked).filter((cell) => !eyes.includes(cell));

  function markOn(cell: number, run?: Stretch): VNode | false {
    if (eyes.includes(cell)) return <i class="eye">•</i>;
    if (Cell.phase[cell] === Phase.Vortex) return <i class="storm">z</i>;
    const spring = springs(world).find((each) => Spring.cell[each] === cell);
    if (spring !== undefined)
      return <i class={Spring.from[spring] > Tunnel.tick ? 'spring later' : 'spring'} />;
    if (!run || cell !== beside(world, run.first, run.length >> 1)) return false;
    return <i class={run.length % 2 ? '' : 'even'}>{run.length}</i>;
  }

  function matterOf(cell: number, run?: Stretch): string {
    if (run) return run.length >= lawsAt(world, cell).voiceLength ? 'voice' : 'short';
    if (!Cell.frozen[cell]) return '';
    return Cell.phase[cell] === Phase.Haze ? 'ice' : 'iced';
  }

  function square(cell: number): VNode {
    const run = stretchAt(world, cell);
    return (
      <span class={matterOf(cell, run)}>
        {markOn(cell, run)}
        {gone.includes(cell) && <i class="gone">×</i>}
      </span>
    );
  }

  const row = (band: number): VNode => (
    <div class={band === laid?.[0] ? 'strip lit' : 'strip'} onPointerDown={() => onPoint(band)}>
      <span class="name">
        {band}
        {quirksOf(world, band).map(({ name, glyph }) => (
          <span class={name === laid?.[1] ? 'laid' : kept.includes(name) ? 'kept' : ''} title={name}>
            {glyph}
          </span>
        ))}
      </span>
      <div>{cellsOf(world, { first: cellAt(world, band, edge), length: shape.columns }).map(square)}</div>
    </div>
  );

  return (
    <div class="map" aria-hidden="true">
      {perBand(world, row)}
    </div>
  );
}
