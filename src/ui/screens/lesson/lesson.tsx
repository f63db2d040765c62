import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { beside, NOWHERE } from '../../../../components/geometry.ts';
import { beginRun } from '../../../engine/run/run.ts';
import { translateTo } from '../../board/paths.ts';
import { tunnelSurface } from '../../board/tunnel-surface.ts';
import { go } from '../../browser/address.ts';
import { announce } from '../../browser/messages.ts';
import { settings } from '../../browser/settings.ts';
import { RunActions } from '../../hud/actions.tsx';
import { Play, useInput } from '../../hud/play.tsx';
import { TOOL_NAMES } from '../../hud/toolbar.tsx';
import { CONTROLS, keyOf } from '../../input/controls.ts';
import { device, type Input, type Tool } from '../../input/input.ts';
import { keyName } from '../../input/key-names.ts';
import { Button, GoButton, IconButton } from '../../kit/button.tsx';
import { closeDialogs, dialogOpen } from '../../kit/dialog.tsx';
import { takeFocus, useDelay, useFrame, useOnce } from '../../kit/hooks.ts';
import { Attempt, LESSON_SESSION } from '../../lessons/attempt.ts';
import { COURSE, lessonNamed, slugOf } from '../../lessons/course.ts';
import { type Cue, type Gesture, type Lesson, setupOf } from '../../lessons/lesson.ts';
import { nextControl } from '../../lessons/next-control.ts';
import { dealDescent } from '../../menu/deal.ts';
import { lessons } from '../../saves/progress.ts';
import { stage } from '../../stage/stage.ts';
import { Ghost, rightClicks } from './ghost.tsx';
import './lesson.css';

/** The last lesson's Octave has the screen to itself for this long. */
const ENDING_MS = 4000;

/** From this lesson on the loom is shown, as it is in the game. */
const LOOM_FROM = COURSE.indexOf(lessonNamed('eye'));

/** `index` is a place in the course. Past the last lesson are the études. */
function goToLesson(index: number): void {
  if (index >= COURSE.length) lessons.add({ done: [], over: true });
  go(index < COURSE.length ? { to: 'lesson', value: slugOf(COURSE[index]) } : { to: 'etudes' });
}

export function LessonScreen({ lesson }: { lesson: Lesson }): VNode {
  const input = useInput(() => beginRun(setupOf(lesson)), LESSON_SESSION);
  const { session } = input;
  const { rules } = session.world;
  const attempt = useOnce(() => new Attempt(lesson, input));
  const { verdict, reason, task, progress } = attempt;
  const cue = task ? undefined : attempt.cue;
  const showMe = (): unknown => (attempt.helped.value = true);
  const index = COURSE.indexOf(lesson);
  const finished = verdict === 'won' && index === COURSE.length - 1;

  useLayoutEffect(() => stage.zoomTo(lesson.mouth ?? 0), [lesson]);
  useLayoutEffect(() => {
    if (verdict === 'won') lessons.add({ done: [lesson.name], over: finished });
  }, [verdict, lesson, finished]);
  useCursorGuide(input, cue?.gesture);
  useFrame(
    () => cue && !cue.gesture && session.shown === session.world && !dialogOpen.value && session.wake(),
  );

  const panel = (
    <section
      class="panel lesson"
      aria-label={`Lesson ${index + 1} of ${COURSE.length}`}
      data-lesson={slugOf(lesson)}
      data-verdict={verdict}
      data-pad-menu={verdict !== 'open' || undefined}
    >
      <h2>
        {lesson.name} <small>{`${index + 1} of ${COURSE.length}`}</small>
      </h2>
      <p class="why" role="status">
        {verdict === 'open' ? lesson.why(rules) : verdict === 'won' ? lesson.moral(rules) : `${reason}.`}
      </p>
      {index === LOOM_FROM && verdict === 'open' && (
        <p class="loom-note">
          The strip below is the loom: the same tunnel, unrolled. You can play on either.
        </p>
      )}
      {progress && (
        <p class="goal" style={`--fill: ${progress.share}`}>
          {progress.text}
        </p>
      )}
      <div class="row">
        {index > 0 && <IconButton icon="back" label="Lesson before" onClick={() => goToLesson(index - 1)} />}
        {verdict === 'lost' && session.undoable && <Button onClick={() => session.undo()}>Undo</Button>}
        {verdict !== 'lost' && <IconButton icon="retry" label="Retry" onClick={() => goToLesson(index)} />}
        {verdict !== 'open' && !finished && (
          <Button first ref={takeFocus} onClick={() => goToLesson(verdict === 'won' ? index + 1 : index)}>
            {verdict === 'won' ? 'Next lesson' : 'Try again'}
          </Button>
        )}
        {task && (
          <Button class="to-hint" onClick={showMe}>
            Show me
          </Button>
        )}
        {verdict !== 'won' && <IconButton icon="next" label="Skip" onClick={() => goToLesson(index + 1)} />}
      </div>
    </section>
  );
  // A gamepad reaches the menu, but not the lesson's panel.
  const actions = (
    <>
      {task && <Button onClick={() => [showMe(), closeDialogs()]}>Show me how</Button>}
      <Button onClick={() => goToLesson(index)}>Retry lesson</Button>
      <Button onClick={() => goToLesson(index + 1)}>Skip lesson</Button>
      <RunActions session={session} />
    </>
  );

  return (
    <Play
      input={input}
      name="lesson"
      loom={index < LOOM_FROM ? 'never' : 'roomy'}
      guide={
        verdict === 'open' ? (task ?? (cue && (attempt.dragged ? 'There. Let go' : wordsOf(cue, input)))) : ''
      }
      panel={panel}
      actions={actions}
    >
      <Teaching input={input} cue={cue} won={verdict === 'won' && !finished} />
      {finished && <Parting />}
    </Play>
  );
}

