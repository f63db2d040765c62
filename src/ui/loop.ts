import type { Page } from './page.ts';

/** A longer frame counts as this long, so a slow machine slows the game and never skips it ahead. */
const LONGEST_FRAME = 0.5;
/** After a gap like this, the machine was asleep and the player is not watching. */
const ABSENCE = 5;

/** Drives the page from the display's frames, and stops the clock whenever the player is away. */
export function mountLoop(page: Page): void {
  const { session, stage } = page;
  let last: number | undefined;

  function pause(): void {
    // A bot's game loses nothing by going on when its watcher comes back.
    if (session.clock === 'running' && session.playable) session.setClock('paused');
  }

  function onFrame(now: number): void {
    requestAnimationFrame(onFrame);
    const seconds = Math.max(0, now - (last ?? now)) / 1000;
    last = now;
    if (seconds > ABSENCE) pause();
    if (!document.hidden) page.frame(seconds > ABSENCE ? 0 : Math.min(seconds, LONGEST_FRAME));
  }

  document.addEventListener('visibilitychange', () => {
    last = undefined;
    if (document.hidden) pause();
  });
  session.on('open', () => {
    stage.show(session.world);
    // Whatever was on screen may have left the camera anywhere, and play starts at the opening arc.
    if (session.kind === 'scored') stage.reveal(session.world.shape.seamBand);
  });
  session.on('fall', () => stage.fallInto(session.world));
  session.on('news', (news, seconds) => stage.notice(news, seconds));
  page.settings.follow(({ calm, depth, effects }) => {
    stage.look = { calm, depth, effects };
  });
  stage.show(session.world);
  requestAnimationFrame(onFrame);
}
