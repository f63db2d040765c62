import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { EDITIONS } from '../../../engine/editions/editions.ts';
import {
  type DialName,
  type DialValue,
  dialNames,
  dialOf,
  readingOf,
} from '../../../engine/input/dial-text.ts';
import { attempt } from '../../browser/messages.ts';
import { Button, IconButton } from '../../kit/button.tsx';
import type { Experiment } from './experiment.ts';
import { DialField, Panel } from './parts.tsx';

/** A control for every dial of the ruleset. */
export function DialsPanel({ experiment }: { experiment: Experiment }): VNode {
  const [search, setSearch] = useState('');
  const { rules, edition } = experiment.setup.value;
  const words = search.toLowerCase().split(' ');
  const names = dialNames().filter((name) =>
    words.every((word) => `${name} ${dialOf(name).about}`.toLowerCase().includes(word)),
  );

  function row(name: DialName): VNode {
    const usual = readingOf(EDITIONS[edition].rules, name);
    const set = (value: DialValue): void =>
      experiment.change({ rules: { ...experiment.changedRules, [name]: value } });
    return (
      <div key={name} class={readingOf(rules, name) === usual ? 'dial' : 'dial changed'}>
        <DialField name={name} value={readingOf(rules, name)} set={set} />
        <IconButton
          class="quiet"
          icon="undo"
          label={`Reset ${name}`}
          title={`Back to ${usual}`}
          onClick={() => attempt(() => set(usual))}
        />
        <p>{dialOf(name).about}</p>
      </div>
    );
  }

  const finder = (
    <div class="row">
      <input
        type="text"
        aria-label="Find a rule"
        placeholder="Find a rule"
        value={search}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      <Button onClick={() => experiment.change({ rules: {} })}>Reset all</Button>
    </div>
  );
  return (
    <Panel title="Rules" class="dials" beside={finder}>
      <div class="list">{names.length > 0 ? names.map(row) : <p>No rule has those words.</p>}</div>
    </Panel>
  );
}
