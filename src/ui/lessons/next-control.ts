import { bandOf, columnsFrom, NOWHERE, type Shaped, wrap } from '../../../components/geometry.ts';
import type { Tool } from '../input/input.ts';
import type { Gesture } from './lesson.ts';

/** The control to use next, on keys or a gamepad: one that walks the cursor to the gesture, and then its own. */
export function nextControl(world: Shaped, gesture: Gesture, cursor: number, inHand: Tool): string {
  if (gesture === 'run') return 'skip';
  if (cursor === NOWHERE) return 'clockwise';
  const { tool, cells, columns } = gesture;
  const below = wrap(bandOf(world, cells[0]) - bandOf(world, cursor), world.shape.bands);
  if (below > 0) return below < world.shape.bands / 2 ? 'inward' : 'outward';
  if (columns) return columns > 0 ? 'shoveOn' : 'shoveBack';
  const ahead = columnsFrom(world, cursor, cells[0]);
  if (ahead !== 0) return ahead > 0 ? 'clockwise' : 'counterclockwise';
  return tool === 'lens' ? 'lens' : tool === inHand ? 'use' : 'tool';
}
