import { placed } from '../../../../components/band-quirks.ts';
import { beginRun } from '../../../engine/run/run.ts';
import type { Setup } from '../../../engine/setup/setup.ts';
import { letPlay } from '../../../players/bots/bot.ts';
import { botNamed } from '../../../players/bots/bots.ts';
import type { Result } from '../result.ts';

export interface Minted extends Result {
  /** The thread that was earned with no pick, under '', and with each pair of them. */
  readonly earned: Readonly<Record<string, number>>;
}

const TICKS = 200;

/** The thread that a hunter earns in the seed's plain tunnel with each pair of picks, wherever they earn it most. */
export function mint({ descent, ...setup }: Setup): Minted {
  const { bands } = setup.shape;
  // Rain comes from the outer bands, and ends on the last.
  const places = [1, bands - 1];
  function hunted(quirks: Setup['quirks']): number {
    const run = beginRun({ ...setup, quirks, rules: { ...setup.rules, holdTicks: 1000 } });
    letPlay(botNamed('weaver', [], { greed: 1000 }), run, TICKS);
    return run.world.Tunnel.earned;
  }
  const offers = descent?.offers ?? [];
  const earned: Record<string, number> = { '': hunted({}) };
  for (const [index, one] of offers.entries()) {
    for (const other of offers.slice(index + 1)) {
      const layings = places.flatMap((a) =>
        places.map((b) =>
          placed([
            [a, one],
            [b, other],
          ]),
        ),
      );
      earned[`${one} and ${other}`] = Math.max(...layings.map(hunted));
    }
  }
  return { passed: true, margin: 0, note: `${earned['']} thread with no pick`, earned };
}
