import { BadInput, quoted } from '../../../components/bad-input.ts';
import { cellAt, NOWHERE, type Place } from '../../../components/geometry.ts';
import { snapsIn } from '../../../components/snaps.ts';
import { Phase } from '../../../components/stores.ts';
import { lens } from '../../../components/world.ts';
import { areLinked, closesUnfrozen, fallOf, landsOn, running, springOf, turning, using } from './cues.ts';
import type { Lesson } from './lesson.ts';

const LIMIT = 90;
/** A spring that outlasts its lesson. */
const springAt = (band: number, column: number, from = 0) => [{ band, column, from, until: LIMIT + 9 }];

const turn: Lesson = {
  name: 'Turn',
  replaces: ['dive', 'shove'],
  why: () => 'The tunnel is made of bands, and you can turn each one.',
  moral: () =>
    'A waterfall on long weave earns thread. Turning costs no thread, but each column takes a tick.',
  missed: 'The waterfall missed the weave',
  board: {
    cells: [
      '................................',
      '........000000000...............',
      '..................00000.........',
      '................................',
    ],
    // Staged, so that the weave is dull until the first drop lands.
    charge: 0.43,
    rules: { voiceCharge: 0.44 },
    springs: springAt(0, 19),
    goal: { reach: [{ of: 'earned', least: 8 }] },
    limit: LIMIT,
  },
  cue: (world) =>
    landsOn(world, 1)
      ? { say: 'The weave lights up, and spins the water into thread' }
      : turning('Drag the long weave round, under the waterfall', world, [1, 12], springOf(world)),
};

const voice: Lesson = {
  name: 'Voice',
  replaces: ['arc'],
  why: ({ voiceLength, weaveCost }) =>
    `A row of matching cells is a run, and its number is its length. A run of ${voiceLength} or more is a voice. New weave costs ${weaveCost} thread a cell.`,
  moral: () =>
    'Only a voice earns thread, and to win you need one in every band. Time stands still until you turn or run it.',
  missed: 'The short run was not finished in time',
  board: {
    cells: [
      '................................',
      '..................000000000.....',
      '.........22222..................',
      '................................',
    ],
    thread: 20,
    springs: springAt(0, 21),
    goal: { reach: [{ of: 'row', band: 2, least: 8, say: 'Length of the short run' }] },
    limit: LIMIT,
  },
  cue(world) {
    const bare = [14, 15, 16]
      .map((column) => cellAt(world, 2, column))
      .filter((cell) => world.Cell.phase[cell] < Phase.Weave);
    const paid = bare.slice(0, Math.floor(world.Tunnel.thread / world.rules.weaveCost));
    if (paid.length > 1) return using('Drag along the band, to weave the short run longer', 'weave', ...paid);
    if (paid.length > 0) return using('Weave the next cell', 'weave', ...paid);
    return landsOn(world, 1)
      ? running('You are out of thread. Run time on, and the waterfall will earn more')
      : turning('Turn the voice back under the waterfall', world, [1, 21], springOf(world));
  },
};

const link: Lesson = {
  name: 'Link',
  why: () => 'Runs of the same pattern link where they touch, from one band to the next.',
  moral: () => 'Linked voices make a chain. The beads beside your thread count its voices.',
  missed: 'The voices were not linked in time',
  board: {
    cells: [
      '.00000000.......................',
      '............00000000............',
      '.......................00000000.',
      '................................',
    ],
    goal: { reach: [{ of: 'voices', least: 3 }] },
    limit: LIMIT,
  },
  cue: (world) =>
    areLinked(world, [1, 12], [2, 23])
      ? turning('Now turn the outer voice to touch them', world, [0, 7], cellAt(world, 1, 12))
      : turning('Turn the inner voice until it touches the middle one', world, [2, 24], cellAt(world, 1, 19)),
};

