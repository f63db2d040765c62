import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { parseJson } from '../../../engine/input/json.ts';
import { beginRun } from '../../../engine/run/run.ts';
import { NEW_PUZZLE } from '../../../modes/puzzle/draft.ts';
import { situationAt } from '../../../modes/puzzle/position.ts';
import { type Situation, situationFrom } from '../../../modes/puzzle/situation.ts';
import { download } from '../../browser/download.ts';
import { faultOf } from '../../browser/messages.ts';
import { Button } from '../../kit/button.tsx';
import type { Workbench } from './workbench.ts';

/** A field a line, and a row of cells a line. */
function spell(draft: Situation): string {
  const lines = Object.entries(draft).map(
    ([name, value]) => `"${name}": ${JSON.stringify(value, null, name === 'cells' ? 2 : 0)}`,
  );
  return `{\n${lines.join(',\n')}\n}\n`;
}

/** Any situation, with its charges cell by cell, as the brushes change them. */
function draftFrom(text: string): Situation {
  const input = parseJson(text, 'source');
  const setup = situationFrom(input, 'source');
  const { puzzle = NEW_PUZZLE, actions, charge } = setup.board ?? {};
  if (typeof charge === 'number') return { ...puzzle, ...(input as Situation) };
  const unscripted = beginRun(situationFrom({ ...(input as Situation), actions: [] }));
  return { ...puzzle, ...situationAt(unscripted), actions };
}

/** The draft as a situation file, to read, change or paste over. `typed` is null while it follows the draft. */
export function SourceTab({ bench, typed }: { bench: Workbench; typed: Signal<string | null> }): VNode {
  const [fault, setFault] = useState('');
  const text = typed.value ?? spell(bench.draft.value);
  function apply(): void {
    const why = faultOf(() => bench.replace(draftFrom(text)));
    setFault(why);
    if (!why) typed.value = null;
  }
  return (
    <>
      <textarea
        aria-label="Source"
        aria-invalid={fault !== ''}
        spellcheck={false}
        wrap="off"
        rows={14}
        value={text}
        onInput={(event) => (typed.value = event.currentTarget.value)}
      />
      <p class="fault" role="alert">
        {typed.value !== null && fault}
      </p>
      <div class="row">
        <Button onClick={apply}>Apply</Button>
        {typed.value === null ? (
          <SaveButton draft={bench.draft.value} />
        ) : (
          <Button onClick={() => (typed.value = null)}>Discard changes</Button>
        )}
      </div>
    </>
  );
}

export function SaveButton({ draft }: { draft: Situation }): VNode {
  return <Button onClick={() => download('octave-puzzle.json', spell(draft))}>Save as a file</Button>;
}
