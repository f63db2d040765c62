import type { VNode } from 'preact';
import { go } from '../../browser/address.ts';
import { ifAllowed } from '../../browser/storage.ts';
import { GoButton, IconButton } from '../../kit/button.tsx';
import { Confirm, showDialog } from '../../kit/dialog.tsx';
import { useSaves } from '../../saves/context.ts';
import type { Draft } from '../../saves/drafts.ts';
import type { Workbench } from './workbench.ts';

const DATES = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** Every draft in this browser, newest first. */
export function DraftsTab({ bench }: { bench: Workbench }): VNode {
  const { drafts } = useSaves();

  function row({ id, situation: { title, solution }, savedAt }: Draft): VNode {
    const name = String(title || 'Untitled');
    const open = id === bench.kept.value?.id;
    function remove(): void {
      drafts.delete(id);
      if (open) go({ to: 'editor' });
    }
    const question = (
      <Confirm question={`Delete “${name}” for good?`} yes="Delete" no="Keep" onYes={remove} />
    );
    return (
      <div class="fields" key={id}>
        <GoButton class="card" aria-pressed={open} route={{ to: 'editor', draft: id }}>
          <b>{name}</b>
          <small>
            {ifAllowed(() => DATES.format(savedAt))}
            {solution && ' · solved'}
          </small>
        </GoButton>
        <IconButton icon="trash" label={`Delete ${name}`} onClick={() => showDialog(question)} />
      </div>
    );
  }

  return (
    <>
      <GoButton icon="plus" route={{ to: 'editor', draft: '' }}>
        New draft
      </GoButton>
      {drafts.list.value.map(row)}
      <p>Each draft is kept as you change it, and is in the backup.</p>
    </>
  );
}
