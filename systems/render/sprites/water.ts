import { clamp, fraction, mix, offWhole, rise, TAU } from '../../../assets-gen/curves.ts';
import { chance } from '../../../assets-gen/noise.ts';
import type { FallEffect } from '../../../components/fall.ts';
import { bandOf, columnOf } from '../../../components/geometry.ts';
import { lawsAt } from '../../../components/phases.ts';
import { leanAt } from '../camera.ts';
import { sharpness } from '../flash-guard.ts';
import { pack } from '../ramps.ts';
import type { Cut, Glow } from '../renderer.ts';
import type { Spot } from '../spots.ts';
import { type ShownSpring, SPREADING } from '../springs.ts';
import { calmed, calming, disc, mixGlows, type Pen, type Sheet, sizeAt } from './brush.ts';

// Water falls in strands from its spring, parts where it lands, and runs off both ways along the cloth.

const RAIN: Glow = [pack(6, 44, 150), pack(70, 190, 255), pack(200, 90, 40)];
const TORRENT: Glow = [pack(104, 22, 34), pack(255, 120, 60), pack(60, 150, 140)];
/** What the water turns to as it spreads. */
const SPLASHES: Record<FallEffect, Glow> = {
  pays: [pack(110, 60, 6), pack(255, 205, 80), pack(60, 70, 150)],
  fills: [pack(0, 60, 56), pack(70, 255, 180), pack(170, 40, 70)],
  bites: [pack(60, 10, 20), pack(255, 100, 60), pack(40, 120, 110)],
  closes: [pack(50, 80, 130), pack(220, 240, 255), pack(60, 60, 60)],
  lost: [pack(10, 40, 100), pack(90, 150, 210), 0],
};
const DROPLET: Pen = {
  core: pack(235, 250, 255),
  halo: pack(90, 180, 255),
  gauge: 0.028,
  reach: 0.13,
  shadow: 0,
};
const CINDER: Pen = { ...DROPLET, core: pack(255, 230, 190), halo: pack(255, 110, 60) };
const FOAM: Pen = { core: 0, halo: pack(235, 250, 255), gauge: 0, reach: 1, shadow: 0 };
const FLARE: Pen = { ...FOAM, halo: pack(255, 215, 150) };
const BEAD: Pen = {
  core: pack(150, 220, 255),
  halo: pack(30, 110, 230),
  gauge: 0.055,
  reach: 0.2,
  shadow: 0.8,
};
const RED_BEAD: Pen = { ...BEAD, core: pack(255, 150, 110), halo: pack(220, 70, 50) };

/** In columns: half the width of a full fall. */
const HALF_WIDTH = 0.68;
/** In bands a second. Its streaks are about a band and a half long, so no point of it can flash. */
const SPEED = { rain: 1.7, torrent: 2.6 };
/** A strand is about this many pixels wide, within these counts. */
const STRAND = { pixels: 4.5, fewest: 3, most: 15 };
/** On cells wider than this, the strands are so broad that two lines can share their light. */
const BROAD_PIXELS = 64;
const CUTS_PER_BAND = 4;
const BEADS_PER_BAND = 3;
/** In bands: how far above the cloth the water starts to part, and how deep in it it comes to run. */
const PARTING = { above: 0.3, depth: 0.42 };
const DROPLETS = 14;

/** The spot so many columns clockwise of a fall, and so many bands down it from the middle of its first cell. */
type Course = (aside: number, fallen: number) => Spot;

/** A cut across a stream, on a course: its middle, the way to one bank, its strength, and the colours up to it. */
type Reach = readonly [
  aside: number,
  fallen: number,
  bankAside: number,
  bankFallen: number,
  strength: number,
  Glow,
];

/** Each appearance of water that falls `length` bands from a cell. It falls straight, however the cells lean or slide. */
function coursesFrom(sheet: Sheet, cell: number, length: number, way: number): Course[] {
  const { camera } = sheet.scene;
  const [band, column] = [bandOf(camera, cell), columnOf(camera, cell) + 0.5];
  return sheet.lapsOf(band, Math.ceil(length)).map((lap) => (aside, fallen) => {
    const down = 0.5 + way * fallen;
    return lap(column + aside - leanAt(camera, band, down), down);
  });
}

/** Whether anything within `reach` cells of the way between two spots could be on the screen. */
function isNear({ screen }: Sheet, a: Spot, b: Spot, reach: number): boolean {
  const room = reach * Math.max(a.width, b.width, a.height, b.height);
  const across = Math.max(a.x, b.x) > -room && Math.min(a.x, b.x) < screen.width + room;
  return across && Math.max(a.y, b.y) > screen.top - room && Math.min(a.y, b.y) < screen.bottom + room;
}

function strandsFor(pixels: number): number {
  return clamp(Math.round(pixels / STRAND.pixels), STRAND.fewest, STRAND.most);
}

