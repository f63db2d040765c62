import type { VNode } from 'preact';
import { BadInput } from '../../components/bad-input.ts';
import { faultOfUser } from '../../components/mod-scripts.ts';
import { QuirkFault } from '../../components/quirk-fault.ts';
import { reportOf } from '../engine/files/report.ts';
import { runAt } from '../engine/run/rewind.ts';
import type { Run } from '../engine/run/run.ts';
import { go } from './browser/address.ts';
import { download, fileName } from './browser/download.ts';
import { Button } from './kit/button.tsx';
import { Dialog, dialogOpen, showDialog, useClose } from './kit/dialog.tsx';
import { onScreen } from './session/on-screen.ts';

/** When the game throws, it stops, and offers a report that `octave-game replay` plays up to the fault. */
export function reportFaults(): void {
  // A fault in drawing comes again every frame, and must not shut the player out of the menu.
  let told = new Set<string>();
  onScreen.subscribe(() => (told = new Set()));

  function onFault(error: unknown): void {
    const session = onScreen.value;
    // A browser's notices carry no error, and a script's own mistake has changed nothing. A bot would make its own again.
    if (!error || !session) return;
    if (error instanceof BadInput && !(error instanceof QuirkFault) && !session.bot) return;
    session.pause();
    const fault = error instanceof BadInput ? error.message : (faultOfUser(error) ?? String(error));
    if (!told.has(fault) || (session.run.unfinished > 0 && !dialogOpen.value))
      showDialog(<Fault run={session.run} fault={fault} />);
    told.add(fault);
  }
  addEventListener('error', ({ error }) => onFault(error));
  addEventListener('unhandledrejection', ({ reason }) => onFault(reason));
}

function Fault({ run, fault }: { run: Run; fault: string }): VNode {
  const close = useClose();
  const scored = document.querySelector('[data-kind="scored"]') !== null;
  // A tick that threw has left the world half changed.
  const reopens = scored && run.unfinished > 0;
  function goOn(): void {
    if (reopens) go({ to: 'world', setup: run.setup });
    else close();
    if (!scored && run.unfinished > 0) onScreen.value?.open(runAt(run, run.world.Tunnel.tick));
  }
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
        <Button onClick={goOn}>
          {reopens ? 'Back to the last save' : run.unfinished > 0 ? 'Back to the last tick' : 'Go on'}
        </Button>
      </div>
    </Dialog>
  );
}
