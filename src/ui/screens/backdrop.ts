import type { Setup } from '../../setup/setup.ts';
import { situationFrom } from '../../setup/situation.ts';

/** The still picture behind the start screen: a spiral stair in the rain, one join short of the Octave. */
export const BACKDROP: Setup = situationFrom({
  seed: 'octave',
  cells: [
    '4444444444444...........|..............!.....444',
    '.........55555555555555.|.......................',
    '..|.................66666666666666......|.......',
    '..|.........!..................77777@77777777...',
    '0000000000.............|...|............00000000',
    '......11111111111111...|...||......|............',
    '....|...........222222222@2222222222222222......',
  ],
  offsets: [1, 1, 1, 1, 1, 1, 5],
  charge: 0.7,
  watchers: [[5, 44]],
});
