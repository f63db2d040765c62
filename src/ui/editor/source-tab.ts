import { parseJson } from '../../engine/input/json.ts';
import { beginRun } from '../../engine/run/run.ts';
import { NEW_PUZZLE } from '../../modes/puzzle/draft.ts';
import { situationAt } from '../../modes/puzzle/position.ts';
import { type Situation, situationFrom } from '../../modes/puzzle/situation.ts';
import { button, el } from '../dom.ts';
import { download } from '../share/download.ts';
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

/** The draft as a situation file, to read, change or paste over. */
export function sourceTab(bench: Workbench): HTMLElement[] {
  const text = el(
    'textarea',
    { 'aria-label': 'Source', spellcheck: 'false', wrap: 'off', rows: 14 },
    spell(bench.draft),
  );
  return [
    text,
    el(
      'div',
      { class: 'row' },
      button('Apply', () => bench.attempt(() => bench.replace(draftFrom(text.value)))),
      button('Save as a file', () => download('octave-puzzle.json', spell(bench.draft))),
    ),
  ];
}
