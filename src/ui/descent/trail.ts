import { quirkNamed } from '../../engine/quirks/installed.ts';
import { isBetweenWorlds, type Run } from '../../engine/run/run.ts';
import { descentOf } from '../../modes/descent/editions.ts';
import { legsOf, titleOf } from '../../modes/descent/result.ts';
import { el } from '../dom.ts';

/** The tunnels of a Descent in a row: what each took, the quirk that it began with, and those still to come. */
export function trail(run: Run): HTMLElement {
  const legs = legsOf(run);
  const stops = descentOf(run.setup).stages.map(({ shape: { bands } }, index) => {
    const leg = legs.at(index);
    const ahead = index === legs.length && isBetweenWorlds(run) ? 'next' : 'ahead';
    const state = leg ? (leg.cleared ? 'cleared' : 'lost') : ahead;
    const quirk = leg?.fall && quirkNamed(leg.fall.quirk, run.setup.homemade);
    return el(
      'li',
      { class: state, style: `--bands: ${bands}` },
      el('i', { 'aria-hidden': 'true', title: quirk && titleOf(quirk.name) }, quirk?.glyph),
      el('span', { class: 'unseen' }, `${state}: `),
      leg ? `${leg.ticks} ticks` : `${bands} bands`,
    );
  });
  return el('ol', { class: 'trail', 'aria-label': 'Tunnels' }, ...stops);
}
