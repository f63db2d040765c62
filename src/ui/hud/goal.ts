import { NOWHERE } from '../../../components/geometry.ts';
import { el, setAttribute, setText } from '../dom.ts';
import type { Page } from '../page.ts';
import { type Advice, adviceFor, perilOf } from './advice.ts';
import type { Outlook } from './outlook.ts';
import { SharedLine, type Speaker } from './shared-line.ts';

/** While the clock runs, advice stands for this long before another kind replaces it, so that it can be read. */
const READING_MS = 2500;

const guides = new SharedLine();

/** Lets a feature word the goal line. Returns the function that ends that. */
export function guideWith(page: Page, guide: Speaker): () => void {
  return guides.add(page, guide);
}

/** The one line that says what to do next. Returns a way to ask which cell it speaks of. */
export function mountGoal(page: Page, outlook: Outlook, after: Element): () => number {
  const { session } = page;
  const line = el('p', { id: 'goal', class: 'panel bare' });
  after.after(line);

  let shown: Advice | null = null;
  let since = 0;
  for (const name of ['open', 'move'] as const) session.on(name, () => (since = -Infinity));

  function current(): Advice | null {
    const { world, bot, playable } = session;
    if (world.Tunnel.outcome !== 'playing') return null;
    const guided = guides.text(page) ?? (playable ? null : sentence(bot?.aim ?? ''));
    const peril = playable ? perilOf(world) : null;
    if (peril) return peril;
    if (guided !== null) return { kind: 'guided', text: guided, cell: NOWHERE };
    const next = adviceFor(world, outlook.survey);
    const unread = session.clock === 'running' && performance.now() - since < READING_MS;
    return shown && unread && next.kind !== shown.kind && next.kind !== 'hold' ? shown : next;
  }

  page.on('refresh', () => {
    const next = current();
    if (next?.kind !== shown?.kind) since = performance.now();
    shown = next;
    setText(line, shown?.text ?? '');
    setAttribute(line, 'data-advice', shown?.kind ?? '');
  });
  return () => shown?.cell ?? NOWHERE;
}

function sentence(words: string): string {
  return words && `The bot is ${words}`;
}
