import { effect } from '@preact/signals';
import type { World } from '../../../components/world.ts';
import { type Chord, chordOf, easeChord } from '../../../systems/chord/chord.ts';
import { cuesOf, REFUSAL } from '../../../systems/chord/cues.ts';
import { mixOf } from '../../../systems/chord/mix.ts';
import { fallCue, momentsOf, type Standing, standingOf } from '../../../systems/chord/moments.ts';
import { display } from '../browser/frames.ts';
import { settings } from '../browser/settings.ts';
import { ifAllowed } from '../browser/storage.ts';
import type { Session } from '../session/session.ts';
import { stage } from '../stage/stage.ts';
import { type Choir, openChoir } from './choir.ts';

/** The mix is set this often, and glides in between. */
const STEER_SECONDS = 0.05;

// The Chord plays on from one screen to the next.
let choir: Choir | null = null;
let chord: Chord | undefined;
let elapsed = 0;
let touched = false;

const volume = (): number => (settings.value.sound && !document.hidden ? settings.value.volume : 0);
const audible = (): Choir | null => (volume() > 0 ? choir : null);

/** Keeps the sound on while the `sound` setting is, and the page is in view. */
export function startSound(): void {
  function applyVolume(): void {
    // A browser gives audio only to a page that has been touched.
    if (volume() > 0 && (touched || ifAllowed(() => navigator.userActivation.hasBeenActive)))
      choir ??= ifAllowed(openChoir);
    choir?.setVolume(volume());
  }
  // The browser may have put the audio to sleep, and only a gesture can wake it.
  function onGesture(): void {
    touched = true;
    applyVolume();
  }
  effect(applyVolume);
  document.addEventListener('visibilitychange', applyVolume);
  for (const gesture of ['pointerup', 'keydown']) addEventListener(gesture, onGesture, true);
}

/** Makes the Chord follow a session, until the function that it gives is called. */
export function listenTo(session: Session): () => void {
  let steered = elapsed;
  let heard: { world: World; standing: Standing } | undefined;

  const stops = [
    display.on('frame', (seconds) => {
      elapsed += seconds;
      if (!audible() || elapsed - steered < STEER_SECONDS) return;
      const { world } = session;
      chord ??= chordOf(world);
      easeChord(chord, chordOf(world), elapsed - steered);
      steered = elapsed;
      if (heard?.world !== world) heard = { world, standing: standingOf(world) };
      choir?.sing(mixOf(chord, stage.signals, elapsed));
    }),
    session.events.on('news', (news) => {
      const { world } = session;
      const before = heard;
      heard = audible() ? { world, standing: standingOf(world) } : undefined;
      if (!heard) return;
      const moments = before?.world === world ? momentsOf(world, before.standing, heard.standing) : [];
      for (const cue of [...moments, ...cuesOf(news, world)]) choir?.cue(cue);
    }),
    session.events.on('fall', () => audible()?.cue(fallCue(session.world))),
    session.events.on('refusal', () => audible()?.cue(REFUSAL)),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}
