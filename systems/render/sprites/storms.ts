import { clamp, mix, rise } from '../../../assets-gen/curves.ts';
import { MIDDLE, TALL } from '../../../assets-gen/tile.ts';
import { Phase } from '../../../components/stores.ts';
import { cells } from '../../../components/world.ts';
import { sharpness } from '../flash-guard.ts';
import { dyingOf, shownCharge } from '../light.ts';
import { pack } from '../ramps.ts';
import type { Glow, Renderer } from '../renderer.ts';
import type { Point } from '../spots.ts';
import { calmed, mixGlows, onLaps, type Sheet, sizeAt } from './brush.ts';

const WAKING: Glow = [pack(0, 26, 24), pack(40, 255, 160), pack(190, 60, 110)];
const DYING: Glow = [pack(34, 8, 4), pack(255, 140, 50), pack(60, 110, 130)];
const SLEEPING: Glow = [pack(0, 24, 30), pack(60, 235, 175), pack(90, 20, 60)];

/** In cells: how far a storm reaches asleep, spent and at its full, and the radius of its eye. */
const REACH = { asleep: 1.65, spent: 2.1, full: 3, eye: 0.42 };
const TWIST = 0.6;
const ARMS = 3;
const WINDING = 3.4;
/** In arms a second. An arm has four wisps, so no point brightens three times a second. */
const SPEED = { asleep: 0.12, awake: 0.7 };
/** More storms than this are a crowd, in which the rest are only their cells. */
const MOST_STORMS = 5;
/** The kernel has room for this many appearances of them. */
const MOST_WHIRLS = 15;

/** One appearance of a storm. */
interface Storm extends Point {
  readonly cell: number;
  readonly radius: number;
  readonly eye: number;
  /** These two are from 0 to 1. */
  readonly awake: number;
  readonly strength: number;
  /** +1 clockwise, and −1 the other way. */
  readonly turn: number;
}

export function stormsOn(sheet: Sheet): Storm[] {
  const { scene } = sheet;
  const lasting = mix(0.35, 1, sharpness(scene, false)) * rise(1.5, 0, scene.endingSeconds);
  const storms: Storm[] = [];
  if (lasting === 0) return storms;
  const stormy = cells(scene.world).filter((cell) => scene.phase[cell] === Phase.Vortex);
  // Waking storms share the room of one, so that a crowd of them does not hide the board.
  const power = stormy.reduce((sum, cell) => sum + shownCharge(scene, cell) * (1 - scene.frost[cell]), 0);
  const crowding = Math.sqrt(clamp(power, 1, MOST_STORMS));
  for (const cell of stormy.sort((a, b) => scene.frost[a] - scene.frost[b]).slice(0, MOST_STORMS)) {
    const awake = rise(1, 0, scene.frost[cell]);
    const reach = mix(REACH.asleep, mix(REACH.spent, REACH.full, shownCharge(scene, cell)) / crowding, awake);
    onLaps(sheet, cell, reach, (lap, column) => {
      const spot = lap(column + 0.5, MIDDLE / TALL);
      // Its echo in the throat keeps its true size, or it would pass for a second storm.
      const size = mix(sizeAt(spot), clamp(sizeAt(spot), ...sheet.sizes), sheet.nearness(spot));
      const strength = lasting * rise(0, 0.7, sheet.clarity(spot)) * (1 - scene.melt[cell]);
      const [radius, eye, turn] = [reach * size, REACH.eye / reach, scene.chirality[cell]];
      if (strength > 0) storms.push({ x: spot.x, y: spot.y, cell, radius, eye, awake, strength, turn });
    });
  }
  return storms;
}

/** Has the walls that are drawn next bend round these storms, on a screen of this `width`. */
export function bendAround({ whirls }: Renderer, storms: readonly Storm[], width = 0): void {
  let at = 0;
  for (const { x, y, radius, awake, strength, turn } of storms.slice(0, MOST_WHIRLS)) {
    if (awake > 0) whirls.set([x - width / 2, y, radius, TWIST * turn * awake * strength], 4 * at++);
  }
  // A radius of 0 ends the list.
  whirls[4 * at + 2] = 0;
}

/** Arms of light round each storm's cell, which is its eye. One that sleeps turns slowly, under its ice. */
export function drawStorms(sheet: Sheet): void {
  const { scene, screen } = sheet;
  for (const { x, y, cell, radius, eye, awake, strength, turn } of stormsOn(sheet)) {
    const glow = mixGlows(SLEEPING, mixGlows(WAKING, DYING, dyingOf(scene, cell)), awake);
    const turned = (scene.clock * (awake > 0.5 && !scene.look.calm ? SPEED.awake : SPEED.asleep)) % 1;
    const shown = strength * mix(0.85, 1, awake);
    screen.renderer.kernel.spiral(
      x,
      y,
      radius,
      eye,
      turn * ARMS,
      WINDING,
      turned,
      shown,
      ...calmed(scene, glow),
    );
  }
}
