import type { World } from '../../components/world.ts';
import type { Scene } from './scene.ts';

/**
 * A scene as plain data, which can be posted to another thread and drawn there. Its world has only the stores that
 * drawing reads, and no entities to query: all that a frame needs of those is already in the scene.
 */
export function packetOf(scene: Scene): Scene {
  const { shape, rules, standing, Cell, Band, Lens, Tunnel } = scene.world;
  const { phase, frozen, alignment, charge, sideGlitch, inwardGlitch } = Cell;
  const { position, spin, offset, shift, rings, laws, borderLaws } = Band;
  const world = {
    shape,
    rules,
    standing,
    Cell: { phase, frozen, alignment, charge, sideGlitch, inwardGlitch },
    Band: { position, spin, offset, shift, rings, laws, borderLaws },
    Lens,
    Tunnel,
  } as World;
  return { ...scene, world, above: scene.above && packetOf(scene.above) };
}