/** A cue's words, with what the hand must do first or next. */
function wordsOf({ say, gesture }: Cue, { tool }: Input): string {
  const asked = typeof gesture === 'object' ? gesture.tool : undefined;
  if (rightClicks(gesture, tool.value)) return `${say}: right-click`;
  const points = device.value === 'mouse' || device.value === 'touch';
  return points && asked && asked !== tool.value
    ? `${say}. First pick the ${TOOL_NAMES[asked as Tool]} tool`
    : say;
}

/** It lies over the toolbar too, since the ghost may have to press that. */
function Teaching({ input, cue, won }: { input: Input; cue?: Cue; won: boolean }): VNode | null {
  const { session } = input;
  const tunnel = useOnce(() => tunnelSurface(session));
  if (!stage.shows(session.shown)) return null;
  return (
    <svg class="teaching" aria-hidden="true">
      {cue?.gesture && !session.running && <Ghost input={input} surface={tunnel} gesture={cue.gesture} />}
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

/** For keys and gamepads: starts the cursor a short walk from the gesture, and speaks what the ghost shows. */
function useCursorGuide({ session, cursor, pointer, tool }: Input, gesture: Gesture | undefined): void {
  const spoken = useRef('');
  useFrame(() => {
    if (!gesture || device.value === 'mouse' || device.value === 'touch') return;
    if (gesture !== 'run' && cursor.value === NOWHERE)
      [cursor.value, pointer.value] = [beside(session.world, gesture.cells[0], -2), undefined];
    const control = nextControl(session.world, gesture, cursor.value, tool.value);
    if (control === spoken.current) return;
    spoken.current = control;
    const { label, turning = label, pad } = CONTROLS[control];
    announce(`${turning}: ${device.value === 'pad' ? pad : keyName(keyOf(settings.value, control))}`);
  });
}

function Parting(): VNode | null {
  if (!useDelay(ENDING_MS)) return null;
  return (
    <section class="panel score" aria-label="The lessons are over" data-pad-menu>
      <h2>The Octave</h2>
      <p>
        {
          'That is one tunnel won. The études teach the tricks, so try the first five. The Descent is five larger tunnels, on one store of light.'
        }
      </p>
      <div class="row">
        <GoButton first ref={takeFocus} route={{ to: 'etudes' }}>
          Études
        </GoButton>
        <Button onClick={() => go({ to: 'world', setup: dealDescent() })}>Descent</Button>
      </div>
    </section>
  );
}
