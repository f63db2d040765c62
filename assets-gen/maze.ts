import { chance } from './noise.ts';

const ROOMS = 4;
export const MAZE_SIZE = 2 * ROOMS + 1;

/** A square maze, 1 for wall. Each room opens up or left, so exactly one path joins any two. */
export function maze(seed: number): Uint8Array {
  const walls = new Uint8Array(MAZE_SIZE * MAZE_SIZE).fill(1);
  for (let y = 1; y < MAZE_SIZE; y += 2) {
    for (let x = 1; x < MAZE_SIZE; x += 2) {
      const room = y * MAZE_SIZE + x;
      walls[room] = 0;
      if (y > 1 && (x === 1 || chance(seed, x, y) < 0.5)) walls[room - MAZE_SIZE] = 0;
      else if (x > 1) walls[room - 1] = 0;
    }
  }
  return walls;
}
