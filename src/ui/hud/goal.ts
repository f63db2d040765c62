import type { World } from '../../../components/world.ts';
import { type Advice, advice, adviceFor, aimOf, perilOf } from '../../players/hints/advice.ts';
import { el, setAttribute, setText } from '../dom.ts';
import type { Page } from '../page.ts';
import { SharedLine, type Speaker } from './shared-line.ts';

/** While the clock runs, advice stands for this long before another kind replaces it, so that it can be read. */
const READING_MS = 2000;
/** These cannot wait to be read in turn. */
const URGENT = ['hold', 'slip', 'lift', 'close'];

const SILENCE = advice('', '');

const guides = new SharedLine();

/** Lets a feature word the goal line. Returns the function that ends that. */
export function guideWith(page: Page, guide: Speaker): () => void {
  return guides.add(page, guide);
}

/** The one line that says what to do next. Returns a way to ask what it now advises. */
export function mountGoal(page: Page, after: Element): () => Advice {
  const { session, settings } = page;
  const line = el('p', { id: 'goal', class: 'panel bare' });
  after.after(line);

  let shown: Advice | null = null;
  let about: World | undefined;
  let since = 0;
  /** Worked out once for each change of the world. */
  let latest: Advice | undefined;
  for (const name of ['open', 'news'] as const) session.on(name, () => (latest = undefined));
  for (const name of ['open', 'move'] as const) session.on(name, () => (since = -Infinity));

  function coaching(): Advice {
    if (!settings.values.hints) return aimOf(session.world);
    latest ??= adviceFor(session.world);
    const unread = session.clock === 'running' && performance.now() - since < READING_MS;
    return shown && unread && latest.kind !== shown.kind && !URGENT.includes(latest.kind) ? shown : latest;
  }

  function current(): Advice | null {
    const { world, bot, playable } = session;
    const guided = guides.text(page);
    if (world.Tunnel.outcome !== 'playing') return guided === null ? null : advice('guided', guided);
    if (!playable) return advice('guided', guided ?? bot?.aim ?? '');
    return perilOf(world) ?? (guided === null ? coaching() : advice('guided', guided));
  }

  const advised = (): Advice => (about === session.world && shown) || SILENCE;
  line.addEventListener('click', () => {
    const [cell] = advised().cells;
    if (cell !== undefined) for (const surface of page.input.surfaces) surface.reveal(cell);
  });

  page.on('refresh', () => {
    if (about !== session.world) [about, shown, latest] = [session.world, null, undefined];
    const next = current();
    if (next?.kind !== shown?.kind) since = performance.now();
    shown = next;
    setText(line, shown?.text ?? '');
    setAttribute(line, 'data-advice', shown?.kind ?? '');
  });
  return advised;
}