/** `flowed` is how far the water has come by the first reach. */
function pour(
  sheet: Sheet,
  course: Course,
  reaches: readonly Reach[],
  strands: number,
  speed: number,
  flowed: number,
): void {
  const { scene, screen } = sheet;
  const contrast = sharpness(scene, false);
  // Single precision would coarsen the streaks after some hours.
  const time = (speed * scene.clock) % 3600;
  const step = course(0, reaches[reaches.length - 1][1]).width > BROAD_PIXELS ? 2 : 1;
  let from: Cut | undefined;
  reaches.forEach(([aside, fallen, bankAside, bankFallen, strength, glow], at) => {
    if (at > 0) flowed += Math.hypot(0.6 * (aside - reaches[at - 1][0]), fallen - reaches[at - 1][1]);
    const [left, right] = [
      course(aside - bankAside, fallen - bankFallen),
      course(aside + bankAside, fallen + bankFallen),
    ];
    const [bankX, bankY] = [(right.x - left.x) / 2, (right.y - left.y) / 2];
    const to: Cut = [left.x + bankX, left.y + bankY, bankX, bankY, strength * sheet.clarity(left), flowed];
    if (from && from[4] + to[4] > 0)
      screen.renderer.kernel.pour(...from, ...to, strands, step, time, contrast, ...calmed(scene, glow));
    from = to;
  });
}

/** Evenly from `from` to `to`, both included, about `each` to the unit. */
function steps(from: number, to: number, each: number): number[] {
  const count = Math.max(1, Math.ceil((to - from) * each));
  return Array.from({ length: count + 1 }, (_, step) => mix(from, to, step / count));
}

/** A fall thins as its spring runs dry. */
function halfWidthOf({ level }: ShownSpring): number {
  return HALF_WIDTH * mix(0.55, 1, rise(0, 0.45, level));
}

function drawFall(sheet: Sheet, course: Course, spring: ShownSpring): void {
  const { fall, length, flow } = spring;
  const end = Math.min(spring.fallen, length + (fall.lands === 'weave' ? 0.22 : 0.3));
  const seam = fall.torrent ? fall.rain + 0.5 : length + 1;
  const half = halfWidthOf(spring);
  const fading = fall.lands === 'nothing' ? 0.5 : 0.3;
  function reachAt(fallen: number, wild: boolean): Reach {
    const wildness = rise(seam, seam + 0.3, fallen);
    // Torrent is thrown from side to side.
    const jag = 0.26 * wildness * (offWhole(2 * (fallen - seam)) - 0.25);
    const width = half * mix(0.3, 1, rise(-0.3, 0.75, fallen)) * (1 + 0.18 * wildness);
    const strength = flow * rise(-0.3, -0.1, fallen) * rise(end, end - fading, fallen);
    return [jag, fallen, width, 0, strength, wild ? TORRENT : RAIN];
  }
  const strands = (fallen: number): number => strandsFor(2 * half * course(0, fallen).width);
  const calm = Math.min(end, seam);
  const rain = steps(-0.3, calm, CUTS_PER_BAND).map((fallen) => reachAt(fallen, false));
  pour(sheet, course, rain, strands(0.7 * calm), SPEED.rain, -0.3);
  if (end <= seam) return;
  const cuts = [...Array.from({ length: Math.ceil(4 * (end - seam)) }, (_, cut) => seam + cut / 4), end];
  const torrent = cuts.map((fallen) => reachAt(fallen, true));
  pour(sheet, course, torrent, Math.ceil(0.7 * strands((seam + end) / 2)), SPEED.torrent, seam);
}

/** Each half of the fall curls outward, and runs along the cloth in waves until it has sunk in. */
function drawSplash(sheet: Sheet, course: Course, spring: ShownSpring): void {
  const { fall, length, effect, flow } = spring;
  const spreading = (spring.fallen - length) / SPREADING;
  const half = halfWidthOf(spring) / 2;
  const water = fall.torrent ? TORRENT : RAIN;
  const depth = fall.lands === 'weave' ? PARTING.depth : 0.16;
  const strands = strandsFor(0.75 * course(0, length).height);
  spring.spread.forEach((room, side) => {
    const way = side ? 1 : -1;
    const far = Math.max(0.8, Math.min(room, effect === 'pays' ? 6 : 3.5) * spreading);
    const bend = Math.min(0.75, far - half - 0.1);
    const glowAt = (aside: number): Glow => mixGlows(water, SPLASHES[effect], rise(0.3, 1.9, aside));
    const fade = (aside: number): number =>
      flow * rise(0, 0.1, spreading) * rise(far, 0.15 * far, aside) ** 0.8;
    const curl = steps(0, 1, 5).map((share): Reach => {
      const [sin, cos] = [Math.sin((TAU * share) / 4), Math.cos((TAU * share) / 4)];
      const aside = half + bend * (1 - cos);
      const fallen = length - PARTING.above + (PARTING.above + depth) * sin;
      return [
        way * aside,
        fallen,
        way * half * cos,
        -0.8 * depth * sin,
        fade(aside) * rise(0, 0.35, share),
        glowAt(aside),
      ];
    });
    const sea = steps(half + bend, far, 3).map((aside): Reach => {
      const out = aside - half - bend;
      const wave = 0.1 * rise(0, 0.8, out) * Math.sin(TAU * (out / 1.7 - 0.45 * sheet.scene.clock));
      return [way * aside, length + depth + wave, 0, -0.8 * depth, fade(aside), glowAt(aside)];
    });
    pour(sheet, course, [...curl, ...sea.slice(1)], strands, SPEED.rain, length + 3 * side);
  });
}

