import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { byName } from '../../../../components/fields.ts';
import { acts } from '../../../../components/quirk.ts';
import { SYSTEMS } from '../../../../systems/order.ts';
import { actingQuirks } from '../../../../systems/quirk-steps.ts';
import { quirkNamed } from '../../../engine/quirks/installed.ts';
import { modQuirks } from '../../../engine/quirks/mods.ts';
import {
  type Access,
  fieldsBetween,
  inTickOrder,
  sharedWrites,
  tiesAmong,
} from '../../../study/audit/interlock.ts';
import { colourOf, RING_SIZE, ringOf } from '../../../study/audit/ring.ts';
import { ChoiceField } from '../../kit/fields.tsx';
import type { Session } from '../../session/session.ts';
import { Panel } from './parts.tsx';

/**
 * The ring of systems, with the quirks that act in this world or come from a mod. It is drawn from their declarations,
 * which the audit holds true. Pick one to see its ties.
 */
export function Interlock({ session }: { session: Session }): VNode {
  const mods = modQuirks().map((name) => quirkNamed(name));
  const quirks = [...new Set([...actingQuirks(session.world), ...mods.filter(acts)])].sort(byName);
  const systems = inTickOrder<Access>(
    SYSTEMS,
    quirks.map((quirk) => [quirk, { reads: [], writes: [], ...quirk }]),
  );
  const names = systems.map(({ name }) => name);
  const [picked, pick] = useState(names[0]);
  const system = systems[Math.max(0, names.indexOf(picked))];
  const quirk = quirks.find(({ name }) => name === system.name);

  const named = ({ name }: Access): VNode => (
    <span style={`color: ${colourOf(names.indexOf(name))}`}>{name}</span>
  );
  const rivalry = ({ name }: Access): string[] =>
    quirks.flatMap((other) => (quirk && other.name === name ? sharedWrites(quirk, other) : []));
  const entry = (term: ComponentChildren, fields: readonly string[]): VNode => (
    <>
      <dt>{term}</dt>
      <dd>{byStore(fields)}</dd>
    </>
  );
  const ties = (word: string, fieldsWith: (other: Access) => string[]): VNode[] =>
    systems
      .filter((other) => fieldsWith(other).length > 0)
      .map((other) =>
        entry(
          <>
            {word} {named(other)}
          </>,
          fieldsWith(other),
        ),
      );

  const choices = <ChoiceField label="System" shown="" value={system.name} choices={names} set={pick} />;
  return (
    <Panel title="Interlock" class="interlock" beside={choices}>
      {/* The command's own diagram, made only of names that have been validated. */}
      <svg
        viewBox={`-30 20 ${RING_SIZE + 60} ${RING_SIZE - 50}`}
        aria-hidden="true"
        onClick={({ target }) =>
          pick((target as Element).closest<SVGElement>('.system')?.dataset.system ?? picked)
        }
        dangerouslySetInnerHTML={{ __html: ringOf(names, tiesAmong(systems), system.name) }}
      />
      <dl class="details" aria-live="polite">
        {entry(<b>Reads</b>, system.reads)}
        {ties('from', (other) => fieldsBetween(other, system))}
        {entry(<b>Writes</b>, system.writes)}
        {ties('for', (other) => fieldsBetween(system, other))}
        {ties('order may matter with', rivalry)}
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
