import { BadInput, quoted } from '../../../components/bad-input.ts';
import { bandOf } from '../../../components/geometry.ts';
import { shear, slip } from '../../../components/momentum.ts';
import { Phase } from '../../../components/stores.ts';
import { outward } from '../../../components/topology.ts';
import { watchers } from '../../../components/world.ts';
import { asking, drops, plantedLens, torrents, unwoven } from './cues.ts';
import type { Lesson } from './lesson.ts';
import { drawn, drawnRow, staged } from './staging.ts';

/** A spiral stair: a thing to know again, one lap on. */
const dive: Lesson = {
  name: 'Dive',
  why: 'The tunnel is a loop. Five bands in, you are back where you began.',
  missed: 'The world ended',
  setup: () =>
    staged(
      {
        0: '00000000',
        1: '......00000000',
        2: '............00000000',
        3: '..................00000000',
        4: '........................00000',
      },
      { charge: 0.45, weather: false },
    ),
  cue: () => ({ say: 'Dive in, until this weave comes round again', gesture: 'dive' }),
};

const CATCH_BAND = 2;
const BITE_TICK = 4;

/** The first drops get away, and come back to bite. The next three wait to be caught. */
const catchRain: Lesson = {
  name: 'Catch',
  why: 'Rain that gets away falls round the loop, and comes back as torrent that tears weave.',
  missed: 'Some of the rain got away',
  view: [CATCH_BAND, 1.3],
  setup: () =>
    staged(
      { 1: '.f.h.j.0000000', 2: '.....|.|.|' },
      { charge: 0.3, thread: 30, limit: 14, goal: { reach: [{ of: 'caught', least: 3 }] } },
    ),
  cue(world) {
    const { tick } = world.Tunnel;
    const falling = drops(world);
    if (tick < BITE_TICK) {
      const say = torrents(world).length > 0 ? 'It has come back as torrent' : 'Watch this rain fall inward';
      return { say, sight: falling };
    }
    const near = falling.filter((cell) => bandOf(world, cell) === CATCH_BAND).slice(0, 1);
    return (
      asking('Catch the drop: it becomes weave', 'weave', near) ?? {
        say: 'More rain is coming',
        sight: falling,
      }
    );
  },
};

const ARC = drawnRow(4, 4, 8);

/** Drag out a row, comb its odd cell, and watch the rain bring it up to the charge that pays. */
const arc: Lesson = {
  name: 'Arc',
  why: 'Weaving costs thread. Eight like cells in a row make an arc, which turns rain into thread.',
  missed: 'The rain passed before eight like cells were under it',
  view: [4, 1.1],
  setup: () =>
    staged(
      { 1: '....dfegdfeg', 2: '.....ba.cb', 4: '....00100' },
      { charge: 0.4, thread: 30, limit: 16, goal: { reach: [{ of: 'earned', least: 2 }] } },
    ),
  cue(world) {
    const odd = ARC.filter((cell) => world.Cell.alignment[cell] !== 0).slice(0, 1);
    return (
      asking('Drag to weave this row out to eight', 'weave', unwoven(world, ARC)) ??
      asking('This cell does not match. Comb it true', 'weave', odd) ?? {
        say: 'The rain brightens the arc, until it pays',
        sight: ARC,
      }
    );
  },
};

const CLOUDS = drawnRow(2, 10, 2);

/** The rain is going to miss. A shove carries the arc under it. */
const shove: Lesson = {
  name: 'Shove',
  why: 'Bands spin, and a shove is free. Carry your weave to the rain.',
  missed: 'The arc was not under the rain when it fell',
  view: [4, 1.1],
  setup: () =>
    staged(
      { 1: '..........jk', 2: '..........hi', 4: '.222222222' },
      { charge: 0.45, limit: 16, goal: { reach: [{ of: 'fed', least: 3 }] } },
    ),
  cue(world) {
    const { position, spin } = world.Band;
    const sight = [...CLOUDS, ...drops(world)];
    if (position[4] > position[2] || spin[4] > spin[2])
      return { say: 'The arc slides under the rain', sight };
    return {
      say: 'This rain will miss the arc. Shove its band, with the right button or the Shove tool',
      gesture: { tool: 'shove', cells: [drawn(4, 5)], turn: 1, strength: 5 },
      sight,
    };
  },
};

const BREEDING_TICKS = 4;

/** An eye breeds on a still arc, sooner than it would in a real world. Shear closes them. */
const eye: Lesson = {
  name: 'Eye',
  why: 'Where nothing moves, eyes open and freeze what they see. Motion closes them.',
  missed: 'The eyes were left to multiply',
  view: [3, 1.2],
  setup: () =>
    staged(
      { 3: '.333333333333333' },
      {
        charge: 0.45,
        watchers: [[3, 0]],
        rules: { multiplyTicks: BREEDING_TICKS },
        limit: 18,
        goal: { reach: [{ of: 'eyes', most: 0, say: 'Eyes open' }] },
      },
    ),
  cue(world) {
    const open = watchers(world).map((watcher) => world.Watcher.cell[watcher]);
    if (world.Tunnel.tick < BREEDING_TICKS + 2)
      return { say: 'Left in peace, an eye opens another', sight: open };
    const [first] = open.toSorted((a, b) => Math.abs(bandOf(world, a) - 3) - Math.abs(bandOf(world, b) - 3));
    const shaken = open.some((cell) => shear(world, bandOf(world, cell)) >= world.rules.blinkShear);
    return (
      (!shaken && first && asking('Press an eye to shake its band', 'weave', [first])) || {
        say: 'Shaken, it closes',
        sight: open,
      }
    );
  },
};

