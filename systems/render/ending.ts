import { rise } from '../../assets-gen/curves.ts';
import { chance } from '../../assets-gen/noise.ts';
import { bandOf } from '../../components/geometry.ts';
import type { Scene } from './scene.ts';

/** The crystal runs along the helix for this long, and then spreads through the rest, band by band. */
const CASCADE_SECONDS = 2;
const SPREADING_SECONDS = 2;
const SETTING_SECONDS = 0.5;
/** The fall nears this many bands a second and never reaches it. Any faster, and the helix itself could flash. */
const TERMINAL_SPEED = 2.2;
/** The fall is at half that speed after this long. */
const GATHERING_SECONDS = 7;
/** In a Descent, the next tunnel takes this long to open out of the last. */
export const FALL_SECONDS = 2.5;
const CRUMBLE_SECONDS = 4;
/** A dissolving tunnel lets the camera drift back out by this much. */
const RETREAT_BANDS = 1;
/** By now an ending that does not go on for ever has come to rest. */
const REST_SECONDS = 7;

/** Whether an ending is still changing the picture. */
export function isEnding({ world, look, endingSeconds }: Scene): boolean {
  const { outcome } = world.Tunnel;
  return outcome !== 'playing' && (endingSeconds < REST_SECONDS || (outcome === 'octave' && !look.calm));
}

/** How many bands the camera has fallen, `seconds` into the ending. */
export function plungeAt({ world, look }: Scene, seconds: number): number {
  if (look.calm) return 0;
  if (world.Tunnel.outcome === 'dissolved') return -RETREAT_BANDS * rise(0, REST_SECONDS, seconds);
  const gathered = seconds / GATHERING_SECONDS;
  return TERMINAL_SPEED * GATHERING_SECONDS * (gathered - Math.atan(gathered));
}

/** How far a cell has set into crystal, 0 to 1. */
export function crystalAt(scene: Scene, cell: number): number {
  if (scene.world.Tunnel.outcome !== 'octave') return 0;
  const starts = scene.helix[cell]
    ? (CASCADE_SECONDS * scene.helix[cell]) / scene.helixLength
    : CASCADE_SECONDS +
      (SPREADING_SECONDS * (bandOf(scene.world, cell) + chance(0, cell))) / scene.world.shape.bands;
  return rise(starts, starts + SETTING_SECONDS, scene.endingSeconds);
}

/** Whether the crystal has reached the last band. */
export function isCrystal({ world, endingSeconds }: Scene): boolean {
  return world.Tunnel.outcome === 'octave' && endingSeconds > CASCADE_SECONDS + SPREADING_SECONDS;
}

/** How far a cell has crumbled to ash, 0 to 1. */
export function ashAt(scene: Scene, cell: number): number {
  if (scene.world.Tunnel.outcome !== 'dissolved') return 0;
  const starts = CRUMBLE_SECONDS * chance(1, cell);
  return rise(starts, starts + 3 * SETTING_SECONDS, scene.endingSeconds);
}
