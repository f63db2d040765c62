import { clamp, mix, rise, TAU } from '../../../assets-gen/curves.ts';
import { chance } from '../../../assets-gen/noise.ts';
import { MIDDLE, TALL } from '../../../assets-gen/tile.ts';
import { bandOf, beside, NOWHERE } from '../../../components/geometry.ts';
import { Phase } from '../../../components/stores.ts';
import { inward } from '../../../components/topology.ts';
import { pack } from '../ramps.ts';
import type { Lap } from '../spots.ts';
import { cellsOf } from '../thread.ts';
import { onLaps, type Pen, type Sheet, sizeAt, stroke, trace } from './brush.ts';

// The chain is one golden thread. Along a voice it is a plucked string, which swings wide enough to look like two.

const GOLD: Pen = {
  core: pack(255, 252, 226),
  halo: pack(255, 186, 40),
  gauge: 0.023,
  reach: 0.19,
  shadow: 0.9,
};
/** A voice that is not on the chain. */
const STRAY: Pen = {
  core: pack(170, 190, 235),
  halo: pack(40, 50, 90),
  gauge: 0.006,
  reach: 0.08,
  shadow: 0.8,
};
const FRAYING: Pen = { ...GOLD, core: pack(255, 150, 110), halo: pack(255, 70, 50) };
const KNOT: Pen = { ...GOLD, gauge: 0.065, reach: 0.26, shadow: 0 };
const SPARK: Pen = {
  core: pack(255, 255, 255),
  halo: pack(255, 220, 120),
  gauge: 0.12,
  reach: 0.95,
  shadow: 0,
};
const SPARK_SHADOW: Pen = { core: 0, halo: 0, gauge: 0, reach: 0.62, shadow: 0.9 };
const SPARK_RAY: Pen = { ...SPARK, gauge: 0.012, reach: 0.08 };

/** How far down a cell the thread lies. */
const LINE = MIDDLE / TALL;
/** How far a string swings, in cell heights; and the cells from one of its nodes to the next. */
const SWING = 0.13;
const CELLS_PER_LOOP = 2;
/** A storm hides the thread within this much of its middle, across and down. */
const STORM_ACROSS = 0.45;
const STORM_DOWN = 0.33;
const SPARK_RAYS = 7;

export function drawThread(sheet: Sheet): void {
  const { world, thread, look, endingSeconds } = sheet.scene;
  const strength = (look.calm ? 0.52 : 1) * (1 - rise(0, 2, endingSeconds));
  if (strength === 0) return;
  const singing = new Set<number>();
  for (const voice of thread.voices) {
    const plucked = sheet.scene.moments.find(
      ({ kind, first }) => kind === 'voice' && bandOf(world, first) === bandOf(world, voice.first),
    );
    const swing =
      SWING *
      (0.9 + 0.1 * Math.sin(5 * sheet.scene.clock)) *
      (1 + (plucked ? 1.6 * (1 - plucked.gone) ** 2 : 0));
    const loops = Math.max(1, Math.round(voice.length / CELLS_PER_LOOP)) / voice.length;
    cellsOf(world, voice).forEach((cell, step) => {
      singing.add(cell);
      drawString(
        sheet,
        cell,
        voice.joined ? GOLD : STRAY,
        strength,
        (across) => swing * Math.sin(Math.PI * loops * (step + across)),
      );
    });
  }
  for (const run of thread.runs) {
    const open = run.length < world.shape.columns;
    for (const cell of cellsOf(world, run)) {
      if (singing.has(cell)) continue;
      const from = open && cell === run.first ? 0.5 : 0;
      const to = open && cell === beside(world, run.first, run.length - 1) ? 0.5 : 1;
      drawPlain(sheet, cell, from, to, strength);
    }
  }
  for (const { cell, fraying } of thread.crossings) {
    drawSpur(sheet, cell, 1, fraying ? FRAYING : GOLD, strength);
    drawSpur(sheet, inward(world, cell), 0, fraying ? FRAYING : GOLD, strength);
  }
  if (thread.tail !== NOWHERE) drawSpark(sheet, thread.tail, 1, strength);
  if (thread.head !== NOWHERE) drawSpark(sheet, thread.head, 0, strength);
}

function isStorm({ scene }: Sheet, cell: number): boolean {
  return scene.phase[cell] === Phase.Vortex;
}

function drawString(
  sheet: Sheet,
  cell: number,
  pen: Pen,
  strength: number,
  swing: (across: number) => number,
): void {
  onLaps(sheet, cell, 1, (lap, column, { width }) => {
    const pieces = clamp(Math.round(width / 12), 3, 6);
    for (const side of [-1, 1]) {
      trace(sheet, pen, pieces, strength, (across) => lap(column + across, LINE + side * swing(across)));
    }
  });
}

function drawPlain(sheet: Sheet, cell: number, from: number, to: number, strength: number): void {
  const storm = isStorm(sheet, cell) ? STORM_ACROSS : 0;
  onLaps(sheet, cell, 1, (lap, column) => {
    for (const end of [from, to]) {
      const start = 0.5 + Math.sign(end - 0.5) * storm;
      if (end !== start)
        trace(sheet, GOLD, 1, strength, (along) => lap(column + mix(start, end, along), LINE));
      else if (!storm) drawDisc(sheet, lap, column + 0.5, LINE, KNOT, strength);
    }
  });
}

/** From the middle of a cell to its inner edge (1) or its outer (0). */
function drawSpur(sheet: Sheet, cell: number, edge: number, pen: Pen, strength: number): void {
  const start = LINE + (isStorm(sheet, cell) ? Math.sign(edge - LINE) * STORM_DOWN : 0);
  onLaps(sheet, cell, 1, (lap, column) => {
    trace(sheet, pen, 4, strength, (along) => lap(column + 0.5, mix(start, edge, along)));
    if (start === LINE) drawDisc(sheet, lap, column + 0.5, LINE, KNOT, strength);
  });
}

function drawDisc(sheet: Sheet, lap: Lap, column: number, down: number, pen: Pen, strength: number): void {
  const spot = lap(column, down);
  stroke(sheet.screen, spot, spot, pen, sizeAt(spot), strength * sheet.clarity(spot));
}

/** The loose end of the thread, spitting light at the border that it has yet to cross. */
function drawSpark(sheet: Sheet, cell: number, edge: number, strength: number): void {
  const { screen, scene } = sheet;
  drawSpur(sheet, cell, edge, GOLD, strength);
  onLaps(sheet, cell, 2, (lap, column) => {
    const spot = lap(column + 0.5, edge);
    // Even on the smallest ring it must catch the eye; on the rings outside the mouth it need not grow.
    const size = Math.min(mix(sizeAt(spot), 0.1 * screen.mouth, 0.3), Math.max(0.13 * screen.mouth, 24));
    const shown = strength * sheet.clarity(spot);
    stroke(screen, spot, spot, SPARK_SHADOW, size, shown);
    stroke(screen, spot, spot, SPARK, size, shown);
    for (let ray = 0; ray < SPARK_RAYS; ray++) {
      const angle = TAU * ((ray + 0.4 * chance(ray, 1)) / SPARK_RAYS + 0.06 * scene.clock);
      const reach = size * (0.62 + 0.2 * Math.sin(TAU * chance(ray, 2) + (4 + ray) * scene.clock));
      const tip = { x: spot.x + reach * Math.cos(angle), y: spot.y + reach * Math.sin(angle) };
      stroke(screen, spot, tip, SPARK_RAY, size, shown);
    }
  });
}
