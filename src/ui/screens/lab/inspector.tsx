import type { Signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { NOWHERE, placeOf } from '../../../../components/geometry.ts';
import {
  answers,
  BUSY_FIELD,
  eachWrite,
  spellChange,
  spellPlace,
  type Write,
  writesIn,
} from '../../../study/audit/explain.ts';
import { spellOrigin, whyOf } from '../../../study/audit/why.ts';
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

const HISTORY_TICKS = 100;

/** What was found by playing the run again. It stands only while the same thing is on screen. */
interface Answer {
  readonly of: readonly unknown[];
  readonly words: string;
  readonly writes: readonly Write[];
}

/** The steps of the latest tick, and what each did to the chosen cell and its band; or their history, or its causes. */
export function Inspector({ input, probe, inspects }: InspectorProps): VNode {
  const { session } = input;
  const { world, steps } = probe;
  const [cell, upTo] = [probe.cell.value, probe.upTo.value];

  function inspect(cells: readonly number[]): void {
    session.pause();
    probe.cell.value = cells[cells.length - 1];
  }
  useCustomTools(input, inspects.value ? { weave: inspect, comb: inspect } : {});

  const { run } = session;
  const now = session.world.Tunnel.tick;
  const place = placeOf(world, cell);
  const isHere = (write: Write): boolean =>
    cell !== NOWHERE && answers(write, { cell: place, band: place[0] });
  const writes = writesIn(world, now, steps.slice(0, upTo ?? undefined)).filter(isHere);

  const onScreen = [run, now, run.log.length, cell, upTo];
  const [asked, setAsked] = useState<Answer>();
  const answer = asked?.of.every((part, index) => part === onScreen[index]) ? asked : undefined;
  const game = { name: 'lab', setup: run.setup, actions: run.log, ticks: now };

  function tellHistory(): void {
    session.pause();
    const from = Math.max(0, now - HISTORY_TICKS);
    const past: Write[] = [];
    eachWrite(game, from, (write) => isHere(write) && write.field !== BUSY_FIELD && past.push(write));
    setAsked({
      of: onScreen,
      words: `Cell ${place} and its band since tick ${from}, latest first`,
      writes: past.reverse(),
    });
  }

  function tellWhy(change: Write): void {
    session.pause();
    const isIt = (write: Write): boolean => write.tick === change.tick && answers(write, change);
    const causes = whyOf({ ...game, ticks: change.tick }, isIt);
    const last = causes.at(-1);
    if (last) setAsked({ of: onScreen, words: spellOrigin(last), writes: causes });
  }

  const rowOf = (write: Write): ComponentChildren[] => [
    ...(answer ? [write.tick, spellPlace(write)] : []),
    write.system,
    write.field,
    ...spellChange(write),
    <Button class="why" aria-label="Why?" onClick={() => tellWhy(write)}>
      ?
    </Button>,
  ];
  const heads = [...(answer ? ['tick', 'where'] : []), 'system', 'field', 'before', 'after', 'why'];
  const rows = (answer?.writes ?? writes).map(rowOf);
  const moment = `Tick ${now}${upTo === null ? '' : `, after ${steps[upTo - 1].name}`}`;
  const words =
    cell === NOWHERE
      ? `${moment}. Click a cell to see what changed it.`
      : `${moment}: cell ${place} and its band${writes.length > 0 ? '' : ' are unchanged'}`;

  const controls = (
    <div class="row">
      <CheckField label="by click" value={inspects.value} set={(value) => (inspects.value = value)} />
      <Button disabled={cell === NOWHERE} onClick={answer ? () => setAsked(undefined) : tellHistory}>
        {answer ? 'This tick' : 'History'}
      </Button>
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
      <p>{answer?.words ?? words}</p>
      <div class={answer ? 'writes answer' : 'writes'}>
        {rows.length > 0 && <Table heads={heads} rows={rows} />}
      </div>
    </Panel>
  );
}
