import { openGarden, watchBot } from './garden.ts';
import { openLesson } from './lessons/lessons.ts';
import { type Link, linkFrom } from './link.ts';
import type { Page } from './page.ts';
import type { Saves } from './saves/saves.ts';
import { openMenu } from './screens/menu.ts';

/** Follows the address, now and whenever it changes. A bad link leaves the run on screen alone. */
export function mountRoutes(page: Page, saves: Saves): void {
  function open(link: Link): void | Promise<void> {
    switch (link.to) {
      case 'start':
        return openMenu(page);
      case 'garden':
        return openGarden(page);
      case 'lesson':
        return openLesson(page, link.name);
      case 'run':
        return saves.openShared(link.packed);
      case 'world':
        return link.bot === undefined ? saves.enter(link.setup) : watchBot(page, link.setup, link.bot);
    }
  }

  function follow(find: () => Link): Promise<void> {
    return page.attempt(async () => {
      try {
        await open(find());
      } catch (error) {
        if (page.session.kind === 'backdrop') openMenu(page);
        throw error;
      }
    });
  }

  page.on('go', (link) => follow(() => link));
  addEventListener('hashchange', () => follow(() => linkFrom(location.hash)));
  follow(() => linkFrom(location.hash));
}
