import type { World } from '../../../components/world.ts';
import { chordOf, easeChord } from '../../../systems/chord/chord.ts';
import { cuesOf, REFUSAL } from '../../../systems/chord/cues.ts';
import { mixOf } from '../../../systems/chord/mix.ts';
import { fallCue, momentsOf, type Standing, standingOf } from '../../../systems/chord/moments.ts';
import type { Page } from '../page.ts';
import { ifAllowed } from '../saves/storage.ts';
import { type Choir, openChoir } from './choir.ts';

/** The mix is set this often, and glides in between. */
const STEER_SECONDS = 0.05;

/** Plays the Chord while the `sound` setting is on and the page is in view. */
export function mountSound(page: Page): void {
  const { session, settings, stage } = page;
  const chord = chordOf(session.world);
  let choir: Choir | null = null;
  let elapsed = 0;
  let steered = 0;
  let heard: { world: World; standing: Standing } | undefined;

  const volume = (): number => (settings.values.sound && !document.hidden ? settings.values.volume : 0);
  const audible = (): Choir | null => (volume() > 0 ? choir : null);

  function applyVolume(): void {
    // A browser gives audio only to a page that has been touched.
    if (volume() > 0 && navigator.userActivation.hasBeenActive) choir ??= ifAllowed(openChoir);
    choir?.setVolume(volume());
  }

  settings.follow(applyVolume);
  document.addEventListener('visibilitychange', applyVolume);
  // The browser may have put the audio to sleep, and only a gesture can wake it.
  for (const gesture of ['pointerup', 'keydown']) addEventListener(gesture, applyVolume, { capture: true });

  page.on('frame', (seconds) => {
    elapsed += seconds;
    if (!audible() || elapsed - steered < STEER_SECONDS) return;
    easeChord(chord, chordOf(session.world), elapsed - steered);
    steered = elapsed;
    if (heard?.world !== session.world) heard = { world: session.world, standing: standingOf(session.world) };
    choir?.sing(mixOf(chord, stage.signals, elapsed));
  });
  session.on('news', (news) => {
    const { world } = session;
    const before = heard;
    heard = audible() ? { world, standing: standingOf(world) } : undefined;
    if (!heard) return;
    const moments = before?.world === world ? momentsOf(world, before.standing, heard.standing) : [];
    for (const cue of [...moments, ...cuesOf(news, world)]) choir?.cue(cue);
  });
  session.on('fall', () => audible()?.cue(fallCue(session.world)));
  session.on('refusal', () => audible()?.cue(REFUSAL));
}
