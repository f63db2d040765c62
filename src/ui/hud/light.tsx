import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { duskOf, lightLeft } from '../../../systems/light.ts';
import { descentOf } from '../../modes/descent/editions.ts';
import { legsOf } from '../../modes/descent/result.ts';
import { announce, message, say } from '../browser/messages.ts';
import { useOn } from '../kit/hooks.ts';
import type { Session } from '../session/session.ts';

const FAILED = 'The light has failed. The weave is wearing away';

/** How much light is left, where it can fail, and what sets a Descent's tunnel apart. */
export function Light({ session }: { session: Session }): VNode | null {
  useOn(session.events, 'tick', () => {
    const left = lightLeft(session.world);
    const { duskTicks } = session.world.rules;
    const warning = `The light is failing. Close the loop within ${duskTicks} ticks.`;
    if (session.world.Tunnel.outcome !== 'playing' && message.value === warning) say('');
    if (!session.playable) return;
    if (left === duskTicks && session.world.Tunnel.held === 0) say(warning);
    if (left === 0) announce(FAILED);
  });

  const { setup, log, world } = session.run;
  // Finding the tunnel deals it again, and it changes only with the world.
  const leg = useMemo(() => setup.descent && legsOf(session.run).at(-1), [world]);
  if (world.rules.nightfall === 0 || !session.live) return null;
  const { traits = [], par } = leg?.tunnel ?? {};
  const ticks = world.Tunnel.tick - (leg?.fall?.tick ?? 0);
  const left = Math.max(0, lightLeft(world));
  const failing = duskOf(world) > 0;
  const laws = traits.map(({ law }) => law).join(' ');
  return (
    <div id="light" class="panel" data-failing={failing}>
      <p>
        <i aria-hidden="true" style={`--left: ${(left / (left + ticks)).toFixed(2)}`} />
        <span>{left === 0 ? FAILED : failing ? `The light fails in ${left}` : `Light ${left}`}</span>
      </p>
      <p title={laws}>
        {[...traits.map(({ name }) => name), ...(par ? [`${ticks} of par ${par.ticks}`] : [])].join(' · ')}
      </p>
      {ticks === 0 && <p>{`${laws}${leg?.fall ? ` The seam twists by ${world.shape.torsion}.` : ''}`}</p>}
      {log.length === 0 && (
        <p>
          Each tick burns 1 light, and thinking burns none.
          {leg &&
            ` To win, close the loop in each of ${descentOf(setup).shapes.length} tunnels before it fails.`}
        </p>
      )}
    </div>
  );
}
