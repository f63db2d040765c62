import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { SYSTEMS } from '../../../../systems/order.ts';
import type { System } from '../../../../systems/system.ts';
import { fieldsBetween } from '../../../study/audit/interlock.ts';
import { colourOf, RING_SIZE, ringOf } from '../../../study/audit/ring.ts';
import { ChoiceField } from '../../kit/fields.tsx';
import { Panel } from './parts.tsx';

/** The ring of systems, drawn from their declarations, which the audit holds true. Pick one to see its ties. */
export function Interlock(): VNode {
  const [system, setSystem] = useState(SYSTEMS[0]);
  const named = ({ name }: System): VNode => (
    <span style={`color: ${colourOf(SYSTEMS.findIndex((each) => each.name === name))}`}>{name}</span>
  );
  const entry = (term: ComponentChildren, fields: readonly string[]): VNode => (
    <>
      <dt>{term}</dt>
      <dd>{byStore(fields)}</dd>
    </>
  );
  const ties = (word: string, fieldsWith: (other: System) => string[]): VNode[] =>
    SYSTEMS.filter((other) => fieldsWith(other).length > 0).map((other) =>
      entry(
        <>
          {word} {named(other)}
        </>,
        fieldsWith(other),
      ),
    );

  const pick = (name?: string): void => setSystem(SYSTEMS.find((each) => each.name === name) ?? system);

  const choices = (
    <ChoiceField
      label="System"
      shown=""
      value={system.name}
      choices={SYSTEMS.map(({ name }) => name)}
      set={pick}
    />
  );
  return (
    <Panel title="Interlock" class="interlock" beside={choices}>
      {/* The command's own diagram, made only of the core's names. */}
      <svg
        viewBox={`-30 20 ${RING_SIZE + 60} ${RING_SIZE - 50}`}
        aria-hidden="true"
        onClick={({ target }) => pick((target as Element).closest<SVGElement>('.system')?.dataset.system)}
        dangerouslySetInnerHTML={{ __html: ringOf(SYSTEMS, system.name) }}
      />
      <dl class="details" aria-live="polite">
        {entry(<b>Reads</b>, system.reads)}
        {ties('from', (other) => fieldsBetween(other, system))}
        {entry(<b>Writes</b>, system.writes)}
        {ties('for', (other) => fieldsBetween(system, other))}
      </dl>
    </Panel>
  );
}

/** `Cell.phase` and `Cell.charge` as one line: Cell.phase, charge. */
function byStore(fields: readonly string[]): VNode[] {
  const split = [...new Set(fields)].map((field) => field.split('.'));
  return [...new Set(split.map(([store]) => store))].map((store) => (
    <span>
      <i>{store}.</i>
      {split
        .filter(([owner]) => owner === store)
        .map(([, key]) => key)
        .join(', ')}{' '}
    </span>
  ));
}
