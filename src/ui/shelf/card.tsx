import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { NAME_LIMIT, outcomeIn } from '../../engine/files/recording.ts';
import { exportRecording, exportRefused } from '../browser/download.ts';
import { attempt } from '../browser/messages.ts';
import { showOpening } from '../import/importer.tsx';
import { Button, GoButton, IconButton } from '../kit/button.tsx';
import { Confirm, showDialog } from '../kit/dialog.tsx';
import { Icon } from '../kit/icon.tsx';
import { verdictOn } from '../saves/verdict.ts';
import { type Card, factsOf } from './listing.ts';
import { Thumbnail } from './thumbnail.tsx';

export function RunCard({ card }: { card: Card }): VNode {
  const { saved, best, resume, rename, claim } = card;
  const [typed, setTyped] = useState<string>();
  const question = (
    <Confirm question="Delete this run for good?" yes="Delete" no="Keep" onYes={card.delete} />
  );
  const remove = <IconButton icon="trash" label="Delete" onClick={() => showDialog(question)} />;
  if (!saved.recording) {
    return (
      <li>
        <div>
          <p class="fault">{saved.fault}</p>
          <div class="row">
            <Button onClick={() => exportRefused(saved.text)}>Export</Button>
            {remove}
          </div>
        </div>
      </li>
    );
  }

  const { name: kept = '', ...unnamed } = saved.recording;
  const name = typed ?? kept;
  const recording = name.trim() ? { ...unnamed, name: name.trim() } : unnamed;
  function onInput({ currentTarget: { value } }: { currentTarget: HTMLInputElement }): void {
    setTyped(value);
    attempt(() => rename?.(value.trim()));
  }

  return (
    <li>
      <Thumbnail key={recording.hash} snapshot={recording.snapshot} />
      <div>
        {rename ? (
          <input
            type="text"
            class="name"
            aria-label={`Name of the run in ${recording.seed}`}
            placeholder={recording.seed}
            title="Name this run"
            maxLength={NAME_LIMIT}
            value={name}
            onInput={onInput}
          />
        ) : (
          <p class="name">{name || recording.seed}</p>
        )}
        <p data-result={outcomeIn(recording)}>
          {verdictOn(recording)}{' '}
          {best &&
            (recording.guest ? (
              '· top guest'
            ) : (
              <b>
                <Icon name="star" /> best
              </b>
            ))}
        </p>
        <small>{factsOf(recording)}</small>
        <div class="row">
          {resume && (
            <Button onClick={() => attempt(async () => showOpening(await resume()))}>Continue</Button>
          )}
          <GoButton route={{ to: 'replay', recording, tick: 'playing' }}>Replay</GoButton>
          <IconButton icon="download" label="Export" onClick={() => exportRecording(recording)} />
          {remove}
          {claim && <Button onClick={() => attempt(claim)}>This is mine</Button>}
        </div>
      </div>
    </li>
  );
}
