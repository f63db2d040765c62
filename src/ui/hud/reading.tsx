import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { quirksOf } from '../../../components/band-quirks.ts';
import { bandOf, columnOf, NOWHERE } from '../../../components/geometry.ts';
import { Link } from '../../../components/links.ts';
import { Phase } from '../../../components/stores.ts';
import { stretchAt } from '../../../components/stretches.ts';
import { vigourOf } from '../../../systems/render/looks.ts';
import { linksOf } from '../../players/insight/foresight.ts';
import { lawOf } from '../../players/insight/quirk-law.ts';
import { announce } from '../browser/messages.ts';
import { settings } from '../browser/settings.ts';
import type { Input } from '../input/input.ts';
import { namePlan, REFUSALS } from '../input/words.ts';
import { useOn } from '../kit/hooks.ts';
import { LINK_NAMES, nameGaze, nameMatter, SIDES, speakCell } from '../session/words.ts';

/** The cell last pointed at, in plain words; with the table on, in numbers too. It is also spoken. */
export function Reading({ input }: { input: Input }): VNode | null {
  const { session } = input;
  const world = session.shown;
  const [cursor, preview] = [input.cursor.value, input.preview.value];
  const last = useRef({ cell: NOWHERE, shape: world.shape, spoken: NOWHERE }).current;
  // The readout outlasts the cursor. If it went as the pointer reached it, a click on it would land on the board.
  if (cursor !== NOWHERE || world.shape !== last.shape)
    Object.assign(last, { cell: cursor, shape: world.shape });
  const { cell } = last;

  useOn(session.events, 'move', () => (last.spoken = NOWHERE));
  useOn(session.events, 'refusal', (why) => {
    last.spoken = input.cursor.value;
    announce(`Refused: ${REFUSALS[why]}`);
  });
  useLayoutEffect(() => {
    // Bands slide under a resting pointer, which would never stop talking; so speak only for a placed cursor.
    if (cursor === NOWHERE || cursor === last.spoken || input.pointer.value || !session.playable) return;
    last.spoken = cursor;
    announce(
      speakCell(world, cursor, linksOf(world, cursor)) +
        (preview && !preview.refusal ? `. ${namePlan(preview)}` : ''),
    );
  });

  if (cell === NOWHERE) return null;
  const band = bandOf(world, cell);
  const now = linksOf(world, cell);
  const coming = (preview?.refusal === null && preview.cells.length === 1 && preview.links) || now;
  const plain = !settings.value.table && world.Cell.phase[cell] === Phase.Weave;
  const name = plain ? `${vigourOf(world, cell)} weave` : nameMatter(world, cell);
  const run = world.rules.turns && stretchAt(world, cell);
  // A column's number turns with its band, so it says nothing of where a cell stands.
  const numbered = settings.value.table || !world.rules.turns;
  const link = (side: string, index: number): VNode | false => {
    const change = coming[index] === now[index] ? '' : `, then ${LINK_NAMES[coming[index]]}`;
    return (
      (now[index] !== Link.None || change !== '') && (
        <li data-link={coming[index]}>{`${side}: ${LINK_NAMES[now[index]]}${change}`}</li>
      )
    );
  };

  return (
    <section id="lens" class="panel bare lens" aria-label="The cell pointed at">
      <p class="matter">
        {[name, run && `in a run of ${run.length}`, nameGaze(world, cell)].filter(Boolean).join(', ')}
      </p>
      <p class="place">{`Band ${band}${numbered ? `, column ${columnOf(world, cell)}` : ''}`}</p>
      <p class="exact">{`charge ${world.Cell.charge[cell].toFixed(2)}`}</p>
      <ul>{SIDES.map(link)}</ul>
      {quirksOf(world, band).map((quirk) => (
        <p class="quirk">{`${quirk.glyph} ${quirk.name}: ${lawOf(world, quirk)}`}</p>
      ))}
    </section>
  );
}
