// What the goal line says: the goal, and what the best chain still lacks. It never names a move.

import { innerBand } from '../../../components/geometry.ts';
import { countPhase } from '../../../components/phases.ts';
import { ruinOf } from '../../../components/ruin.ts';
import { Phase } from '../../../components/stores.ts';
import type { World } from '../../../components/world.ts';
import { lightLeft } from '../../../systems/light.ts';
import { counted } from '../../players/hints/counted.ts';
import { lacksOf } from '../../players/insight/lacks.ts';

/** More bands than this are counted, and not listed. */
const MOST_LISTED = 3;

export interface GoalText {
  readonly kind: 'peril' | 'hold' | 'goal';
  readonly text: string;
  /** What is missing, most basic first. */
  readonly missing?: readonly string[];
}

/** The warning that outranks anything else on the line. */
export function perilOf(world: World): GoalText | undefined {
  const { Tunnel, rules } = world;
  const ruin = Tunnel.dissolving > 0 && ruinOf(world);
  if (!ruin) return undefined;
  const cure = {
    bare: `Weave ${counted(rules.dissolutionWeave - countPhase(world, Phase.Weave), 'cell')}`,
    winter: 'Close an eye',
    voiceless: 'No voice can be finished, and it ends',
  }[ruin];
  const left = counted(rules.dissolutionTicks - Tunnel.dissolving, 'tick');
  if (lightLeft(world) < 0)
    return { kind: 'peril', text: `The light has failed, and it ends within ${left}` };
  return { kind: 'peril', text: `Dissolving! ${cure} within ${left}` };
}

export function goalOf(world: World): GoalText {
  const { Tunnel, rules } = world;
  if (Tunnel.held > 0)
    return {
      kind: 'hold',
      text: `Hold it for ${counted(Math.max(0, rules.holdTicks - Tunnel.held), 'more tick')}`,
    };
  const { silent, gap, storm } = lacksOf(world);
  const border = gap && `${gap.band} and ${innerBand(world, gap.band)}`;
  const missing = [
    silent.length > 0 && nameVoices(silent),
    gap &&
      {
        apart: `a link between ${border}`,
        unlike: `like weave between ${border}`,
        twist: 'a join for the two ends',
      }[gap.why],
    storm && (rules.turns ? 'a waking storm' : 'a storm'),
  ];
  const text = `Close one loop through ${rules.voices ? 'a voice in ' : ''}every band`;
  return { kind: 'goal', text, missing: missing.filter((each) => typeof each === 'string') };
}

function nameVoices(silent: readonly number[]): string {
  if (silent.length > MOST_LISTED) return `${silent.length} voices`;
  return `a voice in ${silent.length > 1 ? 'bands' : 'band'} ${silent.join(', ')}`;
}
