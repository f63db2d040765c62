import './lab.css';
import { setupFrom } from '../../engine/setup/setup.ts';
import { replaceAddress } from '../address.ts';
import { button, el } from '../dom.ts';
import { linkFrom } from '../link.ts';
import type { Page } from '../page.ts';
import { dialsPanel } from './dials.ts';
import { entitiesPanel } from './entities.ts';
import { Experiment } from './experiment.ts';
import { exportPanel } from './export.ts';
import { inspectorPanel } from './inspector.ts';
import { interlockPanel } from './interlock.ts';
import { PLOTTED_TICKS, plotsPanel } from './plots.ts';
import { Probe } from './probe.ts';
import { quirksPanel } from './quirks.ts';
import { worldPanel } from './world.ts';

/** `?lab=1`: a running world, beside the systems that run it and the dials that tune it. */
export function openLab(page: Page): void {
  const { session } = page;
  const experiment = new Experiment(setupFrom({ seed: 'octave' }));
  const probe = new Probe(session);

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

  /** A button pressed with the mouse would keep the focus, and take the next Space for itself. */
  function keepKeysOnBoard(event: MouseEvent): void {
    if (!(event.target as Element).closest('button, [type="checkbox"]')) return;
    event.preventDefault();
    page.board.focus();
  }

  const column = (name: string, ...panels: HTMLElement[]): HTMLElement =>
    el('div', { class: 'column', role: 'group', 'aria-label': name }, ...panels);
  document.body.append(
    el(
      'aside',
      { id: 'lab', 'aria-label': 'Lab', onmousedown: keepKeysOnBoard },
      column(
        'What happens',
        plotsPanel(page),
        inspectorPanel(page, probe),
        entitiesPanel(page, probe),
        interlockPanel(),
      ),
      column(
        'What is played',
        worldPanel(page, experiment, actions),
        quirksPanel(page, experiment),
        dialsPanel(experiment),
        exportPanel(page, experiment),
      ),
    ),
  );

  function followAddress(): void {
    const link = linkFrom(location.hash);
    if (link.to === 'world') experiment.change({ descent: false, ...link.setup }, link.bot ?? '');
  }
  addEventListener('hashchange', () => page.attempt(followAddress));
  page.attempt(followAddress);
  if (session.kind === 'lab') return;
  // A link that was refused stays in the address, so that it opens once its mod is mended.
  const { hash } = location;
  restart();
  if (hash) replaceAddress(hash);
}
