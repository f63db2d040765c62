import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { pack } from '../../engine/files/packed.ts';
import type { Recording } from '../../engine/files/recording.ts';
import { setupOf } from '../../engine/setup/setup.ts';
import { download, exportRecording, fileName } from '../browser/download.ts';
import { addressOf, type Route } from '../browser/link.ts';
import { say } from '../browser/messages.ts';
import { Button } from '../kit/button.tsx';
import { Dialog, showDialog } from '../kit/dialog.tsx';
import { stage } from '../stage/stage.ts';
import './share.css';

/** Whether the game is at an address that only this computer, or its own network, can reach. */
export function isLocal({ protocol, hostname }: URL | Location = location): boolean {
  const home =
    /^(localhost|.*\.(localhost|local)|\[::1\]|(127|10|0|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+)$/;
  return protocol === 'file:' || home.test(hostname);
}

export function ShareButton({ recording }: { recording(): Recording }): VNode {
  async function open(): Promise<void> {
    const run = recording();
    showDialog(<Share recording={run} packed={await pack(run).catch(() => undefined)} />);
  }
  return (
    <Button icon="share" onClick={open}>
      Share
    </Button>
  );
}

/** Links to the world and to the run, the run as a file, and a picture. */
function Share({ recording, packed }: { recording: Recording; packed?: string | null }): VNode {
  const noLink =
    packed === null ? 'This run is too long for a link.' : 'This browser cannot put a run in a link.';
  function savePicture(): void {
    stage.draw();
    document
      .querySelector<HTMLCanvasElement>('#tunnel')
      ?.toBlob(
        (picture) => picture && download(fileName(recording.seed, recording.snapshot.tick, 'png'), picture),
      );
  }
  return (
    <Dialog title="Share" class="notice share">
      {!recording.board && <LinkBox what="world" route={{ to: 'world', setup: setupOf(recording) }} />}
      {packed ? (
        <LinkBox what="run" route={{ to: 'run', value: packed }} />
      ) : (
        <p>{noLink} Send it as a file.</p>
      )}
      <LocalWarning what="run" />
      <div class="lesser">
        <Button first={!packed || isLocal()} onClick={() => exportRecording(recording)}>
          Export run
        </Button>
        <Button onClick={savePicture}>Save picture</Button>
      </div>
    </Dialog>
  );
}

export function LocalWarning({ what }: { what: string }): VNode | null {
  if (!isLocal()) return null;
  return (
    <p class="hint">
      Links made here work only here, because this copy of the game is not on the web. To send the {what} to
      someone else, export it as a file.
    </p>
  );
}

/** A link in a box, with a button that copies it. */
export function LinkBox({ what, route }: { what: string; route: Route }): VNode {
  const box = useRef<HTMLInputElement>(null);
  const address = addressOf(route);
  async function copy(): Promise<void> {
    if (await copyText(address)) return say(`Copied a link to this ${what}`);
    box.current?.focus();
    say('The browser would not copy it. The link is selected for you to copy.');
  }
  return (
    <div class="row">
      <label>
        <span>Link to this {what}</span>
        <input
          ref={box}
          type="text"
          readOnly
          value={address}
          onFocus={(event) => event.currentTarget.select()}
        />
      </label>
      <Button aria-label={`Copy a link to this ${what}`} onClick={copy}>
        Copy
      </Button>
    </div>
  );
}

/** False if the browser has no clipboard, or refuses it. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
