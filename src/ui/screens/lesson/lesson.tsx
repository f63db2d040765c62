import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { beside, NOWHERE, wrap } from '../../../../components/geometry.ts';
import { beginRun } from '../../../engine/run/run.ts';
import { translateTo } from '../../board/paths.ts';
import { tunnelSurface } from '../../board/tunnel-surface.ts';
import { go } from '../../browser/address.ts';
import { announce } from '../../browser/messages.ts';
import { settings } from '../../browser/settings.ts';
import { RunActions } from '../../hud/actions.tsx';
import { Play, useInput } from '../../hud/play.tsx';
import { CONTROLS, keyOf } from '../../input/controls.ts';
import { device, type Input } from '../../input/input.ts';
import { keyName } from '../../input/key-names.ts';
import { Button, GoButton, IconButton } from '../../kit/button.tsx';
import { dialogOpen } from '../../kit/dialog.tsx';
import { takeFocus, useDelay, useFrame, useOnce } from '../../kit/hooks.ts';
import { Attempt } from '../../lessons/attempt.ts';
import { COURSE, slugOf } from '../../lessons/course.ts';
import type { Cue, Gesture, Lesson } from '../../lessons/lesson.ts';
import { nextControl } from '../../lessons/next-control.ts';
import { dealDescent } from '../../menu/deal.ts';
import { lessons } from '../../saves/progress.ts';
import { stage } from '../../stage/stage.ts';
import { Ghost } from './ghost.tsx';
import { outlineRows } from './outlines.ts';
import './lesson.css';

/** In seconds: to read a new lesson, to enjoy a win, and to read what went wrong. */
const PAUSES = { open: 3, won: 2.4, lost: 4 };
/** The last lesson's Octave has the screen to itself for this long. */
const ENDING_MS = 4000;

/** `index` is a place in the course. Past the last lesson are the études. */
function goToLesson(index: number): void {
  if (index >= COURSE.length) lessons.add({ done: [], over: true });
  go(index < COURSE.length ? { to: 'lesson', value: slugOf(COURSE[index]) } : { to: 'etudes' });
}

export function LessonScreen({ lesson }: { lesson: Lesson }): VNode {
  const input = useInput(() => beginRun(lesson.setup()));
  const { session } = input;
  const attempt = useOnce(() => new Attempt(lesson, input));
  const { verdict, cue, progress } = attempt;
  const index = COURSE.indexOf(lesson);
  const finished = verdict === 'won' && index === COURSE.length - 1;
  /** Seconds since the lesson opened, or since its verdict. */
  const age = useRef(0);
  const zoom = useRef(stage.zoom);

  useLayoutEffect(() => {
    if (lesson.view) stage.zoomTo(lesson.view[0] - lesson.view[1]);
  }, [lesson]);
  useLayoutEffect(() => {
    age.current = 0;
    if (verdict === 'won') lessons.add({ done: [lesson.name], over: finished });
  }, [verdict, lesson, finished]);
  useCursorGuide(input, cue.gesture);
  useFrame((seconds) => {
    const lap = session.world.shape.bands;
    if (seconds > 0 && age.current > 0)
      attempt.dive(wrap(stage.zoom - zoom.current + lap / 2, lap) - lap / 2);
    zoom.current = stage.zoom;
    if (!dialogOpen.value) age.current += seconds;
    if (age.current <= PAUSES[verdict] || dialogOpen.value || finished) return;
    if (verdict !== 'open') goToLesson(verdict === 'won' ? index + 1 : index);
    else if (!attempt.waits) session.wake();
  });

  const panel = (
    <section
      class="panel lesson"
      aria-label={`Lesson ${index + 1} of ${COURSE.length}`}
      data-lesson={slugOf(lesson)}
      data-verdict={verdict}
    >
      <h2>
        {lesson.name} <small>{`${index + 1} of ${COURSE.length}`}</small>
      </h2>
      <p class="why">{lesson.why}</p>
      <p class="goal" role="status" style={`--fill: ${progress.share}`}>
        {progress.text}
      </p>
      <div class="row">
        {index > 0 && <IconButton icon="back" label="Lesson before" onClick={() => goToLesson(index - 1)} />}
        <IconButton icon="retry" label="Retry" onClick={() => goToLesson(index)} />
        <IconButton icon="next" label="Skip" onClick={() => goToLesson(index + 1)} />
      </div>
    </section>
  );
  // A gamepad reaches the menu, but not the lesson's panel.
  const actions = (
    <>
      <Button onClick={() => goToLesson(index)}>Retry lesson</Button>
      <Button onClick={() => goToLesson(index + 1)}>Skip lesson</Button>
      <RunActions session={session} />
    </>
  );

  return (
    <Play
      input={input}
      name="lesson"
      loom="never"
      guide={finished ? '' : cue.say}
      panel={panel}
      actions={actions}
    >
      <Teaching input={input} cue={cue} won={verdict === 'won' && !finished} />
      {finished && <Parting />}
    </Play>
  );
}