/** Foam gathers and droplets leap back, where the water strikes. */
function drawSpray(sheet: Sheet, course: Course, { cell, fall, length, flow, fallen }: ShownSpring): void {
  const { scene, screen } = sheet;
  const strength = flow * sharpness(scene) * rise(length, length + 1, fallen);
  for (let droplet = 0; droplet < DROPLETS && strength > 0; droplet++) {
    const flown = fraction(0.8 * scene.clock + droplet / DROPLETS);
    const aside = (droplet & 1 ? 1 : -1) * (0.3 + (0.4 + 1.3 * chance(cell, droplet)) * flown);
    const spot = course(aside, length + 0.1 - (1.2 + 2.6 * chance(cell, droplet, 1)) * flown * (1 - flown));
    const shown = strength * sheet.clarity(spot) * rise(1, 0.6, flown);
    disc(screen, spot, fall.torrent ? CINDER : DROPLET, Math.min(sizeAt(spot), sheet.sizes[1]), shown);
  }
  const foot = course(0, length + 0.12);
  disc(
    screen,
    foot,
    fall.torrent ? FLARE : FOAM,
    Math.min(sizeAt(foot), sheet.sizes[1]),
    strength * sheet.clarity(foot),
  );
}

/** Ripples spread from a spring, as wide as it is full. */
function drawPool(sheet: Sheet, course: Course, { level, running }: ShownSpring): void {
  const { scene, screen } = sheet;
  const spot = course(0, 0);
  const radius = Math.min(sizeAt(spot), sheet.sizes[1]) * mix(0.7, 1.3, level);
  const strength = (running ? 1 : 0.75) * sheet.clarity(spot) * rise(1, 0, scene.endingSeconds);
  const turned = (0.4 * scene.clock) % 1;
  if (strength > 0)
    screen.renderer.kernel.spiral(spot.x, spot.y, radius, 0, 0, 4, turned, strength, ...calmed(scene, RAIN));
}

/** The way that an announced spring's water will go. */
function drawBeads(sheet: Sheet, course: Course, { fall, length }: ShownSpring): void {
  const { scene, screen } = sheet;
  const strength = calming(scene) * rise(1, 0, scene.endingSeconds);
  for (const fallen of steps(0.5, length + (fall.lands === 'nothing' ? 0 : 0.3), BEADS_PER_BAND)) {
    const spot = course(0, fallen);
    const pen = fall.torrent && fallen > fall.rain + 0.5 ? RED_BEAD : BEAD;
    disc(screen, spot, pen, Math.min(sizeAt(spot), 0.7 * sheet.sizes[1]), strength * sheet.clarity(spot));
  }
}

/** A drop on its own is a short fall, in its one cell. */
function drawDrop(sheet: Sheet, cell: number): void {
  const { world, torrent, endingSeconds } = sheet.scene;
  const reaches = steps(-0.6, 0.6, CUTS_PER_BAND).map((fallen): Reach => {
    const strength = rise(-0.6, 0.1, fallen) * rise(0.6, 0.3, fallen) * rise(1, 0, endingSeconds);
    return [0, fallen, mix(0.2, 0.36, fallen + 0.5), 0, 0.85 * strength, torrent[cell] ? TORRENT : RAIN];
  });
  for (const course of coursesFrom(sheet, cell, 0, lawsAt(world, cell).rainClimbs ? -1 : 1)) {
    const spot = course(0, 0);
    if (isNear(sheet, spot, spot, 1))
      pour(sheet, course, reaches, strandsFor(0.6 * spot.width), SPEED.rain, 0);
  }
}

export function drawWater(sheet: Sheet): void {
  for (const cell of sheet.scene.drops) drawDrop(sheet, cell);
  for (const spring of sheet.scene.springs) {
    const { cell, fall, length, way, flow, running } = spring;
    for (const course of coursesFrom(sheet, cell, length + 1, way)) {
      const [source, foot] = [course(0, 0), course(0, length)];
      if (!running && fall.lands !== 'stopped' && isNear(sheet, source, foot, 2))
        drawBeads(sheet, course, spring);
      if (fall.lands !== 'stopped') drawPool(sheet, course, spring);
      if (flow === 0) continue;
      if (isNear(sheet, source, foot, 2)) drawFall(sheet, course, spring);
      if (spring.fallen <= length || ['nothing', 'storm', 'stopped'].includes(fall.lands)) continue;
      if (sheet.clarity(foot) === 0 || !isNear(sheet, foot, foot, 6)) continue;
      drawSplash(sheet, course, spring);
      drawSpray(sheet, course, spring);
    }
  }
}
