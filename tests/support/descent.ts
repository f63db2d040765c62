import { advance, play } from '../../src/engine/run/run.ts';
import { legsOf } from '../../src/modes/descent/result.ts';

const NAMES = ['a', 'b', 'c', 'd', 'e', 'f'];

/** The options of a Descent whose picks change nothing. */
export const BLANKS = {
  descent: { offers: NAMES },
  homemade: NAMES.map((name) => ({ name, law: 'Nothing.', glyph: '~', bends: { legible: true } })),
};

/** Plays the stored line of the tunnel that a run has just entered. */
export function playPar(run) {
  const { ticks, log } = legsOf(run).at(-1).tunnel.par;
  const dawn = run.world.Tunnel.tick;
  for (const [tick, ...move] of log) {
    advance(run, dawn + tick - run.world.Tunnel.tick);
    play(run, move);
  }
  advance(run, dawn + ticks - run.world.Tunnel.tick);
  return run;
}
