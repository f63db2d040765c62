import { type Signal, signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { packJson } from '../../../engine/files/packed.ts';
import { unsolved } from '../../../modes/puzzle/draft.ts';
import { costsOf } from '../../../modes/puzzle/goal.ts';
import { type Situation, situationFrom } from '../../../modes/puzzle/situation.ts';
import { spellCosts } from '../../../modes/puzzle/words.ts';
import { winsWith } from '../../../study/etudes/verify.ts';
import { replaceAddress } from '../../browser/address.ts';
import { Play, useInput } from '../../hud/play.tsx';
import { Button, IconButton } from '../../kit/button.tsx';
import { Dialog, showDialog } from '../../kit/dialog.tsx';
import { useOn, useOnce } from '../../kit/hooks.ts';
import { LinkBox, LocalWarning } from '../../share/share.tsx';
import { stage } from '../../stage/stage.ts';
import { PuzzleMarks } from '../puzzle/marks.tsx';
import { PuzzleScreen } from '../puzzle/puzzle.tsx';
import { PUZZLE_SESSION } from '../puzzle/tries.ts';
import { DraftsTab } from './drafts-tab.tsx';
import { GoalTab } from './goal-tab.tsx';
import { FIRST_PAINT, type PaintChoice, PaintTab } from './paint-tab.tsx';
import { SaveButton, SourceTab } from './source-tab.tsx';
import { runOf, type Workbench } from './workbench.ts';
import { WorldTab } from './world-tab.tsx';
import './editor.css';

/** The editor, on one draft, or the author's try at solving that. */
export function Editor({ bench }: { bench: Workbench }): VNode {
  const [solving, setSolving] = useState(false);
  const tabs = useTabs();
  const id = bench.kept.value?.id;
  // A reload comes back to this draft.
  useLayoutEffect(() => replaceAddress(location.hash, { draft: id }), [id]);
  return solving ? (
    <Solving bench={bench} onBack={() => setSolving(false)} />
  ) : (
    <Editing bench={bench} tabs={tabs} onSolve={() => setSolving(true)} />
  );
}

const TABS = ['Paint', 'World', 'Goal', 'Source', 'Drafts'] as const;

/** What the author has chosen or typed, which outlasts a visit to another tab. */
interface Tabs {
  readonly shown: Signal<(typeof TABS)[number]>;
  readonly palette: Signal<PaintChoice>;
  readonly source: Signal<string | null>;
}

function useTabs(): Tabs {
  return useOnce<Tabs>(() => ({
    shown: signal('Paint'),
    palette: signal(FIRST_PAINT),
    source: signal(null),
  }));
}

function Editing({ bench, tabs, onSolve }: { bench: Workbench; tabs: Tabs; onSolve(): void }): VNode {
  const draft = bench.draft.value;
  const input = useInput(() => runOf(draft), { playable: false, clock: 'paused', halts: () => true });
  const { session } = input;
  const shown = tabs.shown.value;
  useLayoutEffect(() => bench.draft.subscribe((changed) => session.open(runOf(changed))), [bench, session]);
  useLayoutEffect(() => stage.zoomTo(0), [draft.cells.length]);
  useOn(input.requests, 'undo', () => bench.undo());

  const panel = (
    <section class="panel editor" aria-label="Editor">
      <div class="choices tabs">
        {TABS.map((tab) => (
          <Button aria-pressed={tab === shown} onClick={() => (tabs.shown.value = tab)}>
            {tab}
          </Button>
        ))}
      </div>
      <div class="body" key={shown}>
        {shown === 'Paint' && <PaintTab bench={bench} input={input} palette={tabs.palette} />}
        {shown === 'World' && <WorldTab bench={bench} />}
        {shown === 'Goal' && <GoalTab bench={bench} input={input} />}
        {shown === 'Source' && <SourceTab bench={bench} typed={tabs.source} />}
        {shown === 'Drafts' && <DraftsTab bench={bench} />}
      </div>
      <div class="row">
        <IconButton
          icon="undo"
          label="Undo the last change"
          disabled={bench.earlier.value.length === 0}
          onClick={() => bench.undo()}
        />
        <Button first={!draft.solution} disabled={!draft.goal} onClick={onSolve}>
          Solve it
        </Button>
        <Button
          first={!!draft.solution}
          disabled={!draft.solution}
          title="Solve it first: your result is its par"
          onClick={() => publish(bench.draft.value)}
        >
          Get a link
        </Button>
      </div>
    </section>
  );
  return (
    <Play
      input={input}
      name="editor"
      caption="Editor"
      loom="roomy"
      panel={panel}
      marks={(surface) => <PuzzleMarks session={session} surface={surface} />}
    />
  );
}

/** The author's latest win becomes the draft's solution and its par. */
function Solving({ bench, onBack }: { bench: Workbench; onBack(): void }): VNode {
  const input = useInput(() => runOf(unsolved(bench.draft.value)), PUZZLE_SESSION);
  return (
    <PuzzleScreen
      input={input}
      exit={<IconButton icon="edit" label="Back to the editor" onClick={onBack} />}
      onWin={({ log }, standing) => bench.edit({ par: costsOf(standing), solution: [...log] })}
    >
      <Button first onClick={() => publish(bench.draft.value)}>
        Get a link
      </Button>
    </PuzzleScreen>
  );
}

async function publish(draft: Situation): Promise<void> {
  const packed = await packJson(draft).catch(() => undefined);
  showDialog(
    <Dialog title="Your puzzle" class="notice share">
      {draft.par && <p>Par is your result: {spellCosts(draft.par, draft.edition === 3)}.</p>}
      {winsWith(situationFrom(draft), []) && <p>Take care: it is also won by waiting.</p>}
      {packed ? (
        <LinkBox what="puzzle" route={{ to: 'puzzle', value: packed }} />
      ) : (
        <p>
          {packed === null ? 'It is too large for a link.' : 'This browser cannot put a puzzle in a link.'}
        </p>
      )}
      <LocalWarning what="puzzle" />
      <div class="lesser">
        <SaveButton draft={draft} />
      </div>
    </Dialog>,
  );
}
