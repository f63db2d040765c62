import { BadInput } from '../../../components/bad-input.ts';
import { bentBy } from '../../../components/bend.ts';
import { acts, type Quirk } from '../../../components/quirk.ts';
import { EDITIONS } from '../../engine/editions/editions.ts';
import { type Recording, recordingFrom, recordingOf, resume } from '../../engine/files/recording.ts';
import { Desync, playBack, replay, transcriptOf } from '../../engine/files/replay.ts';
import { beginRun } from '../../engine/run/run.ts';
import { letPlay } from '../../players/bots/bot.ts';
import { botNamed } from '../../players/bots/bots.ts';
import { gameWith } from './games.ts';
import { outsideNamedBy, spyOnOutside } from './outside.ts';

function bendsOf(quirk: Quirk): string {
  return JSON.stringify(Object.values(EDITIONS).map(({ rules }) => bentBy(rules, quirk)));
}

/** The outside randomness and clocks that a quirk's bends call, or that its source mentions. */
export function outsideUsedBy(quirk: Quirk): string[] {
  const used = new Set(outsideNamedBy(quirk));
  spyOnOutside(
    (name) => used.add(name),
    () => bendsOf(quirk),
  );
  return [...used];
}

/** Why a game with this quirk does not come out the same twice, if it does not. This finds state kept outside the world. */
export function whyUnrepeatable(quirk: Quirk): string | null {
  const first = bendsOf(quirk);
  if (bendsOf(quirk) !== first) return 'its bends give other values each time';
  if (!acts(quirk)) return null;
  const { setup, bot, ticks } = gameWith(quirk.name);
  const [run, player] = [beginRun(setup), botNamed(bot)];
  const [half, whole] = [Math.floor(ticks / 2), ticks].map((last) => {
    letPlay(player, run, last);
    return JSON.stringify(recordingOf(run));
  });
  const saved = (text: string): Recording => recordingFrom(JSON.parse(text), 'its save');
  return (
    faultIn('replayed', () => replay(saved(whole))) ??
    faultIn('resumed', () => [...playBack(resume(saved(half)), transcriptOf(saved(whole)))])
  );
}

function faultIn(how: string, work: () => unknown): string | null {
  try {
    work();
    return null;
  } catch (error) {
    if (error instanceof Desync) return `${how}, its game comes out otherwise by tick ${error.tick}`;
    if (error instanceof BadInput) return error.message;
    throw error;
  }
}
