import { bandOf } from '../../../../components/geometry.ts';
import { ruinOf, winterCells } from '../../../../components/ruin.ts';
import { Phase } from '../../../../components/stores.ts';
import type { World } from '../../../../components/world.ts';
import { lightLeft } from '../../../../systems/light.ts';
import { censusOf } from '../../../engine/run/census.ts';
import { runThrough } from '../../../engine/run/rewind.ts';
import type { Run } from '../../../engine/run/run.ts';
import { legsOf } from '../../../modes/descent/result.ts';
import { type Cause, type CauseKind, closedChain } from '../../../players/insight/causes.ts';
import { goalOf } from '../../hud/goal.ts';
import { nameOutcome } from '../../saves/verdict.ts';
import { nameRuin } from '../../session/foresight-words.ts';

/** How a run ended: in a word, in a sentence, and what to do about it next time. */
export interface Story {
  readonly title: string;
  readonly what: string;
  readonly advice?: string;
}

const ADVICE: Partial<Record<CauseKind, string>> = {
  bitten: 'Rain that crosses the seam comes back as torrent. Catch it before it does.',
  worn: 'Weave wears where bands slip. Match a running band to its neighbours.',
  stormed: 'Short weave fills up and turns to storm. A long arc spends its charge as thread.',
};

/** `ruin` is what took the last of the weave, if the end was seen. */
export function storyOf({ world, log }: Run, ruin?: Cause): Story {
  const { Tunnel, rules } = world;
  const title = nameOutcome(Tunnel.outcome, log);
  if (Tunnel.outcome === 'octave') return { title, what: nameHelix(world) };
  if (censusOf(world).frozen >= winterCells(world)) {
    const advice = `Eyes open where nothing moves. ${rules.turns ? 'Keep turning, and close them with a fall.' : 'Click or tap one to close it.'}`;
    return { title: 'Zeno winter', what: 'Eyes froze most of the tunnel.', advice };
  }
  if (Tunnel.dissolving < rules.dissolutionTicks)
    return { title, what: `The run stopped at tick ${Tunnel.tick}.` };
  if (ruinOf(world) === 'voiceless') {
    const advice = 'Only a voice earns thread, so keep your last one out from under torrent.';
    return { title, what: 'No voice was left, and too little thread to finish one.', advice };
  }
  const thin = `Fewer than ${rules.dissolutionWeave} cells of weave were left for ${rules.dissolutionTicks} ticks`;
  return {
    title,
    what: ruin ? `${thin}, after ${nameRuin(world, ruin)}.` : `${thin}.`,
    advice: (ruin && ADVICE[ruin.kind]) ?? 'Keep some thread back, to weave with when the count starts.',
  };
}

function nameHelix(world: World): string {
  const storms = closedChain(world)?.cells.filter((cell) => world.Cell.phase[cell] === Phase.Vortex) ?? [];
  const through =
    storms.length === 1 ? `a storm in band ${bandOf(world, storms[0])}` : `${storms.length} storms`;
  return `The chain closed through ${through}, and held for ${world.rules.holdTicks} ticks.`;
}

/** If a Descent's light has failed: what the loop then lacked, and where most of the light went. */
export function whyDark(run: Run): string | undefined {
  const dark = -lightLeft(run.world);
  if (dark < 0) return undefined;
  const tick = run.world.Tunnel.tick - dark;
  const { missing = [] } = goalOf(runThrough(run, tick).world);
  const losses = legsOf(run).map(({ ticks, cleared, tunnel }) => (cleared ? ticks - tunnel.light : 0));
  const most = Math.max(...losses);
  return [
    `When it failed, the loop ${missing.length > 0 ? `lacked ${new Intl.ListFormat('en').format(missing)}` : 'had not held for long enough'}.`,
    most > 0 && `Tunnel ${losses.indexOf(most) + 1} had taken ${most} more light than it gave.`,
  ]
    .filter(Boolean)
    .join(' ');
}
