import { clamp, fraction, mix, rise, TAU } from '../../assets-gen/curves.ts';
import { Rail } from '../../assets-gen/rails.ts';
import { DUSK, FROST, GILT, type Lamp, PALL, type Tint } from '../../assets-gen/themes.ts';
import { bandOf, wrap } from '../../components/geometry.ts';
import { bands } from '../../components/world.ts';
import { railOf } from './borders.ts';
import { sharpness } from './flash-guard.ts';
import { isSwept, sweepLight, sweepTurn } from './light.ts';
import type { Renderer } from './renderer.ts';
import { FULL_TURN } from './rows.ts';
import type { Scene } from './scene.ts';

// The light in the tunnel. It falls on the walls and hardly on the weave, so charge reads true wherever it lies.
// This works out what changes only with depth, for every eighth row, and kernel/air.ts does the rest.

export const ROWS_PER_AIR_ROW = 8;
const NUMBERS_PER_ROW = 16;
const ROUND = 1024;
/** The kernel's shares are whole numbers, and this stands for 1. */
const ONE = 256;
/** The radius of the light at the far end, and where its fog begins. */
const LIGHT_RADIUS = 0.075;
const FOG_RADIUS = 0.42;
const GRINDING_LIGHT: Tint = [170, 44, 28];
const MOMENT_LIGHT: Tint = [235, 160, 50];

/** One thin circle or line of the picture. */
export interface Slice {
  /** As in the tunnel. The loom is lit as if it all lay at one radius. */
  radius: number;
  /** The radius at which a ring of light from the throat reaches it. On the loom that differs by row, or all would flash at once. */
  ringed: number;
  /** In bands, within one lap. */
  depth: number;
  /** Where the Sweep and the weather start from, in turns clockwise of the row's middle. */
  turns: number;
  /** How far it is lost in the rim of a tunnel that is opening, 0 to 1. */
  rim: number;
}

/** What one frame's rows share. */
export interface Air {
  readonly renderer: Renderer;
  readonly scene: Scene;
  readonly lamp: Lamp;
  /** How strong the far light is, about 1. */
  readonly power: number;
  readonly sharp: number;
  /** By band: whether its inward border grinds. */
  readonly grinds: readonly boolean[];
}

function mixLamps(from: Lamp, to: Lamp, share: number): Lamp {
  if (share === 0) return from;
  const tint = (part: keyof Lamp): Tint => from[part].map((channel, at) => mix(channel, to[part][at], share));
  return { near: tint('near'), far: tint('far'), light: tint('light') };
}

/** The colour of the far light, from the world's signals. */
function lampOf(scene: Scene): Lamp {
  const { signals, world, theme, endingSeconds } = scene;
  let lamp = mixLamps(theme, FROST, rise(0.2, 0.65, signals.cold));
  lamp = mixLamps(lamp, DUSK, rise(0, 0.75, signals.dusk));
  lamp = mixLamps(lamp, GILT, world.Tunnel.outcome === 'octave' ? rise(0, 3, endingSeconds) : 0);
  return mixLamps(lamp, PALL, rise(0, 0.9, signals.peril));
}

/** `sheen` (0–1) is how much more the floor catches the light than the roof does. */
export function openAir(renderer: Renderer, scene: Scene, sheen: number): Air {
  const { world, signals, clock } = scene;
  for (let at = 0; at < ROUND; at++) {
    renderer.beam[at] = BEAM[at];
    renderer.sheen[at] = ONE * (1 + sheen * SHEEN[at]);
  }
  // A failing light gutters, about once in two seconds.
  const dusk = signals.dusk * (0.5 + 0.12 * Math.sin(3 * clock) * Math.sin(1.1 * clock));
  const won = world.Tunnel.outcome === 'octave' ? rise(0, 5, scene.endingSeconds) : 0;
  return {
    renderer,
    scene,
    lamp: lampOf(scene),
    power: (1 + 0.25 * signals.order + 0.25 * won) * (1 - 0.55 * signals.peril) * (1 - dusk * (1 - won)),
    sharp: sharpness(scene),
    grinds: bands(world).map(
      (band) => railOf(world, band) === Rail.Grinding && world.Tunnel.outcome === 'playing',
    ),
  };
}

const BEAM = Int32Array.from({ length: ROUND }, (_, at) => ONE * sweepLight(-at / ROUND));

/** A wet floor, a little askew, and a fainter streak along the roof. Angles run clockwise from the top. */
const SHEEN = Float32Array.from({ length: ROUND }, (_, at) => {
  const streak = (turn: number, narrow: number): number =>
    (0.5 + 0.5 * Math.cos(TAU * (at / ROUND - turn))) ** narrow;
  return 0.75 * streak(0.57, 9) + 0.45 * streak(0.1, 14) + 0.2 * streak(0.5, 1) - 0.38;
});