const snap: Lesson = {
  name: 'Snap',
  why: ({ snapGlitch }) =>
    `Unlike runs do not link. But after ${snapGlitch} ticks of touching, the shorter snaps to the pattern of the longer.`,
  moral: () => 'A snap is free. A run follows the longest run that it touches.',
  missed: 'The two voices did not touch for long enough',
  board: {
    cells: [
      '................................',
      '.......00000000000..............',
      '.....................44444444...',
      '................................',
    ],
    goal: { reach: [{ of: 'voices', least: 2 }] },
    limit: LIMIT,
  },
  cue: (world) =>
    snapsIn(world).length > 0
      ? running('The snap is counting down. Run time on')
      : turning('Turn the short voice until it touches the long one', world, [2, 23], cellAt(world, 1, 16)),
};

const comb: Lesson = {
  name: 'Comb',
  why: ({ combCost }) =>
    `A snap can go against you. Each use of the comb takes a whole run one step nearer to its neighbour's pattern, for ${combCost} thread a cell.`,
  moral: () => 'Comb a run when it is too long to snap, or when you cannot wait.',
  missed: 'The long run snapped your chain',
  board: {
    cells: [
      '.......00000000.................',
      '...........00000000.............',
      '................2222222222......',
      '................................',
    ],
    thread: 40,
    goal: { reach: [{ of: 'voices', least: 3 }], keep: [{ of: 'snap', most: 0 }] },
    limit: LIMIT,
  },
  cue(world) {
    if (!areLinked(world, [0, 7], [1, 11]))
      return turning('Turn the outer voice back to the middle one', world, [0, 13], cellAt(world, 1, 13));
    return snapsIn(world).length > 0
      ? using(
          'The long run is about to snap your chain. Comb it until it matches',
          'comb',
          cellAt(world, 2, 19),
        )
      : turning('Turn the long run back to the chain', world, [2, 17], cellAt(world, 1, 17));
  },
};

const torrent: Lesson = {
  name: 'Torrent',
  replaces: ['catch'],
  why: ({ tearDrops }) =>
    `The tunnel is a loop: inside the last band comes the first again. A fall that gets that far turns to red torrent, and ${tearDrops} drops tear a cell.`,
  moral: () => 'Catch a fall before it crosses the dotted seam, or turn your weave out of its way.',
  missed: 'The torrent tore the voice',
  mouth: 2.8,
  board: {
    position: [-11, -11, -11, -11],
    cells: [
      '...................00...........',
      '...............000000000........',
      '................................',
      '.......22222222.................',
    ],
    springs: springAt(2, 16),
    goal: { reach: [{ of: 'earned', least: 6 }], keep: [{ of: 'unravelled', band: 1, most: 0 }] },
    limit: LIMIT,
  },
  cue(world) {
    if (landsOn(world, 3)) return running('Caught in time, it earns thread. Run time on');
    return landsOn(world, 0)
      ? { ...running('Run time on, and watch the little run'), sight: [fallOf(world).end] }
      : turning(
          'Your voice is next! Turn the other one under the fall, to catch it',
          world,
          [3, 13],
          springOf(world),
        );
  },
};

const eye: Lesson = {
  name: 'Eye',
  why: ({ blinkDrops }) =>
    `An eye freezes the cells round it. Ice cuts a run in two, and stops a spring. ${blinkDrops} drops down the eye's own column shut it, whether of rain or of torrent.`,
  moral: ({ lidTicks }) =>
    `Thawed, the run is a voice for nothing. But ${lidTicks} ticks after the last drop on that run, the eye opens again.`,
  missed: 'The eye was not under the waterfall',
  board: {
    cells: [
      '................................',
      '................................',
      '........000000000...............',
      '................................',
    ],
    watchers: [[2, 12]],
    springs: springAt(0, 18, 8),
    goal: { reach: [{ of: 'row', band: 2, least: 8, say: 'Length of the run' }] },
    limit: LIMIT,
  },
  cue: (world) =>
    fallOf(world).lands === 'eye'
      ? running('Run time on. A spring counts down to its start, and then to its end')
      : turning(
          'The hollow drop is a spring that starts soon. Turn the eye exactly under it',
          world,
          [2, 12],
          springOf(world),
        ),
};

