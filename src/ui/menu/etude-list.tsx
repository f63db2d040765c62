import './etude-list.css';
import type { VNode } from 'preact';
import { CHAPTERS, collectionOf, ETUDES, type Etude } from '../../modes/etudes/etudes.ts';
import { COSTS, type Cost, medalsOf } from '../../modes/puzzle/goal.ts';
import { nameOfCost } from '../../modes/puzzle/words.ts';
import { GoButton } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { Icon } from '../kit/icon.tsx';
import { bests } from '../saves/progress.ts';

/** Every étude, by collection and chapter. None is locked. */
export function EtudeList({ onDismiss }: { onDismiss(): void }): VNode {
  const todo = ETUDES.filter(({ id }) => !(id in bests.value));

  function card(etude: Etude): VNode {
    const best = bests.value[etude.id];
    const won = best ? medalsOf(best, etude.par) : [];
    const label = best
      ? `solved, with medals for ${won.map((cost) => nameOfCost(cost, etude.edition === 3)).join(', ') || 'nothing yet'}`
      : 'not solved';
    return (
      <GoButton
        class="card"
        first={etude === todo[0]}
        autofocus={etude === todo[0]}
        data-solved={best && true}
        route={{ to: 'etude', value: etude.id }}
      >
        <b>{etude.title}</b>
        <span class="medals" role="img" aria-label={label}>
          {COSTS.map((cost) => (
            <Medal cost={cost} won={won.includes(cost)} />
          ))}
        </span>
      </GoButton>
    );
  }

  function collection(edition: Etude['edition'], about: string): VNode {
    const etudes = collectionOf(edition);
    return (
      <>
        <p>{`${etudes.filter(({ id }) => id in bests.value).length} of ${etudes.length} solved. ${about}`}</p>
        {CHAPTERS[edition].map((name, index) => (
          <>
            <h3>{`${index + 1}. ${name}`}</h3>
            <div class="cards">{etudes.filter(({ chapter }) => chapter === index + 1).map(card)}</div>
          </>
        ))}
      </>
    );
  }

  return (
    <Dialog title="Études" class="etude-list" onDismiss={onDismiss}>
      {collection(3, 'Take them in any order. Each has medals for ticks, thread and turns.')}
      <h2>Spinning bands</h2>
      {collection(
        2,
        'These play by older rules: bands spin, and clouds rain. Help gives them inside each étude.',
      )}
      <div class="row">
        <GoButton route={{ to: 'editor' }}>Write your own</GoButton>
      </div>
    </Dialog>
  );
}

const MEDAL_ICONS = { ticks: 'step', thread: 'thread', shoves: 'shove' } as const;

export function Medal({ cost, won }: { cost: Cost; won: boolean }): VNode {
  return (
    <span class="medal" data-won={won || undefined}>
      <Icon name={MEDAL_ICONS[cost]} />
    </span>
  );
}
