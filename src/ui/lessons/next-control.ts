import { bandOf, columnsFrom, NOWHERE, type Shaped, wrap } from '../../../components/geometry.ts';
import type { Gesture } from './lesson.ts';

/** The control to use next, on keys or a gamepad: one that walks the cursor to the gesture, and then its own. */
export function nextControl(world: Shaped, gesture: Gesture, cursor: number, pad: boolean): string {
  if (gesture === 'dive') return 'dive';
  if (cursor === NOWHERE) return 'clockwise';
  const { tool, cells, turn } = gesture;
  const below = wrap(bandOf(world, cells[0]) - bandOf(world, cursor), world.shape.bands);
  if (below > 0) return below < world.shape.bands / 2 ? 'inward' : 'outward';
  if (tool === 'shove') return turn === 1 ? 'shoveOn' : 'shoveBack';
  const ahead = columnsFrom(world, cursor, cells[0]);
  if (ahead !== 0) return ahead > 0 ? 'clockwise' : 'counterclockwise';
  if (tool === 'lens') return 'lens';
  return cells.length > 1 && !pad ? 'weaveOn' : 'use';
}
