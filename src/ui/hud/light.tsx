import type { VNode } from 'preact';
import { duskOf, lightLeft } from '../../../systems/light.ts';
import { descentOf } from '../../modes/descent/editions.ts';
import { countPicks } from '../../modes/descent/progress.ts';
import { hardshipsAt } from '../../modes/descent/tunnels.ts';
import { announce, say } from '../browser/messages.ts';
import { useOn } from '../kit/hooks.ts';
import type { Session } from '../session/session.ts';

const FAILED = 'The light has failed. The weave is wearing away';

/** In a Descent: how much light the tunnel has left, and its hardships. */
export function Light({ session }: { session: Session }): VNode | null {
  useOn(session.events, 'tick', () => {
    const left = lightLeft(session.world);
    if (!session.playable) return;
    if (left === session.world.rules.duskTicks)
      say(`The light is failing. Close the helix within ${left} ticks.`);
    if (left === 0) announce(FAILED);
  });

  const { setup, log, world } = session.run;
  if (!setup.descent || !session.live) return null;
  const depth = countPicks(log);
  const left = Math.max(0, lightLeft(world));
  const failing = duskOf(world) > 0;
  const met = hardshipsAt(setup, depth);
  return (
    <div id="light" class="panel" data-failing={failing}>
      <p>
        <i
          aria-hidden="true"
          style={`--left: ${(left / descentOf(setup).stages[depth].lightTicks).toFixed(2)}`}
        />
        <span>{left === 0 ? FAILED : failing ? `The light fails in ${left}` : `Light ${left}`}</span>
      </p>
      <p title={met.map(({ law }) => law).join(' ')}>{met.map(({ name }) => name).join(' · ')}</p>
      {log.length === 0 && (
        <p>{`To win, close and hold a chain round each of ${descentOf(setup).stages.length} tunnels`}</p>
      )}
    </div>
  );
}
