import type { Laid } from '../../../components/band-quirks.ts';
import { perBand, type Shape } from '../../../components/geometry.ts';
import type { Ruleset } from '../../../components/ruleset.ts';
import type { Trait } from './edition.ts';

/** What a tunnel is built round: some dials and quirks. src/study/vouch.ts says when a game makes use of one. */
export interface Idea extends Trait {
  /** The least depth at which it comes. */
  readonly from: number;
  readonly dials?: Partial<Ruleset>;
  quirks?(shape: Shape): Laid[];
}

export const IDEAS = {
  giant: {
    name: 'Giant',
    law: 'The longest run lies under an eye. Free it, and its neighbours will follow it.',
    from: 0,
    dials: { guardedGiant: true },
  },
  forge: {
    name: 'Forge',
    law: 'No storm sleeps here. Make one, with a fall on a short run.',
    from: 0,
    dials: { openingSleepers: 0 },
  },
  millstones: {
    name: 'Millstones',
    law: 'Every other band is Heavy, and turns at half pace.',
    from: 0,
    quirks: (shape) => perBand({ shape }, (band): Laid => [band, 'heavy']).filter(([band]) => band % 2 === 0),
  },
  knots: {
    name: 'Knots',
    law: 'Combing costs 8 a cell, so let snaps do the work.',
    from: 0,
    dials: { combCost: 8 },
  },
  ratchet: {
    name: 'Ratchet',
    law: 'Every band takes three times as long to turn clockwise.',
    from: 1,
    quirks: (shape) => perBand({ shape }, (band): Laid => [band, 'retrograde']),
  },
  undertow: {
    name: 'Undertow',
    law: 'The one storm sleeps just behind the seam, where only torrent can wake it.',
    from: 1,
    dials: { openingSleepers: 1 },
  },
  trickle: {
    name: 'Trickle',
    law: 'One spring runs at a time, for 24 ticks. You start with 80 thread.',
    from: 1,
    dials: { springEvery: 24, springTicks: 24, springNotice: 24, openingThread: 80 },
  },
  murk: {
    name: 'Murk',
    law: 'The longest run is in a Dark band, which hides its pattern.',
    from: 1,
    quirks: ({ bands }) => [[bands >> 1, 'dark']],
  },
  vigil: {
    name: 'Vigil',
    law: 'Eyes guard nearly every voice, and weaving costs 15.',
    from: 1,
    dials: { openingGuards: 11, weaveCost: 15, catchCost: 15 },
  },
  fuse: {
    name: 'Fuse',
    law: 'A storm lasts only 8 ticks awake.',
    from: 2,
    dials: { vortexSpends: 0.1125 },
  },
  flood: {
    name: 'Flood',
    law: 'Six springs run at once, not four, and so does their torrent. Weaving costs 20.',
    from: 2,
    dials: { springEvery: 6, weaveCost: 20, catchCost: 20 },
  },
} satisfies Record<string, Idea>;

export type IdeaName = keyof typeof IDEAS;
