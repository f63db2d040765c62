import './replay.css';
import type { Bot } from '../../bots/bot.ts';
import { movesDue, type Transcript } from '../../replay/replay.ts';
import { type SeekableReplay, seek } from '../../replay/seekable.ts';
import { untimed } from '../../run/action.ts';
import { isOver, type Run } from '../../run/run.ts';
import type { Page } from '../page.ts';
import type { Clock, Kind } from '../session.ts';
import { checkedReplay } from './check.ts';
import { timeline } from './timeline.ts';

const REPLAYABLE: readonly Kind[] = ['scored', 'practice', 'watch'];

/** The replay that each run on screen was cut from. */
const seekables = new WeakMap<Run, SeekableReplay>();

/** The run on screen, or all of it if the screen shows one tick of a replay. */
export function wholeRun({ session }: Page): Run {
  return seekables.get(session.run)?.whole ?? session.run;
}

export function mountReplays(page: Page): void {
  const { session } = page;
  page.offers.push({
    label: 'Replay',
    places: ['run', 'ending'],
    note: () =>
      REPLAYABLE.includes(session.kind) && !seekables.has(session.run) && session.world.Tunnel.tick > 0
        ? ''
        : null,
    take() {
      const { setup, log, world } = session.run;
      return watch(
        page,
        { setup, bends: {}, actions: [...log], lastTick: world.Tunnel.tick, claims: {} },
        'start',
      );
    },
  });
  page.offers.push({
    label: 'Play this world',
    places: ['run'],
    note: () => (seekables.has(session.run) && !session.run.setup.board ? '' : null),
    take: () => page.go({ to: 'world', setup: session.run.setup }),
  });
}

export async function watch(page: Page, transcript: Transcript, from: 'start' | 'end'): Promise<void> {
  const seekable = await checkedReplay(page, transcript);
  if (seekable) view(page, seekable, from);
}

/** Shows a replay: playing from its start, or paused at its end. */
export function view(page: Page, seekable: SeekableReplay, from: 'start' | 'end'): void {
  const { session } = page;
  const { lastTick, whole } = seekable;
  const now = (): number => session.world.Tunnel.tick;
  const bot: Bot = {
    aim: 'replay',
    move(_, hands) {
      for (const move of movesDue(session.run, whole.log)) hands(untimed(move));
    },
  };

  function show(tick: number, clock: Clock): void {
    const run = seek(seekable, tick);
    seekables.set(run, seekable);
    session.open(run, { kind: 'watch', clock: tick < lastTick ? clock : 'paused', bot });
  }

  if (from === 'start') show(0, 'running');
  else show(lastTick, 'paused');
  const { panel, refresh } = timeline(page, seekable, {
    show,
    branch: () => session.open(seek(seekable, now()), { kind: 'practice', clock: 'paused' }),
  });
  page.dock.append(panel);

  const stops = [
    page.on('refresh', refresh),
    // The world would go on past the end of an unfinished run, but that is no longer the run.
    session.on('tick', () => now() >= lastTick && !isOver(session.run) && show(lastTick, 'paused')),
    session.on('end', () => session.setClock('paused')),
    session.on('clock', () => session.clock === 'running' && now() >= lastTick && show(0, 'running')),
    session.on('open', () => {
      if (seekables.get(session.run) === seekable) return;
      for (const stop of stops) stop();
      if (panel.contains(document.activeElement)) page.board.focus();
      panel.remove();
    }),
  ];
}
