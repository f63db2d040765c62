import { TAU } from '../../../assets-gen/curves.ts';
import { MIDDLE, TALL } from '../../../assets-gen/tile.ts';
import { lawsAt } from '../../../components/phases.ts';
import { vortices } from '../../../components/world.ts';
import { dyingOf } from '../light.ts';
import { blend, pack } from '../ramps.ts';
import { onLaps, type Pen, type Sheet, trace } from './brush.ts';

const LIVE = pack(190, 255, 220);
const DYING = pack(255, 120, 70);
const SPENT: Pen = { core: pack(70, 84, 96), halo: 0, gauge: 0.008, reach: 0.07, shadow: 0.7 };
/** The ring's radius, in cell widths and in cell heights. */
const ACROSS = 0.56;
const DOWN = 0.42;
const PIECES = 22;

/** A ring round each storm, which runs down like a clock as the storm spends itself. */
export function drawStormLives(sheet: Sheet): void {
  const { scene } = sheet;
  const { world } = scene;
  if (world.Tunnel.outcome !== 'playing') return;
  for (const vortex of vortices(world)) {
    const cell = world.Vortex.cell[vortex];
    if (!lawsAt(world, cell).legible) continue;
    const life = scene.charge[cell];
    const colour = blend(LIVE, DYING, (256 * dyingOf(scene, cell)) | 0);
    const pen = { core: colour, halo: colour, gauge: 0.04, reach: 0.13, shadow: 0.7 };
    onLaps(sheet, cell, 1, (lap, column) => {
      function arc(from: number, to: number, drawn: Pen): void {
        trace(sheet, drawn, Math.ceil(PIECES * (to - from)), scene.look.calm ? 0.52 : 1, (along) => {
          const angle = TAU * (from + along * (to - from));
          return lap(column + 0.5 + ACROSS * Math.sin(angle), MIDDLE / TALL - DOWN * Math.cos(angle));
        });
      }
      arc(life, 1, SPENT);
      arc(0, life, pen);
    });
  }
}
