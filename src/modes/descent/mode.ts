import { hasField } from '../../engine/input/json.ts';
import { installMode } from '../../engine/setup/mode.ts';
import { DESCENT_EDITIONS, descentOf } from './editions.ts';
import { countPicks, progressOf, type QuirkPick } from './progress.ts';
import { DESCENT_ENTRIES, type Descent, descentSchema, pickItems } from './schema.ts';
import { type DescentState, descentStateOf } from './state.ts';
import { tunnelAfter, tunnelsOf } from './tunnels.ts';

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
      const { shapes, ways } = descentOf({ edition });
      const [shape, next] = [shapes[Math.min(picks, shapes.length - 1)], shapes[picks + 1]];
      return { shape, verbs: { ...(next && { pick: pickItems(next, ways) }) } };
    },
    world: tunnelAfter,
    goesOn: ({ setup, log }) => countPicks(log) < descentOf(setup).shapes.length - 1,
    cleared: ({ setup, log }, outcome) => progressOf(setup, log, outcome).cleared,
    pastQuirks: (history) =>
      tunnelsOf(history)
        .slice(0, -1)
        .flatMap(({ quirks }) => quirks.map(([, name]) => name)),
  },
  state: (run) => ({ descent: descentStateOf(run) }),
});
