import { called, wholeBetween } from '../../engine/input/checked.ts';
import { hasField } from '../../engine/input/json.ts';
import { placeItems } from '../../engine/setup/action.ts';
import { installMode } from '../../engine/setup/mode.ts';
import { DESCENT_EDITIONS, descentOf } from './editions.ts';
import { OFFERED } from './offers.ts';
import { countPicks, fallsOf, progressOf, type QuirkPick } from './progress.ts';
import { DESCENT_ENTRIES, type Descent, descentSchema } from './schema.ts';
import { type DescentState, descentStateOf } from './state.ts';
import { ownQuirksAt, tunnelAfter } from './tunnels.ts';

declare module '../../engine/setup/mode.ts' {
  interface ModeSetup {
    /** Only in a Descent. Its tunnels take `rules` as their start, and deal their own quirks from `pool`. */
    readonly descent?: Descent;
  }
  interface ModeOptions {
    readonly descent?: boolean | Partial<Descent>;
  }
  interface ModeMoves {
    pick: QuirkPick;
  }
  interface ModeState {
    readonly descent?: DescentState;
  }
}

/** One run through several tunnels, with a pick between each two. */
installMode({
  claims: (input) => hasField(input, 'descent') && Boolean(input.descent),
  editions: DESCENT_EDITIONS,
  fields: { descent: descentSchema },
  narrows: DESCENT_ENTRIES,
  course: {
    stage(edition, picks) {
      const { stages } = descentOf({ edition });
      const [here, next] = [picks, picks + 1].map((depth) => stages[Math.min(depth, stages.length - 1)]);
      const [band] = placeItems(next);
      const pick = [band, called('offer', wholeBetween(0, OFFERED - 1))];
      return { shape: here.shape, verbs: { ...(picks < stages.length - 1 && { pick }) } };
    },
    world: tunnelAfter,
    goesOn: ({ setup, log }) => countPicks(log) < descentOf(setup).stages.length - 1,
    cleared: ({ setup, log }, outcome) => progressOf(setup, log, outcome).cleared,
    pastQuirks: ({ setup, log }) =>
      fallsOf(setup, log).flatMap((_, depth) => ownQuirksAt(setup, depth).map(([, name]) => name)),
  },
  state: (run) => ({ descent: descentStateOf(run) }),
});
