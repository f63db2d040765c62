import { replaceAddress } from './address.ts';
import type { Worlds } from './autosave/continue.ts';
import { topDialog } from './dom.ts';
import { openGarden, watchBot } from './garden.ts';
import { openLesson } from './lessons/lessons.ts';
import { type Link, linkFrom } from './link.ts';
import type { Page, Route } from './page.ts';
import { openSharedRun } from './replay/viewer.ts';
import type { Saves } from './saves/saves.ts';

/** Follows the address: now, when it is changed, and on Back and Forward. A bad link leaves the run on screen alone. */
export function mountRoutes(page: Page, saves: Saves, worlds: Worlds): void {
  /** The address of what is on screen, under any dialog that has one of its own. */
  let beneath = '';

  function open(link: Link, returning: boolean): ReturnType<Route['open']> {
    switch (link.to) {
      case 'start':
        return worlds.showStart();
      case 'garden':
        return openGarden(page);
      case 'lesson':
        return openLesson(page, link.name);
      case 'run':
        return openSharedRun(page, saves, link.packed);
      case 'world':
        return link.bot === undefined
          ? worlds.enter(link.setup, returning)
          : watchBot(page, link.setup, link.bot);
      case 'feature':
        return page.routes.get(link.name)?.open(link.value, link.parts);
    }
  }

  function follow(find: () => Link, returning = false): Promise<void> {
    return page.attempt(async () => {
      try {
        const dialog = await open(find(), returning);
        if (dialog instanceof HTMLDialogElement) giveAddressBack(dialog);
      } catch (error) {
        if (page.session.kind === 'backdrop') page.ask('menu');
        throw error;
      }
    });
  }

  function giveAddressBack(dialog: HTMLDialogElement): void {
    const own = location.hash;
    dialog.addEventListener('close', () => {
      if (topDialog()?.className === dialog.className) return;
      if (location.hash === own) replaceAddress(beneath);
      if (page.session.kind === 'backdrop') page.ask('menu');
    });
  }

  const address = (): Link => linkFrom(location.hash, page.routes);
  // Whoever opens a run may set its address just after.
  page.session.on('open', () => queueMicrotask(() => (beneath = location.hash)));
  page.on('go', (link) => follow(() => link));
  addEventListener('popstate', ({ state }) => {
    for (const dialog of document.querySelectorAll<HTMLDialogElement>('dialog:not(.menu)')) dialog.close();
    // An address that was typed or clicked has no state.
    follow(address, state !== null);
  });
  follow(address);
}
