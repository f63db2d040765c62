import './lab.css';
import { setupFrom } from '../../setup/setup.ts';
import { button, el } from '../dom.ts';
import { linkFrom } from '../link.ts';
import type { Page } from '../page.ts';
import { dialsPanel } from './dials.ts';
import { Experiment } from './experiment.ts';
import { exportPanel } from './export.ts';
import { interlockPanel } from './interlock.ts';
import { PLOTTED_TICKS, plotsPanel } from './plots.ts';
import { worldPanel } from './world.ts';

/** `?lab=1`: a running world, beside the systems that run it and the dials that tune it. */
export function openLab(page: Page): void {
  const { session } = page;
  const experiment = new Experiment(setupFrom({ seed: 'octave' }));

  experiment.on('change', (run, bot) => {
    const clock = session.kind === 'lab' && session.clock === 'paused' ? 'paused' : 'running';
    session.open(run, { kind: 'lab', clock, bot });
    page.showAddress({ to: 'world', setup: run.setup, bot: experiment.bot });
  });

  const restart = (): void => experiment.change({});
  function skipAhead(): void {
    const { clock } = session;
    session.step(PLOTTED_TICKS);
    session.setClock(clock);
  }
  const actions = el(
    'div',
    { class: 'row' },
    button('Restart', restart),
    button(`Skip ${PLOTTED_TICKS} ticks`, skipAhead),
  );

  document.body.append(
    el(
      'aside',
      { id: 'lab', 'aria-label': 'Lab' },
      el('div', { class: 'column' }, interlockPanel(), plotsPanel(page)),
      el(
        'div',
        { class: 'column' },
        worldPanel(page, experiment, actions),
        dialsPanel(experiment),
        exportPanel(experiment),
      ),
    ),
  );

  function followAddress(): void {
    const link = linkFrom(location.hash);
    if (link.to === 'world') experiment.change(link.setup, link.bot ?? '');
  }
  addEventListener('hashchange', () => page.attempt(followAddress));
  page.attempt(followAddress);
  if (session.kind !== 'lab') restart();
}
