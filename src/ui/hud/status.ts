import { perBand } from '../../../components/geometry.ts';
import { knownWin } from '../../players/catalogue/catalogue.ts';
import { el, setAttribute, setText } from '../dom.ts';
import { icon } from '../icons.ts';
import type { Page } from '../page.ts';
import type { Kind, Session } from '../session.ts';
import { marksOf } from '../verdict.ts';
import type { Outlook } from './outlook.ts';
import { SharedLine, type Speaker } from './shared-line.ts';

const KIND_NAMES: Partial<Record<Kind, string>> = {
  practice: 'Practice, unscored',
  lab: 'Lab, unscored',
  watch: 'Watching',
};

const captions = new SharedLine();

/** Lets a feature name what is being played, in place of the seed. Returns the function that ends that. */
export function captionWith(page: Page, caption: Speaker): () => void {
  return captions.add(page, caption);
}

/** Thread, a bead for each band's voice, the tick, and which world this is. */
export function mountStatus(page: Page, outlook: Outlook): HTMLElement {
  const { session } = page;
  const [thread, tick] = ['thread', 'tick'].map((id) => el('span', { id }));
  const beads = el('span', { class: 'beads', role: 'img' });
  const [kind, world] = ['kind', 'world'].map((name) => el('span', { class: name }));
  const purse = el('span', { class: 'purse', title: 'Thread' }, icon('thread'), thread);
  purse.append(el('span', { class: 'unseen' }, ' thread'));
  const panel = el(
    'section',
    { class: 'panel bare status', 'aria-label': 'Readouts' },
    el('p', { class: 'figures' }, purse, beads),
    el('p', { class: 'caption' }, kind, el('span', {}, 'Tick ', tick), world),
  );
  page.status.prepend(panel);

  page.on('refresh', () => {
    setText(thread, session.world.Tunnel.thread);
    setText(tick, session.world.Tunnel.tick);
    setText(kind, KIND_NAMES[session.kind] ?? '');
    setText(world, captions.text(page) ?? nameWorld(session));
    showBeads(beads, session, outlook);
  });
  session.on('tick', () => {
    const { Tunnel, rules } = session.world;
    if (Tunnel.dissolving === 1) page.announce(`Dissolution in ${rules.dissolutionTicks - 1} ticks`);
    if (Tunnel.held === 1) page.announce('The helix is closed');
  });
  return panel;
}

/** Filled where the chain has all that it needs of a band, and hollow where it only passes through. */
function showBeads(beads: HTMLElement, { world }: Session, { survey }: Outlook): void {
  const { bands } = world.shape;
  const passing = survey?.chain.reach ?? 0;
  const full = world.rules.voices ? (survey?.sings.filter(Boolean).length ?? 0) : passing;
  if (beads.childElementCount !== bands) beads.replaceChildren(...perBand(world, () => el('i')));
  for (const [index, bead] of [...beads.children].entries()) {
    setAttribute(bead, 'class', index < full ? 'full' : index < passing ? 'passed' : '');
  }
  const name = `${full} of ${bands} ${world.rules.voices ? 'voices' : 'bands'} on the chain`;
  setAttribute(beads, 'aria-label', name);
  setAttribute(beads, 'title', name);
}

function nameWorld({ run: { setup } }: Session): string {
  if (setup.board) return '';
  // The marks come first, so that a long seed cannot push them out of sight.
  return [...marksOf(setup), setup.seed, knownWin(setup) && 'can be won'].filter(Boolean).join(' · ');
}
