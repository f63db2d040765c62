import type { VNode } from 'preact';
import type { Setup } from '../../engine/setup/setup.ts';
import { go } from '../browser/address.ts';
import { attempt, say } from '../browser/messages.ts';
import { adoptSettings } from '../browser/settings.ts';
import { useWindowEvent } from '../kit/hooks.ts';
import { useSaves } from '../saves/context.ts';
import { checkedReplay } from './check.tsx';
import { openFile } from './open-file.ts';
import type { Opening } from './open-run.ts';

export function showOpening(opening: Opening): void {
  if (opening.to !== 'nothing') go(opening);
  if (opening.message) say(opening.message);
}

export function pickFiles(): void {
  document.querySelector<HTMLInputElement>('#picker')?.click();
}

/** Takes files that are picked, or dropped anywhere on the page. `world` is what a rules file would change. */
export function Importer({ world }: { world(): Setup }): VNode {
  const context = { saves: useSaves(), settings: { adopt: adoptSettings }, check: checkedReplay, world, say };
  async function take(files: FileList | null): Promise<void> {
    for (const file of [...(files ?? [])])
      await attempt(async () => showOpening(await openFile(file, context)));
  }

  useWindowEvent(
    'dragover',
    (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
  );
  useWindowEvent('drop', (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    take(event.dataTransfer.files);
  });
  function onChange({ currentTarget: picker }: { currentTarget: HTMLInputElement }): void {
    take(picker.files);
    // Otherwise picking the same file again would not count as a change.
    picker.value = '';
  }
  return (
    <input id="picker" type="file" accept=".json,application/json" multiple hidden onChange={onChange} />
  );
}
