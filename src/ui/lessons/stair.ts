import type { Setup } from '../../setup/setup.ts';
import { staged } from './staging.ts';

/** A spiral stair through all seven bands. Until it is `finished`, its storm is under the Lens and one voice is short. */
export function stair(finished: boolean): Setup {
  return staged(
    {
      0: '.....................................44444444444',
      1: '55555.......................................5555',
      2: `..77777777777${finished ? '' : '.....|||'}`,
      3: `............@55555${finished ? '555' : ''}`,
      4: '.......77777777777777',
      5: '..................000000000000',
      6: '...........................22222222222',
    },
    {
      charge: 0.48,
      thread: 30,
      lens: finished ? null : [3, 0],
      offsets: [1, 2, 1, 2, 1, 2, 2],
      // The storm takes this spin away again, so that its band ends about where it began.
      spin: [0, 0, 0, 0.09, 0, 0, 0],
    },
  );
}
