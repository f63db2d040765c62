import type { Setup } from '../../../engine/setup/setup.ts';
import { situationFrom } from '../../../modes/puzzle/situation.ts';

/** The still picture behind the start screen: a spiral stair in the rain, one join short of the Octave. */
export const BACKDROP: Setup = situationFrom({
  seed: 'octave',
  cells: [
    '...00000000000000.......|..............!........',
    '.|...........0000000000@33333333...........|....',
    '.|.......44........|.........33333333333333.....',
    '333333......!......|........|.............333333',
    '...33333333@5555555555......|.......22..........',
    '.......|...........55555555555555.......|.......',
    '.....|.|......111.......|.....55555555555555....',
  ],
  position: [0, 0.3, 0.1, -0.25, 0.1, 0.4, 0.15],
  charge: 0.48,
  watchers: [[5, 44]],
});
