import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { perBand } from '../../../components/geometry.ts';
import type { Setup } from '../../engine/setup/setup.ts';
import { descentOf } from '../../modes/descent/editions.ts';
import { countPicks } from '../../modes/descent/progress.ts';
import { knownWin } from '../../players/catalogue/catalogue.ts';
import { HORIZON } from '../../players/insight/foresight.ts';
import type { Input } from '../input/input.ts';
import { Icon } from '../kit/icon.tsx';
import { marksOf } from '../saves/verdict.ts';

interface StatusProps {
  input: Input;
  kind?: string;
  caption?: string;
}

/** Thread, a bead for each band's voice, the tick, and which world this is. */
export function Status({ input: { session, foresight }, kind, caption }: StatusProps): VNode {
  const { world, setup, log } = session.run;
  const shown = session.shown.Tunnel;
  const coming = shown.earned - world.Tunnel.earned + (foresight.counts.value?.income ?? 0);
  const survey = foresight.survey.value;
  const passing = survey?.chain.reach ?? 0;
  const full = world.rules.voices ? (survey?.sings.filter(Boolean).length ?? 0) : passing;
  const beads = `${full} of ${world.shape.bands} ${world.rules.voices ? 'voices' : 'bands'} on the chain`;
  const name = useMemo(() => nameWorld(setup), [setup]);
  const par = useMemo(() => knownWin(setup)?.score.ticks, [setup]);
  return (
    <section class="panel bare status" aria-label="Readouts">
      <p class="figures">
        <span class="purse" title="Thread">
          <Icon name="thread" />
          <span id="thread">{world.Tunnel.thread}</span>
          <span class="unseen"> thread</span>
        </span>
        <span class="beads" role="img" aria-label={beads} title={beads}>
          {perBand(world, (bead) => (
            <i class={bead < full ? 'full' : bead < passing ? 'passed' : ''} />
          ))}
        </span>
      </p>
      <p class="caption">
        <span class="kind">{[kind, session.run.hinted && 'Hinted'].filter(Boolean).join(' · ')}</span>
        <span>
          Tick <span id="tick">{world.Tunnel.tick}</span>
          {par !== undefined && ` · par ${par}`}
        </span>
        {coming > 0 && session.live && <span>{`+${coming} thread by tick ${shown.tick + HORIZON}`}</span>}
        <span class="world">
          {caption ??
            (setup.descent ? `Tunnel ${countPicks(log) + 1} of ${descentOf(setup).shapes.length}` : name)}
        </span>
      </p>
    </section>
  );
}

function nameWorld(setup: Setup): string {
  if (setup.board) return '';
  // The marks come first, so that a long seed cannot push them out of sight.
  return [...marksOf(setup), setup.seed].filter(Boolean).join(' · ');
}