/** It lies over the toolbar too, since the ghost may have to press that. */
function Teaching({
  input,
  cue: { gesture, sight = [] },
  won,
}: {
  input: Input;
  cue: Cue;
  won: boolean;
}): VNode | null {
  const { session, stroke, cursor } = input;
  const tunnel = useOnce(() => tunnelSurface(session));
  if (!stage.shows(session.shown)) return null;
  // The cursor's tag tells what a plain click would do, which misleads unless that is just what the ghost asks for.
  const apt =
    stroke.value !== null ||
    (typeof gesture === 'object' && gesture.tool === 'weave' && gesture.cells.includes(cursor.value));
  return (
    <svg class="teaching" aria-hidden="true" data-hushed={!apt}>
      <path class="sight" d={outlineRows(session.world, tunnel, sight)} />
      {gesture && <Ghost input={input} surface={tunnel} gesture={gesture} />}
      {won && (
        <g class="laurel" transform={translateTo(stage.centre)}>
          {!settings.value.calm && [0, 1, 2].map((ring) => <circle style={`--ring: ${ring}`} />)}
          <circle class="seal" r={34} />
          <path d="M-15 1l10 11 21 -23" />
        </g>
      )}
    </svg>
  );
}

/** For keys and gamepads: starts the cursor a short walk from the gesture, sets a shove's strength, and speaks what the ghost shows. */
function useCursorGuide({ session, cursor, pointer, strength }: Input, gesture: Gesture | undefined): void {
  const spoken = useRef('');
  useFrame(() => {
    if (!gesture || device.value === 'mouse' || device.value === 'touch') return;
    if (gesture !== 'dive' && cursor.value === NOWHERE)
      [cursor.value, pointer.value] = [beside(session.world, gesture.cells[0], -2), undefined];
    if (gesture !== 'dive' && gesture.strength) strength.value = gesture.strength;
    const control = nextControl(session.world, gesture, cursor.value, device.value === 'pad');
    if (control === spoken.current) return;
    spoken.current = control;
    const { label, pad } = CONTROLS[control];
    announce(`${label}: ${device.value === 'pad' ? pad : keyName(keyOf(settings.value, control))}`);
  });
}

function Parting(): VNode | null {
  if (!useDelay(ENDING_MS)) return null;
  return (
    <section class="panel score" aria-label="The lessons are over" data-pad-menu>
      <h2>The Octave</h2>
      <p>{`That is the whole game. You have done ${lessons.value.done.length} of ${COURSE.length} lessons.`}</p>
      <div class="row">
        <GoButton first ref={takeFocus} route={{ to: 'etudes' }}>
          Études
        </GoButton>
        <Button onClick={() => go({ to: 'world', setup: dealDescent() })}>Descent</Button>
      </div>
    </section>
  );
}
