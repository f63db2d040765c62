// Buttons that most screens offer, in the menu or at an ending.

import type { VNode } from 'preact';
import { type Recording, recordingOf } from '../../engine/files/recording.ts';
import { NEW_PUZZLE, unsolved } from '../../modes/puzzle/draft.ts';
import { situationAt } from '../../modes/puzzle/position.ts';
import { go } from '../browser/address.ts';
import { Button } from '../kit/button.tsx';
import { useSaves } from '../saves/context.ts';
import type { Session } from '../session/session.ts';
import { ShareButton } from '../share/share.tsx';

interface ActionProps {
  session: Session;
  /** The run with its labels, if that is not just the one on screen, unscored. */
  recording?(): Recording;
}

export function RunActions({
  session,
  recording = () => ({ ...recordingOf(session.run), scored: false }),
}: ActionProps): VNode {
  const { drafts } = useSaves();
  function makePuzzle(): void {
    const puzzle = session.run.setup.board?.puzzle ?? NEW_PUZZLE;
    go({ to: 'editor', draft: drafts.create(unsolved({ ...puzzle, ...situationAt(session.run) })).id });
  }
  return (
    <>
      <ShareButton recording={recording} />
      <Button icon="edit" onClick={makePuzzle}>
        Make a puzzle of this
      </Button>
    </>
  );
}

export function ReplayButton({ session, recording }: Required<ActionProps>): VNode | null {
  if (session.world.Tunnel.tick === 0) return null;
  return (
    <Button icon="play" onClick={() => go({ to: 'replay', recording: recording(), tick: 'playing' })}>
      Replay
    </Button>
  );
}
