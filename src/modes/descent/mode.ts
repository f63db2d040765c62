import { called, wholeBetween } from '../../engine/input/checked.ts';
import { hasField } from '../../engine/input/json.ts';
import { placeItems } from '../../engine/setup/action.ts';
import type { Mode } from '../../engine/setup/mode.ts';
import { OFFERED } from './offers.ts';
import type { QuirkPick } from './progress.ts';
import { countPicks, fallsOf, progressOf } from './progress.ts';
import type { Descent } from './schema.ts';
import { DESCENT_EDITION, DESCENT_ENTRIES, DescentSchema } from './schema.ts';
import { STAGES, shapeAfter } from './stages.ts';
import type { DescentState } from './state.ts';
import { descentStateOf } from './state.ts';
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

/** The second edition's Descent: a tunnel for each stage, with a pick between each two. */
export const descent: Mode = {
  claims: (input) => hasField(input, 'descent') && Boolean(input.descent),
  edition: DESCENT_EDITION,
  fields: { descent: DescentSchema },
  narrows: DESCENT_ENTRIES,
  course: {
    stage(picks) {
      const [band] = placeItems({ shape: shapeAfter(picks + 1) });
      const pick = [band, called('offer', wholeBetween(0, OFFERED - 1))];
      return { shape: shapeAfter(picks), verbs: { ...(picks < STAGES.length - 1 && { pick }) } };
    },
    world: tunnelAfter,
    goesOn: ({ log }) => countPicks(log) < STAGES.length - 1,
    cleared: ({ setup, log }, outcome) => progressOf(setup, log, outcome).cleared,
    pastQuirks: ({ setup, log }) =>
      fallsOf(setup, log).flatMap((_, depth) => ownQuirksAt(setup, depth).map(([, name]) => name)),
  },
  state: (run) => ({ descent: descentStateOf(run) }),
};
