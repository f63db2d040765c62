import type { VNode } from 'preact';
import { titleOf } from '../../modes/descent/result.ts';
import { LIGHT_NAMES } from '../../modes/descent/schema.ts';
import { LIGHTS, type Light, THIRD_DESCENT } from '../../modes/descent/third.ts';
import { go } from '../browser/address.ts';
import { Dialog } from '../kit/dialog.tsx';
import { spellBest } from '../saves/depths.ts';
import { deepestByLight } from '../saves/progress.ts';
import { dealDescent } from './deal.ts';
import { Way } from './way.tsx';

const ABOUT: Record<Light, string> = {
  gentle: 'A head start, and room for mistakes',
  standard: 'Each tunnel needs a plan',
  harsh: 'Nearly every turn must count',
};

function spellLight(light: Light): string {
  const { factor, start } = LIGHTS[light];
  return `Light is ${factor} × par${start > 0 ? `, and ${start} to start` : ''}`;
}

/** Asks how much light a new Descent is to have. The gentlest that has not been won is lit. */
export function DescentDialog(): VNode {
  const lit =
    LIGHT_NAMES.find((light) => deepestByLight.value[light]?.cleared !== THIRD_DESCENT.shapes.length) ??
    'harsh';
  return (
    <Dialog title="Descent" class="menu">
      <p>
        Win five tunnels in a row. Each tick burns one light, and with none the run is lost. Each tunnel gives
        more by its par, the ticks in which a bot won it. Light and spare thread carry down as light. A pause
        costs nothing.
      </p>
      <div class="ways">
        {LIGHT_NAMES.map((light) => (
          <Way
            lit={titleOf(lit)}
            label={titleOf(light)}
            icon="descent"
            about={`${ABOUT[light]}. ${spellLight(light)}`}
            note={spellBest(light)}
            onClick={() => go({ to: 'world', setup: dealDescent(light) })}
          />
        ))}
      </div>
      {spellBest() && <small>{`Second edition. ${spellBest()}`}</small>}
    </Dialog>
  );
}
