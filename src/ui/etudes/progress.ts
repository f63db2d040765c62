import { ETUDES } from '../../modes/etudes/etudes.ts';
import { bests } from '../saves/progress.ts';

export function solvedCount(): number {
  return ETUDES.filter(({ id }) => id in bests.value).length;
}
