import { duskOf, lightLeft } from '../../../systems/light.ts';
import { descentOf } from '../../modes/descent/editions.ts';
import { countPicks } from '../../modes/descent/progress.ts';
import { hardshipsAt } from '../../modes/descent/tunnels.ts';
import { el, setAttribute, setText } from '../dom.ts';
import type { Page } from '../page.ts';

const FAILED = 'The light has failed. The cloth is wearing away';

/** How much light a tunnel has left, and its hardships. */
export function mountLight(page: Page): void {
  const { session } = page;
  const [bar, words, hardships] = [el('i', { 'aria-hidden': 'true' }), el('span'), el('p')];
  const panel = el('div', { id: 'light', class: 'panel', hidden: true }, el('p', {}, bar, words), hardships);
  page.status.append(panel);

  page.on('refresh', () => {
    const { setup, log, world } = session.run;
    panel.hidden = !setup.descent || world.Tunnel.outcome !== 'playing';
    if (panel.hidden) return;
    const depth = countPicks(log);
    const left = Math.max(0, lightLeft(world));
    const failing = duskOf(world) > 0;
    setAttribute(bar, 'style', `--left: ${(left / descentOf(setup).stages[depth].lightTicks).toFixed(2)}`);
    setAttribute(panel, 'data-failing', failing);
    setText(words, left === 0 ? FAILED : failing ? `The light fails in ${left}` : `Light ${left}`);
    const met = hardshipsAt(setup, depth);
    setText(hardships, met.map(({ name }) => name).join(' · '));
    setAttribute(hardships, 'title', met.map(({ law }) => law).join(' '));
  });
  session.on('tick', () => {
    const { world, playable } = session;
    const left = lightLeft(world);
    if (!playable) return;
    if (left === world.rules.duskTicks)
      page.say(`The light is failing. Close the helix within ${left} ticks.`);
    if (left === 0) page.announce(FAILED);
  });
}
