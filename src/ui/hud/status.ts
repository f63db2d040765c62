import { countPhase } from '../../../components/phases.ts';
import { Phase } from '../../../components/stores.ts';
import { knownWin } from '../../bots/catalogue.ts';
import { el, figure, setAttribute, setText } from '../dom.ts';
import type { Page } from '../page.ts';
import type { Kind, Session } from '../session.ts';

const KIND_NAMES: Record<Kind, string> = {
  scored: '',
  backdrop: '',
  practice: 'practice · unscored',
  lesson: 'lesson',
  lab: 'lab · unscored',
  watch: 'watching',
};

/** Thread, tick, weave, the countdown to dissolution, and which world this is. */
export function mountStatus(page: Page): void {
  const { session } = page;
  const [thread, tick, weave] = ['thread', 'tick', 'weave'].map((id) => el('dd', { id }));
  const world = el('p', { class: 'world' });
  const kind = el('p', { class: 'kind' });
  const peril = el('p', { id: 'dissolution' });
  const figures = el('dl', {}, figure('Thread', thread), figure('Tick', tick), figure('Weave', weave));
  page.status.append(
    el('section', { class: 'panel status', 'aria-label': 'Readouts' }, figures, peril, world, kind),
  );

  page.on('refresh', () => {
    const { Tunnel, rules } = session.world;
    setText(thread, Tunnel.thread);
    setText(tick, Tunnel.tick);
    setText(weave, countPhase(session.world, Phase.Weave));
    const left = rules.dissolutionTicks - Tunnel.dissolving;
    const safe = rules.dissolutionWeave > 0 ? `dissolution under ${rules.dissolutionWeave} weave` : '';
    setText(
      peril,
      Tunnel.dissolving > 0 ? `⚠ dissolution in ${left} · needs ${rules.dissolutionWeave} weave` : safe,
    );
    setAttribute(peril, 'data-dissolving', Tunnel.dissolving > 0);
    setText(world, nameWorld(session));
    setText(
      kind,
      [KIND_NAMES[session.kind], session.bot?.aim, nameClock(session)].filter(Boolean).join(' · '),
    );
  });
  session.on('tick', () => {
    const { Tunnel, rules } = session.world;
    if (Tunnel.dissolving === 1) page.announce(`Dissolution in ${rules.dissolutionTicks - 1} ticks`);
    if (Tunnel.held === 1) page.announce('The helix is closed');
  });
}

function nameClock({ clock, world }: Session): string {
  if (world.Tunnel.outcome !== 'playing' || clock === 'running') return '';
  return clock === 'paused' ? 'paused' : 'your move starts the clock';
}

function nameWorld({ run: { setup } }: Session): string {
  if (setup.board) return '';
  const short = setup.rules.voices ? [] : ['short game'];
  return [setup.seed, ...short, knownWin(setup) ? 'win known' : 'no win known'].join(' · ');
}
