import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { download } from '../browser/download.ts';
import { say } from '../browser/messages.ts';
import { chosenSettings } from '../browser/settings.ts';
import { pickFiles } from '../import/importer.tsx';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { useSaves } from '../saves/context.ts';
import { RunCard } from './card.tsx';
import { backupFile, type Card, listShelf } from './listing.ts';
import './shelf.css';

/** The cards listed so far, and where more come from. */
interface Listing {
  readonly batches: AsyncGenerator<Card[], void>;
  readonly cards: Card[];
  state: 'busy' | 'more' | 'done' | 'failed';
}

/** Every run that this browser holds, and the backup. It unlocks nothing. */
export function ShelfDialog(): VNode {
  const saves = useSaves();
  const [search, setSearch] = useState('');
  const [shown, setShown] = useState<Pick<Listing, 'cards' | 'state'>>({ cards: [], state: 'busy' });
  const listing = useRef<Listing>(undefined);
  const end = useRef<HTMLDivElement>(null);

  /** Lists until there are more than `count` cards. */
  async function list(from: Listing, count: number): Promise<void> {
    listing.current = from;
    from.state = 'busy';
    setShown(({ cards }) => ({ cards, state: 'busy' }));
    while (from.state === 'busy' && listing.current === from) {
      const next = await from.batches.next().catch(() => undefined);
      from.cards.push(...(next?.value ?? []));
      from.state = !next ? 'failed' : next.done ? 'done' : from.cards.length > count ? 'more' : 'busy';
    }
    if (listing.current === from) setShown({ cards: [...from.cards], state: from.state });
  }

  function showMore(): void {
    if (listing.current?.state === 'more') list(listing.current, listing.current.cards.length);
  }
  const fill = (): unknown =>
    end.current && end.current.getBoundingClientRect().top < innerHeight + 60 && showMore();

  useLayoutEffect(() => {
    // A run that is being renamed could stop matching the search, and go from under the typist.
    if (search && document.activeElement?.matches('.shelf .name')) return;

    list(
      { batches: listShelf(saves, search), cards: [], state: 'busy' },
      Math.max(0, shown.cards.length - 1),
    );
  }, [search, saves.revision.value]);
  useLayoutEffect(() => void fill());

  async function backUp(): Promise<void> {
    const { file, message } = await backupFile(saves, chosenSettings());
    download(file.name, file);
    say(message);
  }

  const { cards, state } = shown;
  const none = search ? 'No run matches.' : 'Nothing yet. Every run that you play is kept here.';
  return (
    <Dialog title="Shelf" class="shelf" aria-busy={state === 'busy'} onScroll={fill}>
      {saves.store.failing.value && (
        <p class="fault">
          Storage is full or forbidden, so some of these will go when this tab closes. Back up to keep them.
        </p>
      )}
      <div class="row finder">
        <input
          type="text"
          aria-label="Find a run"
          placeholder="Find a run"
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
        <Button title="One file with every run, medal and setting" onClick={backUp}>
          Back up
        </Button>
        <Button title="Adds what a backup has to what is here" onClick={pickFiles}>
          Restore
        </Button>
      </div>
      {[...new Set(cards.map(({ section }) => section))].map((title) => (
        <section key={title}>
          <h3>{title}</h3>
          <ul>
            {cards
              .filter(({ section }) => section === title)
              .map((card) => (
                <RunCard key={card.key} card={card} />
              ))}
          </ul>
        </section>
      ))}
      {state === 'more' && <Button onClick={showMore}>Show more</Button>}
      <div ref={end} class="end" role="status">
        {state === 'failed'
          ? 'This browser will not open the rest of the shelf just now.'
          : state === 'done' && cards.length === 0 && none}
      </div>
    </Dialog>
  );
}
