import { PUZZLE_TICKS } from '../../modes/puzzle/goal.ts';
import type { Standing } from '../../modes/puzzle/judge.ts';
import { button, el, setText } from '../dom.ts';
import { icon, iconButton } from '../icons.ts';
import type { Page } from '../page.ts';
import type { Tries } from './tries.ts';

/** How long the picture takes over a single tick. */
const STEP_SECONDS = 0.25;
const HINT_LABELS = { thought: 'Hint', pointed: 'Point', shown: 'Show' };

export interface Transport {
  readonly element: HTMLElement;
  update(standing: Standing): void;
}

/** The puzzle's clock, which runs both ways, with retry and the hint. */
export function transportOf(page: Page, tries: Tries, changed: () => void): Transport {
  const { session } = page;
  const limit = tries.puzzle.limit ?? PUZZLE_TICKS;
  const now = (): number => session.world.Tunnel.tick;
  const slider = el('input', {
    type: 'range',
    min: 0,
    max: limit,
    'aria-label': 'Tick',
    oninput: () => tries.seek(slider.valueAsNumber),
    // The game's keys leave a focused input alone.
    onpointerup: () => page.board.focus(),
  });
  const pips = el('div', { class: 'pips', 'aria-hidden': 'true' });
  const clock = el('span', { class: 'clock' });
  const movedNow = (): boolean => session.run.log.at(-1)?.[0] === now();
  const back = iconButton('back', 'Back a tick', () => tries.seek(movedNow() ? now() : now() - 1));
  const step = iconButton('step', 'On a tick', () => session.step(1, STEP_SECONDS));
  const play = button('', () => session.setClock(session.clock === 'running' ? 'paused' : 'running'));
  const retry = button('Retry', () => tries.retry());
  const hint = button('', () => {
    tries.askHint();
    changed();
  });
  const track = el('div', { class: 'track' }, pips, slider);
  for (const [name, part] of Object.entries({ back, play, step, retry, hint }))
    part.classList.add(`to-${name}`);
  const element = el('div', { class: 'transport' }, track, clock, back, play, step, retry, hint);

  function update({ verdict }: Standing): void {
    slider.valueAsNumber = now();
    setText(clock, `${now()}/${limit}`);
    const ticks = new Set(tries.tape.map(([tick]) => tick));
    pips.replaceChildren(...[...ticks].map((tick) => el('i', { style: `--at: ${tick / limit}` })));
    const label = session.clock === 'running' ? 'Pause' : 'Play';
    if (play.textContent !== label) play.replaceChildren(icon(label === 'Play' ? 'play' : 'pause'), label);
    play.disabled = step.disabled = verdict !== 'open';
    back.disabled = now() === 0 && !movedNow();
    play.classList.toggle('first', verdict === 'open');
    retry.classList.toggle('first', verdict === 'lost');
    setText(hint, HINT_LABELS[tries.nextHint ?? 'thought']);
    hint.disabled = !tries.nextHint;
  }
  return { element, update };
}
