import { BadInput, quoted } from '../../../components/bad-input.ts';
import { effectOf } from '../../../components/fall.ts';
import { cellAt, NOWHERE, type Place, placeOf } from '../../../components/geometry.ts';
import { snapsIn } from '../../../components/snaps.ts';
import { outward } from '../../../components/topology.ts';
import { lens, vortices } from '../../../components/world.ts';
import { mendingOf } from '../../players/insight/lacks.ts';
import {
  areLinked,
  asking,
  closesUnfrozen,
  fallOf,
  landsOn,
  running,
  springOf,
  turning,
  using,
} from './cues.ts';
import type { Lesson } from './lesson.ts';

const LIMIT = 90;
/** A spring that outlasts its lesson. */
const springAt = (band: number, column: number, from = 0) => [{ band, column, from, until: LIMIT + 9 }];

const turn: Lesson = {
  name: 'Turn',
  replaces: ['dive', 'shove'],
  why: () => 'Each ring is a band.',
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
      : turning('Drag the long weave under the waterfall', world, [1, 12], springOf(world)),
};

const voice: Lesson = {
  name: 'Voice',
  replaces: ['arc'],
  why: ({ voiceLength, weaveCost }) =>
    `Matching cells side by side are a run. A run of ${voiceLength} is a voice, and to win you need one in every band. Weave costs ${weaveCost} thread a cell.`,
  moral: () =>
    'An empty band is dear to fill, so look for runs that lack only a cell or two. Only a voice earns thread. The curled arrow undoes a move.',
  missed: 'The voice was not finished in time',
  board: {
    cells: [
      '................................',
      '..................000000000.....',
      '................................',
      '................................',
    ],
    thread: 70,
    springs: springAt(0, 21),
    goal: { reach: [{ of: 'row', band: 2, least: 8, say: 'Length of the run' }] },
    limit: LIMIT,
  },
  cue(world) {
    const { cells } = mendingOf(world, 2);
    const empty = cells.length === world.rules.voiceLength;
    const bare = empty ? cells.map((_, step) => cellAt(world, 2, 12 + step)) : cells;
    const paid = bare.slice(0, Math.floor(world.Tunnel.thread / world.rules.weaveCost));
    if (paid.length > 1) return using('Drag along the empty band, to weave a run', 'weave', ...paid);
    if (paid.length > 0) return asking('Make the run a voice', using('Weave at its end', 'weave', ...paid));
    return landsOn(world, 1)
      ? running('You need more thread. Time waits for you, so run it on')
      : turning('Turn the voice back under the waterfall', world, [1, 21], springOf(world));
  },
};

const link: Lesson = {
  name: 'Link',
  why: ({ snapGlitch }) =>
    `Runs of one pattern link where they touch, from band to band. Unlike runs show stripes, and after ${snapGlitch} ticks the shorter snaps to the longer one’s pattern.`,
  moral: () =>
    'Linked voices are a chain, and the beads beside your thread count them. A snap is free, and joins runs that meet end to end too.',
  missed: 'The voices were not linked in time',
  board: {
    cells: [
      '.....................00000000...',
      '.......00000000000..............',
      '.....................44444444...',
      '................................',
    ],
    goal: { reach: [{ of: 'voices', least: 3 }] },
    limit: LIMIT,
  },
  cue(world) {
    const task = 'Link all three voices';
    if (!areLinked(world, [0, 21], [1, 7]))
      return asking(
        task,
        turning('Turn the outer voice to the long one', world, [0, 25], cellAt(world, 1, 16)),
      );
    return snapsIn(world).length > 0
      ? running('The snap is counting down. Run time on')
      : asking(task, turning('Turn the unlike voice to the long one', world, [2, 23], cellAt(world, 1, 16)));
  },
};

