import { BANDS, bandOf } from '../../../components/fixed-geometry.ts';
import { slip } from '../../../components/momentum.ts';
import { longestStretch } from '../../../components/stretches.ts';
import { vortices, watchers } from '../../../components/world.ts';
import { comingBites } from '../../insight/foresight.ts';
import { surveyChain } from '../../insight/survey.ts';
import { short } from '../hud/words.ts';
import { drops, firstThread, gauge, instrument, plantedLens, stroke, unwoven } from './cues.ts';
import type { Lesson } from './lesson.ts';
import { drawn, drawnRow, staged } from './staging.ts';
import { stair } from './stair.ts';

/** A spiral stair of many cloths: a thing to know again, one lap on. */
const dive: Lesson = {
  name: 'Dive',
  setup: () =>
    staged(
      {
        0: '............................444444444...........',
        1: '...................................555555555....',
        2: '666.......................................666666',
        3: '.777777777......................................',
        4: '........000000000...............................',
        5: '...............111111111........................',
        6: '......................222222222.................',
      },
      { charge: 0.49, offsets: [1, 1, 1, 1, 1, 1, 5], rules: { weather: false } },
    ),
  goal: ({ depth }) => ['depth', Math.round(depth), BANDS],
  cue: () => ({ gesture: 'dive' }),
};

const CATCH_BAND = 2;

/** The first drops get away, and come back to bite. The next three wait to be caught. */
const catchRain: Lesson = {
  name: 'Catch',
  view: [CATCH_BAND, 2],
  setup: () => staged({ 1: '...00000000000..h.j.l', 2: '......|.|.|' }, { charge: 0.45, thread: 20 }),
  goal: ({ seen }) => ['caught', seen.caught ?? 0, 3],
  cue({ world, seen }) {
    const falling = drops(world);
    const near = falling.filter((cell) => world.Tunnel.tick > 0 && bandOf(cell) === CATCH_BAND);
    const gesture = stroke('weave', near.slice(0, 1));
    if (gesture || seen.caught) return { gesture, sight: near, reading: 'rain', readout: '#thread' };
    const torrent = falling.some((cell) => world.Cell.torrent[cell]);
    if (seen.bitten)
      return { sight: drawnRow(1, 6, 5), reading: `torrent −${short(world.rules.torrentCharge)}` };
    return { sight: falling, reading: torrent ? 'torrent' : 'rain' };
  },
};

const ARC = drawnRow(6, 6, 8);

/** Drag out a row, comb its odd cell, and watch the rain bring it up to the charge that pays. */
const arc: Lesson = {
  name: 'Arc',
  view: [6, 2],
  setup: () =>
    staged(
      { 3: '....hifgjfhgijhi', 4: '......cadbadbc', 6: '......010' },
      { charge: 0.25, thread: 30, rules: { dissolutionWeave: 0 } },
    ),
  goal: firstThread,
  cue({ world }) {
    const odd = ARC.filter((cell) => world.Cell.alignment[cell] !== 0).slice(0, 1);
    const gesture = stroke('weave', unwoven(world, ARC)) ?? stroke('comb', odd);
    const { arcLength, arcCharge } = world.rules;
    const reading = gesture
      ? `arc ${longestStretch(world, 6, 0)}/${arcLength}`
      : gauge(world, ARC, arcCharge);
    return { gesture, sight: ARC, reading, readout: instrument(6, 'note') };
  },
};

const CLOUDS = drawnRow(4, 11, 3);
/** The tick of the first cloud, `g`. */
const CLOUDS_BURST = 7;

/** The rain is going to miss. A shove carries the arc under it. */
const shove: Lesson = {
  name: 'Shove',
  view: [6, 2],
  setup: () => staged({ 3: '...........ihg', 4: '...........ghi', 6: '.2222222222' }, { charge: 0.45 }),
  goal: ({ seen }) => ['fed', seen.fed ?? 0, 3],
  cue({ world }) {
    const { position, spin } = world.Band;
    const wait = CLOUDS_BURST - world.Tunnel.tick;
    const behind = position[6] <= position[5] && spin[6] <= spin[5];
    return {
      gesture: behind ? { tool: 'shove', cells: [drawn(6, 7)], turn: 1 } : undefined,
      sight: wait > 0 ? CLOUDS : drops(world),
      reading: wait > 0 ? `rain in ${wait}` : 'rain',
      readout: instrument(6, 'spin'),
    };
  },
};

const EYES_BREED_TICKS = 4;

