import type { Depth } from '../saves/merge.ts';
import { TUNNELS } from '../saves/progress.ts';

export function spellDepth({ cleared, ticks }: Depth): string {
  return cleared < TUNNELS ? `${cleared} of ${TUNNELS}` : `${ticks} ticks`;
}