const SHIELDED = drawnRow(3, 4, 8);
const TORRENT_TICKS = 3;

/** The Lens dams a torrent, which settles. But a frozen arc pays nothing, so the Lens must come up again. */
const lensDam: Lesson = {
  name: 'Lens',
  why: 'The Lens is an eye of your own. What it freezes is safe from torrent, but pays nothing.',
  missed: 'The arc must be frozen when the torrent comes, and free when the rain does',
  view: [3, 2],
  setup: () =>
    staged(
      { 0: '.......!!!', 1: '....ege!!!fe', 3: '....55555555' },
      {
        charge: 0.45,
        thread: 6,
        limit: 16,
        goal: { reach: [{ of: 'earned', least: 1 }], keep: [{ of: 'bitten', band: 3, most: 0 }] },
      },
    ),
  cue(world) {
    const planted = plantedLens(world);
    if (world.Tunnel.tick < TORRENT_TICKS) {
      const unshielded = planted.includes(SHIELDED[4]) ? [] : [SHIELDED[4]];
      const say =
        'Torrent is about to bite. Plant the Lens on the arc, with the right button or the Lens tool';
      return (
        asking(say, 'lens', unshielded) ?? {
          say: 'Dammed, the torrent settles into weave',
          sight: torrents(world),
        }
      );
    }
    return (
      asking('The danger is past. Lift the Lens', 'lens', planted) ?? {
        say: 'Thawed, the arc can pay again',
        sight: SHIELDED,
      }
    );
  },
};

const LONE = drawn(3, 9);

/** A caught drop is most of the way to a storm, and the Lens's glare does the rest. */
const storm: Lesson = {
  name: 'Storm',
  why: 'A lone cell cannot share its charge, so it boils over into a storm. You will need one to win.',
  missed: 'The cell must stand alone, with the Lens two bands outside it',
  view: [3, 2.1],
  setup: () =>
    staged(
      { 3: '.........|', 4: '666666' },
      { charge: 0.4, thread: 12, limit: 30, goal: { reach: [{ of: 'raised', least: 1 }] } },
    ),
  cue(world) {
    const focus = outward(world, outward(world, LONE));
    const unfocused = plantedLens(world).includes(focus) ? [] : [focus];
    const cue =
      asking('Catch this drop as a lone cell', 'weave', unwoven(world, [LONE])) ??
      asking('Plant the Lens two bands outside it', 'lens', unfocused);
    return { say: 'The glare of the Lens fills the cell', sight: [LONE], ...cue };
  },
};

const JOINT = drawn(4, 5);
const LAST_VOICE = drawnRow(4, 10, 8);
/** A little short of the slip that strains a link. */
const STEERING_SLIP = 0.06;

/** Weave cannot close the stair. The storm under the Lens can, and it has to be steered. */
const helix: Lesson = {
  name: 'Helix',
  why: 'To win, join an arc in every band into one chain round the loop. The loop is twisted, so only a storm can close it.',
  missed: 'The storm was spent before the chain had held for twelve ticks',
  view: [4, 1.5],
  setup: () =>
    staged(
      {
        0: '..000000000',
        1: '.......00000000',
        2: '...........00000000',
        3: '...00000000000',
        4: '.....@....00000',
      },
      {
        charge: 0.45,
        charges: [[4, 29, 1]],
        lens: [4, 29],
        thread: 30,
        limit: 40,
        goal: { reach: [{ of: 'held', least: 12 }], keep: [{ of: 'storms', least: 1 }] },
      },
    ),
  cue(world) {
    const cue =
      asking('This band has no arc yet. Weave it out to eight', 'weave', unwoven(world, LAST_VOICE)) ??
      asking('The Lens is keeping a storm. Lift it, and the chain closes', 'lens', plantedLens(world));
    const drift = slip(world, 3);
    if (cue || Math.abs(drift) < STEERING_SLIP || world.Cell.phase[JOINT] !== Phase.Vortex) {
      return cue ?? { say: 'Hold it for twelve ticks', sight: [JOINT] };
    }
    return {
      say: 'The storm is spinning its band. Shove it gently back',
      gesture: { tool: 'shove', cells: [LAST_VOICE[2]], turn: drift > 0 ? -1 : 1, strength: 1 },
    };
  },
};

export const COURSE: readonly Lesson[] = [dive, catchRain, arc, shove, eye, lensDam, storm, helix];

/** A lesson's name as links spell it. */
export function slugOf({ name }: Lesson): string {
  return name.toLowerCase();
}

export function lessonNamed(name: string): Lesson {
  const lesson = COURSE.find((each) => slugOf(each) === name.toLowerCase());
  if (lesson) return lesson;
  throw new BadInput(`link: there is no lesson ${quoted(name)}; there are: ${COURSE.map(slugOf).join(', ')}`);
}