const comb: Lesson = {
  name: 'Comb',
  why: ({ combCost }) =>
    `A snap can go against you. Each use of the comb takes a whole run one step nearer to its neighbour's pattern, for ${combCost} thread a cell.`,
  moral: () =>
    'Comb a run that is too long to snap. Point at it first, to see which band it will match, and for how much.',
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

const eye: Lesson = {
  name: 'Eye',
  why: ({ blinkDrops }) =>
    `An eye freezes the cells round it, which cuts a run in two and stops any spring there. To shut it, send ${blinkDrops} drops down its own column.`,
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
      : asking(
          'Shut the eye. The dashed drop is a spring that starts soon, and it turns with its band',
          turning(
            'Turn the spring exactly over the eye',
            world,
            [0, 18],
            outward(world, outward(world, cellAt(world, 2, 12))),
          ),
        ),
};

const torrent: Lesson = {
  name: 'Torrent',
  replaces: ['catch'],
  why: ({ tearDrops }) =>
    `Inside the last band comes the first again. A fall that crosses that dotted seam shifts along the loom, and turns to red torrent: ${tearDrops} drops tear a cell, or shut an eye.`,
  moral: () =>
    'Torrent reaches eyes that no spring is above. Once the eye is shut, turn away or catch the fall, before it tears the run.',
  missed: 'The torrent never struck the eye',
  mouth: 2.8,
  board: {
    position: [-11, -11, -11, -11],
    cells: [
      '................................',
      '.........000000000.22...........',
      '................................',
      '................................',
    ],
    watchers: [[1, 13]],
    springs: springAt(2, 16),
    goal: { reach: [{ of: 'closed', least: 1, say: 'Eyes shut' }] },
    limit: LIMIT,
  },
  cue(world) {
    if (fallOf(world).lands === 'eye') return running('That is its column. Run time on');
    return fallOf(world).end === cellAt(world, 1, 19)
      ? running('Run time on, and watch the run of 2')
      : asking(
          'Now shut the eye, with that torrent',
          turning('Turn the eye under the torrent', world, [1, 13], springOf(world)),
        );
  },
};

const twist: Lesson = {
  name: 'Twist',
  why: () =>
    'The tunnel is twisted: across the seam, runs that look alike do not link. The top row of the loom below shows the last band in the pattern that band 0 needs.',
  moral: () =>
    'Everywhere else, like links to like. So a chain through every band always comes back to itself in the wrong pattern.',
  missed: 'Those two showed stripes, so they did not match',
  mouth: 2.4,
  board: {
    cells: [
      '.......333..000.........666.....',
      '................................',
      '................................',
      '..............0000..............',
    ],
    goal: { reach: [{ of: 'span', least: 2, say: 'Bands linked' }], keep: [{ of: 'snap', most: 0 }] },
    limit: LIMIT,
  },
  cue: (world) =>
    asking(
      'Only one run of band 0 links to band 3. Drag, and let go where there are no stripes',
      turning('Turn this run to band 3’s', world, [0, 8], cellAt(world, 3, 14)),
    ),
};

const LOOP_GOAL = {
  reach: [{ of: 'loop', least: 1, say: 'Loop closed' }],
  keep: [{ of: 'spent', most: 0 }],
} as const;

const storm: Lesson = {
  name: 'Storm',
  why: () =>
    'To win, the chain must meet itself in a loop. Only a storm can bridge the twist, since it links to any pattern. A fall makes one, by filling a short run.',
  moral: ({ stormLength, jointYield }) =>
    `With no short run at hand, weave one lone cell under a fall. It fills soonest, but a run of ${stormLength} makes the longest storm. A voice that touches one earns ×${jointYield}.`,
  missed: 'No storm closed the loop in time',
  mouth: 1.6,
  board: {
    cells: [
      '...............00000000.........',
      '............00000000000.........',
      '...........0000000000...........',
      '..........00000000.00...........',
    ],
    springs: springAt(2, 24),
    goal: LOOP_GOAL,
    limit: LIMIT,
  },
  cue(world) {
    const loose = [0, 1].find((band) => !areLinked(world, [band, 16], [band + 1, 16]));
    if (loose !== undefined)
      return turning('Turn this voice back into the chain', world, [loose + 1, 16], cellAt(world, loose, 16));
    const [made] = vortices(world).map((vortex) => placeOf(world, world.Vortex.cell[vortex]));
    if (made)
      return asking(
        'Close the loop before its count runs out: the storm must touch bands 2 and 0',
        turning('Turn the storm in between bands 2 and 0', world, made, cellAt(world, 2, 18)),
      );
    return landsOn(world, 3) && effectOf(world, fallOf(world)) === 'fills'
      ? running('It is filling. Run time on')
      : asking(
          'Make a storm',
          turning('Turn the run of 2 under the waterfall', world, [3, 20], springOf(world)),
        );
  },
};

const DYING: Place = [3, 14];

const lensOnStorm: Lesson = {
  name: 'Lens',
  why: ({ lensCost }) =>
    `Under ice a storm sleeps: it links nothing, and its count stops. The Lens is an eye of your own, for ${lensCost} thread.`,
  moral: () =>
    'Many tunnels have a storm asleep under an eye. Line the bands up first, and shut that eye last.',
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
      ? asking(
          'Asleep, it can wait. Mend the chain',
          turning('Turn the stray voice into the gap', world, [1, 27], dying),
        )
      : using('This storm will not last through a long turn. Plant the Lens on it', 'lens', dying);
  },
};

const octave: Lesson = {
  name: 'Octave',
  replaces: ['helix'],
  why: ({ holdTicks }) =>
    `A whole game. Link a voice in every band into one loop with a storm, and hold it for ${holdTicks} ticks. While it holds, the storm’s count stops.`,
  moral: () =>
    'That is the whole game. In a real tunnel, Undo stops working once time has passed, so look before you let go.',
  missed: 'The weave has worn away',
  mouth: 1,
  board: {
    cells: [
      '...555..............000000......',
      '..........000000000000..........',
      '......................2222222...',
      '........000000000@..............',
    ],
    thread: 10,
    charges: [[3, 17, 0.9]],
    watchers: [[3, 16]],
    springs: [{ band: 1, column: 22, from: 0, until: 999 }],
    rules: { nightfall: 200, duskTicks: 36, nightWear: 0.01, dissolutionWeave: 8 },
  },
};

export const COURSE: readonly Lesson[] = [
  turn,
  voice,
  link,
  comb,
  eye,
  torrent,
  twist,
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
