import type { VNode } from 'preact';
import { quirkNamed } from '../../../engine/quirks/installed.ts';
import { isBetweenWorlds, type Run } from '../../../engine/run/run.ts';
import { descentOf } from '../../../modes/descent/editions.ts';
import { legsOf, titleOf } from '../../../modes/descent/result.ts';

/** The tunnels of a Descent in a row: what each took, the quirk that it began with, and those still to come. */
export function Trail({ run }: { run: Run }): VNode {
  const legs = legsOf(run);
  const stops = descentOf(run.setup).stages.map(({ shape: { bands } }, index) => {
    const leg = legs.at(index);
    const ahead = index === legs.length && isBetweenWorlds(run) ? 'next' : 'ahead';
    const state = leg ? (leg.cleared ? 'cleared' : 'lost') : ahead;
    const quirk = leg?.fall && quirkNamed(leg.fall.quirk, run.setup.homemade);
    return (
      <li class={state} style={`--bands: ${bands}`}>
        <i aria-hidden="true" title={quirk && titleOf(quirk.name)}>
          {quirk?.glyph}
        </i>
        <span class="unseen">{state}: </span>
        {leg ? `${leg.ticks} ticks` : `${bands} bands`}
      </li>
    );
  });
  return (
    <ol class="trail" aria-label="Tunnels">
      {stops}
    </ol>
  );
}
