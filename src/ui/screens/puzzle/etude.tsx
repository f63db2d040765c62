import type { VNode } from 'preact';
import { LATEST } from '../../../engine/editions/editions.ts';
import { beginRun, type Run } from '../../../engine/run/run.ts';
import { CHAPTERS, collectionOf, type Etude } from '../../../modes/etudes/etudes.ts';
import { costsOf } from '../../../modes/puzzle/goal.ts';
import { situationFrom } from '../../../modes/puzzle/situation.ts';
import { go } from '../../browser/address.ts';
import { useInput } from '../../hud/play.tsx';
import { Button, GoButton, IconButton } from '../../kit/button.tsx';
import { dealDescent } from '../../menu/deal.ts';
import { bests } from '../../saves/progress.ts';
import { PuzzleScreen } from './puzzle.tsx';
import { PUZZLE_SESSION } from './tries.ts';

export function EtudeScreen({ etude }: { etude: Etude }): VNode {
  const input = useInput(() => beginRun(situationFrom(etude.situation, etude.id)), PUZZLE_SESSION);
  const collection = collectionOf(etude.edition);
  const number = collection.indexOf(etude) + 1;
  const next = collection[number];
  const closesChapter = etude.edition === LATEST && next?.chapter !== etude.chapter;
  return (
    <PuzzleScreen
      input={input}
      caption={`Étude ${number} · ${CHAPTERS[etude.edition][etude.chapter - 1]}`}
      exit={<IconButton icon="etudes" label="All études" onClick={() => go({ to: 'etudes' })} />}
      onWin={(_, standing) => bests.add({ [etude.id]: costsOf(standing) })}
    >
      <GoButton first route={next ? { to: 'etude', value: next.id } : { to: 'etudes' }}>
        {next ? `Next: ${next.title}` : 'All études'}
      </GoButton>
      {closesChapter && (
        <Button onClick={() => go({ to: 'world', setup: dealDescent() })}>Try a gentle Descent</Button>
      )}
    </PuzzleScreen>
  );
}

/** An author's puzzle, from a link. */
export function LinkedPuzzle({ run }: { run: Run }): VNode {
  return (
    <PuzzleScreen input={useInput(run, PUZZLE_SESSION)}>
      <GoButton first route={{ to: 'etudes' }}>
        Études
      </GoButton>
      <GoButton route={{ to: 'editor' }}>Write your own</GoButton>
    </PuzzleScreen>
  );
}
