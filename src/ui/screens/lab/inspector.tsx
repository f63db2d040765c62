import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { bandOf, NOWHERE, placeOf } from '../../../../components/geometry.ts';
import type { Change } from '../../../study/audit/changes.ts';
import { isAtBand, isAtCell, spellValue, writesIn } from '../../../study/audit/explain.ts';
import { useCustomTools } from '../../board/custom-tools.ts';
import type { Input } from '../../input/input.ts';
import { Button } from '../../kit/button.tsx';
import { CheckField } from '../../kit/fields.tsx';
import { Table } from '../../kit/parts.tsx';
import { Panel } from './parts.tsx';
import type { Probe } from './probe.ts';

interface InspectorProps {
  input: Input;
  probe: Probe;
  /** While it is set, a click on the board asks about a cell and makes no move. */
  inspects: Signal<boolean>;
}

/** The steps of the latest tick, and what each did to the chosen cell and its band. */
export function Inspector({ input, probe, inspects }: InspectorProps): VNode {
  const { session } = input;
  const { world, steps } = probe;
  const [cell, upTo] = [probe.cell.value, probe.upTo.value];

  function inspect(cells: readonly number[]): void {
    session.pause();
    probe.cell.value = cells[cells.length - 1];
  }
  useCustomTools(input, inspects.value ? { weave: inspect, comb: inspect } : {});

  const moment = `Tick ${session.world.Tunnel.tick}${upTo === null ? '' : `, after ${steps[upTo - 1].name}`}`;
  const wanted = (change: Change): boolean => isAtCell(change, cell) || isAtBand(change, bandOf(world, cell));
  const writes = cell === NOWHERE ? [] : writesIn(world, steps.slice(0, upTo ?? undefined), wanted);
  const rows = writes.map(({ system, field, before, after }) => [
    system,
    field,
    spellValue(field, before),
    spellValue(field, after),
  ]);

  const controls = (
    <div class="row">
      <CheckField label="by click" value={inspects.value} set={(value) => (inspects.value = value)} />
      <Button onClick={() => probe.step()}>Step system</Button>
    </div>
  );
  return (
    <Panel title="Inspect" class="inspector" beside={controls}>
      <div class="chips tick-steps">
        {steps.map(({ name, changes }, index) => (
          <Button
            class={upTo !== null && index >= upTo ? 'to-come' : ''}
            title={`${changes.length} changes in all`}
            aria-pressed={index + 1 === upTo}
            onClick={() => probe.scrubTo(index + 1)}
          >
            {name}
          </Button>
        ))}
      </div>
      <p>
        {cell === NOWHERE
          ? `${moment}. Click a cell to see what changed it.`
          : `${moment}: cell ${placeOf(world, cell)} and its band${rows.length > 0 ? '' : ' are unchanged'}`}
      </p>
      <div class="writes">
        {rows.length > 0 && <Table heads={['system', 'field', 'before', 'after']} rows={rows} />}
      </div>
    </Panel>
  );
}