const LOOP_GOAL = {
  reach: [{ of: 'loop', least: 1, say: 'Loop closed' }],
  keep: [{ of: 'storms', least: 1 }],
} as const;

const storm: Lesson = {
  name: 'Storm',
  why: () =>
    'To win, the chain must go in through every band and meet itself. But the seam twists every pattern, so runs that look alike across it in the tunnel do not link: see the stripes. A storm links to anything.',
  moral: () => 'The twist always leaves one striped border. Every loop needs a storm to bridge it.',
  missed: 'The storm blew out',
  mouth: 2,
  board: {
    cells: [
      '..............00000000..........',
      '............00000000000.........',
      '...........0000000000...........',
      '.........@00000000..............',
    ],
    charges: [[3, 9, 0.9]],
    goal: LOOP_GOAL,
  },
  cue(world) {
    const loose = [0, 1, 2].find((band) => !areLinked(world, [band, 16], [band + 1, 16]));
    return loose === undefined
      ? turning(
          'Turn the storm until it touches the weave across the dotted seam',
          world,
          [3, 9],
          cellAt(world, 0, 15),
        )
      : turning('Turn this voice back into the chain', world, [loose + 1, 16], cellAt(world, loose, 16));
  },
};

const DYING: Place = [3, 14];

const lensOnStorm: Lesson = {
  name: 'Lens',
  why: ({ lensCost }) =>
    `A storm's number is the ticks that it has left, and ice stops that count. The Lens is an eye of your own: ${lensCost} thread to plant, and free to lift.`,
  moral: () =>
    'The Lens keeps a storm until you need it. Its ice can also dam a fall, since no water shuts it.',
  missed: 'The storm blew out',
  mouth: 1,
  board: {
    cells: [
      '..........00000000..............',
      '.......................000000000',
      '............00000000............',
      '..............@00000000.........',
    ],
    charges: [[...DYING, 0.15]],
    thread: 10,
    goal: LOOP_GOAL,
  },
  cue(world) {
    const planted = world.Lens.cell[lens(world)];
    const dying = cellAt(world, ...DYING);
    if (planted !== NOWHERE && closesUnfrozen(world))
      return using('Now wake the storm, by lifting the Lens', 'lens', planted);
    return world.Cell.frozen[dying]
      ? turning('Asleep, it can wait. Turn the stray voice into the gap', world, [1, 27], dying)
      : using('This storm will not last through a long turn. Plant the Lens on it', 'lens', dying);
  },
};

const octave: Lesson = {
  name: 'Octave',
  replaces: ['helix'],
  why: ({ holdTicks }) =>
    `Now on your own. Link a voice in every band into one loop, and hold it for ${holdTicks} ticks. The storm sleeps until its eye is shut, and its count stops while the loop holds.`,
  moral: () => 'That is the whole game.',
  missed: 'The storm blew out. Line the bands up before you wake it',
  mouth: 1,
  board: {
    cells: [
      '...............00000000.........',
      '..........000000000000..........',
      '......................2222222...',
      '........000000000@..............',
    ],
    thread: 10,
    charges: [[3, 17, 0.9]],
    watchers: [[3, 16]],
    springs: [{ band: 1, column: 22, from: 0, until: 999 }],
  },
};

export const COURSE: readonly Lesson[] = [
  turn,
  voice,
  link,
  snap,
  comb,
  torrent,
  eye,
  storm,
  lensOnStorm,
  octave,
];

/** A lesson's name as links spell it. */
export function slugOf({ name }: Lesson): string {
  return name.toLowerCase();
}

export function lessonNamed(name: string): Lesson {
  const lesson = COURSE.find((each) => [slugOf(each), ...(each.replaces ?? [])].includes(name.toLowerCase()));
  if (lesson) return lesson;
  throw new BadInput(`link: there is no lesson ${quoted(name)}; there are: ${COURSE.map(slugOf).join(', ')}`);
}
