import { beginRun, type Run } from '../../engine/run/run.ts';
import type { Setup } from '../../engine/setup/setup.ts';
import type { Puzzle } from '../../modes/puzzle/goal.ts';
import type { Standing } from '../../modes/puzzle/judge.ts';
import { spellCause } from '../../modes/puzzle/words.ts';
import { el, setAttribute, setText } from '../dom.ts';
import { guideWith } from '../hud/goal.ts';
import { captionWith } from '../hud/status.ts';
import type { Page } from '../page.ts';
import { briefOf } from './brief.ts';
import { frameLap } from './frame-lap.ts';
import { showMarks } from './marks.ts';
import { medalTable } from './medals.ts';
import { transportOf } from './transport.ts';
import { Tries } from './tries.ts';

/** Whoever put a puzzle on screen: the études, a link or the editor. */
export interface Host {
  readonly caption?: string;
  /** Buttons to stand beside the clock. */
  ways?(): HTMLElement[];
  /** Hears of the player's win, and gives the buttons that lead on from it. */
  won?(run: Run, standing: Standing): HTMLElement[];
}

const hosts = new WeakMap<Setup, Host>();

export function playPuzzle(page: Page, setup: Setup, host: Host): void {
  hosts.set(setup, host);
  page.session.open(beginRun(setup), { kind: 'etude', clock: 'paused' });
  page.session.setSpeed(1);
  page.input.set({ tool: 'weave', brush: null });
  page.board.focus();
}

/** Shows the goal and the two-way clock for any board with a goal, an imported one too. A rewind leaves them standing. */
export function mountPlayer(page: Page): void {
  const { session } = page;
  let shown: { setup: Setup; close(): void } | undefined;
  session.on('open', () => {
    const { setup } = session.run;
    const puzzle = session.kind === 'etude' || session.kind === 'practice' ? setup.board?.puzzle : undefined;
    if (puzzle && shown?.setup === setup) return;
    shown?.close();
    shown = puzzle && { setup, close: showPlayer(page, puzzle, hosts.get(setup) ?? {}) };
  });
}

/** Returns the function that takes it away again. */
function showPlayer(page: Page, puzzle: Puzzle, host: Host): () => void {
  const { session } = page;
  const tries = new Tries(session, puzzle);
  const brief = briefOf(puzzle);
  const transport = transportOf(page, tries, refresh);
  const result = el('div', { class: 'result', role: 'status' });
  const hint = el('p', { class: 'hint', role: 'status' });
  const panel = el(
    'section',
    { class: 'panel puzzle', 'aria-label': 'Puzzle' },
    brief.element,
    // Above all that comes and goes, so that the slider never moves under a hand.
    transport.element,
    hint,
    result,
  );
  transport.element.append(...(host.ways?.() ?? []));
  let judged: Standing | null = null;

  function resultOf(standing: Standing): (HTMLElement | string)[] {
    if (standing.verdict === 'open') return [];
    if (standing.verdict === 'lost')
      return [el('p', {}, `${spellCause(standing)}. Undo, drag the clock back, or retry.`)];
    if (tries.wasShown) return [el('p', {}, 'That is one way. Retry, and make it your own.')];
    const ways = host.won?.(session.run, standing) ?? [];
    return [el('h2', {}, 'Solved'), medalTable(standing, puzzle.par), el('div', { class: 'row' }, ...ways)];
  }

  function refresh(): void {
    const { standing } = session.run;
    if (!standing) return;
    brief.update(standing);
    transport.update(standing);
    setText(hint, standing.verdict === 'won' ? '' : (tries.hint?.text ?? ''));
    setAttribute(panel, 'data-verdict', standing.verdict);
    if (standing !== judged) result.replaceChildren(...resultOf(standing));
    judged = standing;
  }

  function record(): void {
    tries.record();
    if (session.run.standing?.verdict !== 'open') session.setClock('paused');
  }

  // An empty outer band is left off the screen, so that the cells in play are larger.
  const { cells = [], watchers = [] } = tries.setup.board ?? {};
  const mouth = /[^.]/.test(cells[0]) || watchers.some(([band]) => band <= 1) ? 0 : 1;
  let plunged = false;

  const stops = [
    // The Octave's ending leaves the camera anywhere.
    session.on('leave', () => (plunged = session.world.Tunnel.outcome === 'octave')),
    session.on('open', () => plunged && frameLap(page, mouth)),
    session.on('news', record),
    session.on('undo', record),
    page.on('refresh', refresh),
    showMarks(page, () => tries.hint?.step),
    guideWith(page, () => ''),
    captionWith(page, () => host.caption ?? ''),
  ];
  page.status.append(panel);
  frameLap(page, mouth);
  document.body.toggleAttribute('data-puzzle', true);
  return () => {
    for (const stop of stops) stop();
    if (panel.contains(document.activeElement)) page.board.focus();
    panel.remove();
    document.body.toggleAttribute('data-puzzle', false);
  };
}