/**
 * Extra light from recent events. Each tick of the hold sends a ring of it up the tunnel, and a new voice or a paying
 * ring sends one each way from its band.
 */
function eventLightAt({ scene }: Air, { ringed, depth }: Slice): number {
  const { world, moments } = scene;
  const { bands } = world.shape;
  let cheer = 0;
  for (const { kind, first, gone } of moments) {
    if (kind === 'hold')
      cheer += rise(0.26, 0, Math.abs(Math.log(ringed) + 2 - 3 * gone)) * rise(1, 0.5, gone);
    if (kind !== 'voice' && kind !== 'ring') continue;
    const apart = Math.abs(wrap(depth - bandOf(world, first) - 0.5 + bands / 2, bands) - bands / 2);
    const front = rise(1.1, 0, Math.abs(apart - 0.45 * bands * gone ** 0.7));
    cheer += (kind === 'voice' ? 1.2 : 0.6) * front * rise(0, 0.08, gone) * (1 - gone);
  }
  return Math.min(1, cheer);
}

export function layAir(air: Air, row: number, slice: Slice): void {
  const { radius, depth, turns, rim } = slice;
  const { renderer, scene, lamp, power, sharp } = air;
  const { airRows } = renderer;
  const { bands, columns, seamShift } = scene.world.shape;
  const at = row * NUMBERS_PER_ROW;
  const band = Math.floor(depth);
  const calm = scene.look.calm ? 0.6 : 1;

  const farness = rise(1.15, 0.16, radius) ** 1.6;
  const shade = rise(0.98, 2.3, radius) ** 0.55;
  const fog = Math.max(rim, rise(FOG_RADIUS, 0.02, radius) ** 1.5);
  const out = radius / (LIGHT_RADIUS * power);
  const halo = Math.max(rim, (calm * 1.1) / (1 + 0.2 * out ** 1.7));
  const core = Math.max(rim ** 3, calm * rise(1.2, 0, out) ** 1.5);
  const grinding = air.grinds[wrap(Math.round(depth) - 1, bands)]
    ? rise(0.5, 0, Math.abs(depth - Math.round(depth)))
    : 0;
  const cheer = sharp * eventLightAt(air, slice);
  const strength = Math.min(1.1, power) * (1 - 0.5 * shade) * (scene.helixLength > 0 ? 0.8 : 1);
  for (let channel = 0; channel < 3; channel++) {
    const wall = strength * mix(lamp.near[channel], lamp.far[channel], farness) * (1 - 0.25 * shade);
    const lit = mix(
      mix(wall, GRINDING_LIGHT[channel], 0.75 * sharp * grinding),
      MOMENT_LIGHT[channel],
      cheer * (1 - shade),
    );
    airRows[at + channel] = lit * (1 - fog) ** 1.5;
    airRows[at + 4 + channel] = mix(lamp.light[channel] * halo, 270, core) * fog ** 0.7;
  }
  airRows[at + 3] = 0;
  airRows[at + 7] = 255 * (1 - fog) * (1 - 0.58 * shade);

  // Whole waves to a lap, so that the loop still closes.
  const [lap, time] = [depth / bands, scene.clock];
  const angle = (share: number): number => FULL_TURN * fraction(share);
  airRows[at + 8] = angle(lap - 2 * turns + 0.031 * time);
  airRows[at + 9] = angle(2 * lap + 3 * turns + 0.047 * time);
  airRows[at + 10] = angle(-2 * lap - 5 * turns - 0.039 * time);
  airRows[at + 11] = angle(
    (seamShift * (depth - 0.5)) / bands / columns - turns - sweepTurn(scene) - 0.5 / columns,
  );
  airRows[at + 12] = isSwept(scene, band) ? ONE * 0.55 * (1 - scene.pace.wash[band]) : 0;
  airRows[at + 13] = ONE * 0.4 * rise(0.03, 0.2, radius) * rise(FOG_RADIUS + 0.1, 0.25, radius);
  airRows[at + 14] = ONE * 1.35 * (1 - fog) * (1 - shade) ** 2;
}

/** `cellWidth` is that of a middling cell, in pixels, and sets how far the glow of weave spreads. */
export function closeAir({ renderer, scene }: Air, cellWidth: number): void {
  const drift = FULL_TURN * fraction(0.02 * scene.clock);
  renderer.kernel.lightAir(scene.world.shape.columns, clamp(Math.round(cellWidth / 11), 1, 4), drift);
}
