import type { VNode } from 'preact';
import { BadInput } from '../../components/bad-input.ts';
import { reportOf } from '../engine/files/report.ts';
import type { Run } from '../engine/run/run.ts';
import { go } from './browser/address.ts';
import { download, fileName } from './browser/download.ts';
import { Button } from './kit/button.tsx';
import { Dialog, showDialog, useClose } from './kit/dialog.tsx';
import { onScreen } from './session/on-screen.ts';

/** When the game throws, it stops, and offers a report that `octave-game replay` plays up to the fault. */
export function reportFaults(): void {
  // A fault in drawing comes again every frame, and must not shut the player out of the menu.
  let told = new Set<string>();
  onScreen.subscribe(() => (told = new Set()));

  function onFault(error: unknown): void {
    const session = onScreen.value;
    // A script's own mistake has changed nothing, and a browser's notices carry no error.
    if (error instanceof BadInput || !error || !session) return;
    session.pause();
    if (!told.has(String(error))) showDialog(<Fault run={session.run} fault={String(error)} />);
    told.add(String(error));
  }
  addEventListener('error', ({ error }) => onFault(error));
  addEventListener('unhandledrejection', ({ reason }) => onFault(reason));
}

function Fault({ run, fault }: { run: Run; fault: string }): VNode {
  const close = useClose();
  const scored = document.querySelector('[data-kind="scored"]') !== null;
  // A tick that threw has left the world half changed.
  const reopens = scored && run.unfinished > 0;
  const goOn = (): void => (reopens ? go({ to: 'world', setup: run.setup }) : close());
  const save = (): void =>
    download(
      fileName(run.setup.seed, run.world.Tunnel.tick, 'report.json'),
      JSON.stringify(reportOf(run, fault)),
    );
  return (
    <Dialog title="Something went wrong" class="notice" onDismiss={goOn}>
      <p class="fault">{fault}</p>
      {scored && <p>Your last save is untouched.</p>}
      <div class="lesser">
        <Button first autofocus onClick={save}>
          Export a report
        </Button>
        <Button onClick={goOn}>{reopens ? 'Back to the last save' : 'Go on'}</Button>
      </div>
    </Dialog>
  );
}