/** Eyes breed on a still arc, sooner than they would in a real world. Shear closes them. */
const eye: Lesson = {
  name: 'Eye',
  view: [5, 1],
  setup: () =>
    staged(
      { 5: '.3333333333333333333' },
      {
        charge: 0.45,
        watchers: [
          [5, 42],
          [5, 2],
        ],
        rules: { multiplyTicks: EYES_BREED_TICKS },
      },
    ),
  goal: ({ world, seen: { blink = 0 } }) => ['closed', blink, blink + watchers(world).length],
  cue({ world }) {
    const open = watchers(world).map((watcher) => world.Watcher.cell[watcher]);
    const [first] = open.filter((cell) => bandOf(cell) === 5).concat(open);
    const band = bandOf(first);
    const still = Math.abs(slip(world, band)) < world.rules.blinkShear;
    const ripe = world.Tunnel.tick >= EYES_BREED_TICKS + 2;
    return {
      gesture:
        open.length > 0 && still && ripe ? { tool: 'shove', cells: [drawn(band, 11)], turn: -1 } : undefined,
      sight: open,
      reading: `shear ${short(Math.abs(slip(world, 5)))}/${short(world.rules.blinkShear)}`,
      readout: instrument(5, 'shear'),
    };
  },
};

const SHIELDED = drawnRow(4, 7, 8);
const DAM_BAND = 2;
const TORRENT_TICKS = 4;

/** The Lens dams a torrent, which settles. But a frozen arc pays nothing, so the Lens must come up again. */
const lensDam: Lesson = {
  name: 'Lens',
  view: [4, 2.6],
  setup: () =>
    staged(
      {
        1: '..........!!!',
        2: '.......ege!!!fe',
        3: '.......hfh...gh',
        4: '.......55555555',
      },
      { charge: 0.45, thread: 6 },
    ),
  goal: firstThread,
  cue({ world }) {
    const bites = comingBites(world, TORRENT_TICKS);
    const torrents = drops(world).filter((cell) => world.Cell.torrent[cell]);
    const readout = '#lens';
    if (torrents.length > 0) {
      const gesture = stroke('lens', bites.length > 0 ? [SHIELDED[4]] : []);
      return {
        gesture,
        sight: torrents.filter((cell) => bandOf(cell) === DAM_BAND),
        reading: 'torrent',
        readout,
      };
    }
    const planted = plantedLens(world);
    return {
      gesture: stroke('lens', world.Tunnel.tick >= TORRENT_TICKS ? planted : []),
      sight: SHIELDED,
      reading: planted.length > 0 ? 'frozen' : gauge(world, SHIELDED, world.rules.arcCharge),
      readout,
    };
  },
};

const LONE = [drawn(6, 13)];

/** The same rain falls on an arc, which shares it out, and on a lone cell, which cannot. */
const storm: Lesson = {
  name: 'Storm',
  view: [6, 2.6],
  setup: () =>
    staged(
      { 2: '.....|.......|', 3: '.....|.......|', 4: '.....|.......|', 6: '.666666666' },
      { charge: 0.3, thread: 8 },
    ),
  goal: ({ world }) => ['storm', vortices(world).length, 1],
  cue({ world }) {
    const gesture = stroke('weave', unwoven(world, LONE));
    return gesture
      ? { gesture }
      : { sight: LONE, reading: gauge(world, LONE, 1), readout: instrument(6, 'note') };
  },
};

const BRIDGE = [drawn(3, 8)];
const LAST_VOICE = drawnRow(3, 13, 8);

/** Weave cannot close the stair. The storm under the Lens can, and then one band still lacks its voice. */
const helix: Lesson = {
  name: 'Helix',
  view: [3, 1.6],
  setup: () => stair(false),
  goal: ({ world }) => ['hold', world.Tunnel.held, world.rules.holdTicks],
  cue({ world }) {
    const planted = plantedLens(world);
    if (planted.length > 0) {
      const gesture = stroke('weave', unwoven(world, BRIDGE));
      if (gesture) return { gesture, readout: '#chain' };
      const reading = `mismatch ${surveyChain(world)?.gap}`;
      return { gesture: stroke('lens', planted), sight: BRIDGE, reading, readout: '#gap' };
    }
    const gesture = stroke('weave', unwoven(world, LAST_VOICE));
    if (!gesture) return { readout: '#hold' };
    const reading = `voice ${longestStretch(world, 3, 0)}/${world.rules.voiceLength}`;
    return { gesture, sight: LAST_VOICE, reading, readout: instrument(3, 'voice') };
  },
};

export const COURSE: readonly Lesson[] = [dive, catchRain, arc, shove, eye, lensDam, storm, helix];

/** A lesson's name as links spell it. */
export function slugOf({ name }: Lesson): string {
  return name.toLowerCase();
}
