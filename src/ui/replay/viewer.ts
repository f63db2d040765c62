import './replay.css';
import { BadInput } from '../../../components/bad-input.ts';
import { type Recording, recordingFrom, recordingOf } from '../../engine/files/recording.ts';
import { movesDue, transcriptOf } from '../../engine/files/replay.ts';
import { type SeekableReplay, seek } from '../../engine/files/seekable.ts';
import { hasField } from '../../engine/input/json.ts';
import { isOver, type Run } from '../../engine/run/run.ts';
import { type Choice, untimed } from '../../engine/setup/action.ts';
import type { Bot } from '../../players/bots/bot.ts';
import { pushAddress } from '../address.ts';
import { openRunLink } from '../import/open-run.ts';
import { hashOfLink, linkTo } from '../link.ts';
import type { Page } from '../page.ts';
import type { Saves } from '../saves/saves.ts';
import { keepReplayTick, keptReplayTick } from '../saves/tab.ts';
import type { Clock, Kind } from '../session.ts';
import { checkedReplay } from './check.ts';
import { timeline } from './timeline.ts';

const REPLAYABLE: readonly Kind[] = ['scored', 'practice', 'watch'];

/** A replay plays from its start, or is paused at a tick. */
type From = 'start' | number;

/** The recording that each run on screen was cut from. */
const recordings = new WeakMap<Run, Recording>();

/** The run on screen with its labels, or all of it if the screen shows one tick of a replay. */
export function recordingOnScreen({ session }: Page): Recording {
  return recordings.get(session.run) ?? { ...recordingOf(session.run), scored: session.kind === 'scored' };
}

export function mountReplays(page: Page): void {
  const { session } = page;
  page.offers.push({
    label: 'Replay',
    places: ['run', 'ending'],
    icon: 'play',
    note: () =>
      REPLAYABLE.includes(session.kind) && !recordings.has(session.run) && session.world.Tunnel.tick > 0
        ? ''
        : null,
    take: () => watch(page, recordingOnScreen(page), 'start'),
  });
  page.offers.push({
    label: 'Play this world',
    places: ['run'],
    icon: 'world',
    note: () => (recordings.has(session.run) && !session.run.setup.board ? '' : null),
    take: () => page.go({ to: 'world', setup: session.run.setup }),
  });
  // The run lies in the tab's history, so Back, Forward and a reload each find the one that was there.
  page.route('replay', async () => {
    if (!hasField(history.state, 'replay')) {
      throw new BadInput('A replay stays in the tab that it was opened in. Share gives a link that travels.');
    }
    const recording = recordingFrom(history.state.replay, 'replay');
    const seekable = await checkedReplay(page, transcriptOf(recording));
    if (seekable) view(page, seekable, recording, keptReplayTick(recording) ?? seekable.lastTick);
  });
}

/** Opens the run in a `#run=` link. */
export async function openSharedRun(page: Page, saves: Saves, packed: string): Promise<void> {
  const opening = await openRunLink(saves, packed, (transcript) => checkedReplay(page, transcript));
  if (opening.to === 'replay') view(page, opening.seekable, opening.recording, opening.tick);
  if (opening.message) page.say(opening.message);
}

export async function watch(page: Page, recording: Recording, from: From): Promise<void> {
  const seekable = await checkedReplay(page, transcriptOf(recording));
  if (seekable) showReplay(page, seekable, recording, from);
}

/** Shows a replay as a new screen, which Back will leave. */
export function showReplay(page: Page, seekable: SeekableReplay, recording: Recording, from: From): void {
  pushAddress(hashOfLink(linkTo('replay')), { replay: recording });
  view(page, seekable, recording, from);
}

function view(page: Page, seekable: SeekableReplay, recording: Recording, from: From): void {
  const { session } = page;
  const { lastTick, whole } = seekable;
  const now = (): number => session.world.Tunnel.tick;
  let shown: Run;
  const bot: Bot<Choice> = {
    aim: 'replay',
    move(_, play) {
      for (const move of movesDue(session.run, whole.log)) play(untimed(move));
    },
  };

  function show(tick: number, clock: Clock): void {
    shown = seek(seekable, tick);
    recordings.set(shown, recording);
    keepReplayTick(recording, tick);
    session.open(shown, { kind: 'watch', clock: tick < lastTick ? clock : 'paused', bot });
  }

  if (from === 'start') show(0, 'running');
  else show(from, 'paused');
  const { panel, refresh } = timeline(page, seekable, recording, {
    show,
    branch: () => session.open(seek(seekable, now()), { kind: 'practice', clock: 'paused' }),
  });
  page.dock.append(panel);

  const stops = [
    page.on('refresh', refresh),
    session.on('tick', () => keepReplayTick(recording, now())),
    // The world would go on past the end of an unfinished run, but that is no longer the run.
    session.on('tick', () => now() >= lastTick && !isOver(session.run) && show(lastTick, 'paused')),
    session.on('end', () => session.setClock('paused')),
    session.on('clock', () => session.clock === 'running' && now() >= lastTick && show(0, 'running')),
    session.on('open', () => {
      if (session.run === shown) return;
      for (const stop of stops) stop();
      if (panel.contains(document.activeElement)) page.board.focus();
      panel.remove();
    }),
  ];
}
