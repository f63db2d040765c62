import type { VNode } from 'preact';
import { BadInput } from '../../components/bad-input.ts';
import { unpackJson } from '../engine/files/packed.ts';
import { recordingFrom } from '../engine/files/recording.ts';
import { transcriptOf } from '../engine/files/replay.ts';
import { beginRun } from '../engine/run/run.ts';
import { etudeNamed } from '../modes/etudes/etudes.ts';
import { situationFrom } from '../modes/puzzle/situation.ts';
import { botNamed } from '../players/bots/bots.ts';
import { show } from './app.tsx';
import { pushAddress, replaceAddress, travel } from './browser/address.ts';
import { hashOfRoute, type Route, routeFrom, worldNamed } from './browser/link.ts';
import { attempt, faultOf, say } from './browser/messages.ts';
import { checkedReplay } from './import/check.tsx';
import { openRunLink } from './import/open-run.ts';
import { closeDialogs, showDialog } from './kit/dialog.tsx';
import { lessonNamed } from './lessons/course.ts';
import { dealDescent } from './menu/deal.ts';
import { EtudeList } from './menu/etude-list.tsx';
import type { Drafts } from './saves/drafts.ts';
import type { Saves } from './saves/saves.ts';
import { keptReplayTick } from './saves/tab.ts';
import { Editor } from './screens/editor/editor.tsx';
import { runOf, Workbench } from './screens/editor/workbench.ts';
import { Garden } from './screens/game/garden.tsx';
import { latestPractice } from './screens/game/practice.ts';
import { ScoredGame } from './screens/game/scored.tsx';
import { LessonScreen } from './screens/lesson/lesson.tsx';
import { Practice } from './screens/practice.tsx';
import { EtudeScreen, LinkedPuzzle } from './screens/puzzle/etude.tsx';
import { Replay } from './screens/replay/replay.tsx';
import { Backdrop } from './screens/start/start.tsx';

/** The screen that a route leads to, or null if the player would not wait for it. Bad input throws before anything changes. */
function screenOf(route: Route, saves: Saves): VNode | Promise<VNode | null> {
  switch (route.to) {
    case 'start':
    case 'etudes':
      return startScreen(saves);
    case 'world':
      if (route.bot === undefined)
        return saves.enter(route.setup, route.returning).then((entered) => <ScoredGame {...entered} />);
      // An unknown name is refused here, while the last screen still stands.
      botNamed(route.bot);
      return <Garden run={beginRun(route.setup)} bot={route.bot} />;
    case 'garden':
      return <Garden run={beginRun(dealDescent())} bot="weaver" />;
    case 'practice':
      return <Practice {...route} run={route.run ?? latestPractice()} />;
    case 'lesson':
      return <LessonScreen lesson={lessonNamed(route.value)} />;
    case 'etude':
      return <EtudeScreen etude={etudeNamed(route.value, 'link')} />;
    case 'puzzle':
      return linkedPuzzle(route.value);
    case 'editor':
      return <Editor bench={benchFor(saves.drafts, route.draft)} />;
    case 'run':
      return openRunLink(saves, route.value, checkedReplay).then((opening) => {
        if (opening.message) say(opening.message);
        return opening.to === 'replay' ? replayScreen(opening) : null;
      });
    case 'replay':
      return replayScreen(route);
  }
}

/** The first screen, with the latest run waiting behind it. */
async function startScreen(saves: Saves): Promise<VNode> {
  const latest = saves.latest.value;
  let screen = <Backdrop menu />;
  if (latest)
    await attempt(
      async () => (screen = <ScoredGame {...(await saves.enter(worldNamed(latest.world)))} start />),
    );
  return screen;
}

async function linkedPuzzle(packed: string): Promise<VNode> {
  const run = beginRun(situationFrom(await unpackJson(packed), 'link'));
  if (!run.standing) throw new BadInput('link: "goal" is missing');
  return <LinkedPuzzle run={run} />;
}

/** With no `id` it opens the newest draft. One that is gone, or will not open, gives way to a blank board. */
function benchFor(drafts: Drafts, id: string | undefined): Workbench {
  const kept = drafts.list.value.find((draft) => id === undefined || draft.id === id);
  const fault = faultOf(() => kept && runOf(kept.situation));
  if (fault) say(`That draft cannot be opened, and is kept as it is. ${fault}`);
  return new Workbench(drafts, fault ? undefined : kept);
}

async function replayScreen({
  recording,
  seekable,
  tick,
  aside,
}: Extract<Route, { to: 'replay' }>): Promise<VNode | null> {
  if (!recording)
    throw new BadInput('A replay stays in the tab that it was opened in. Share gives a link that travels.');
  const checked = seekable ?? (await checkedReplay(transcriptOf(recording)));
  return (
    checked && (
      <Replay
        seekable={checked}
        recording={recording}
        aside={aside}
        from={tick ?? keptReplayTick(recording) ?? checked.lastTick}
      />
    )
  );
}

/** The address, with what the tab's history has kept beside it. */
function routeOfAddress(returning: boolean): Route {
  const route = routeFrom(location.hash);
  const { replay, draft } = history.state ?? {};
  if (route.to === 'replay' && replay) return { to: 'replay', recording: recordingFrom(replay, 'replay') };
  if (route.to === 'editor') return { to: 'editor', draft };
  return route.to === 'world' ? { ...route, returning } : route;
}

/** Follows the address: now, on `go`, and on Back and Forward. A bad link leaves the screen alone. */
export function followRoutes(saves: Saves): void {
  /** The address of what is on screen, under the list of études. There is none until a first screen has been found. */
  let beneath: string | undefined;
  let asked = 0;

  async function follow(find: () => Route, pushes: boolean): Promise<void> {
    const turn = ++asked;
    await attempt(async () => {
      const route = find();
      // The list of études lies over whatever is there.
      const found = route.to === 'etudes' && beneath !== undefined ? undefined : screenOf(route, saves);
      // A script that loads a situation reads it at once, so this waits only when it must.
      const screen = found instanceof Promise ? await found : found;
      if (screen === null || turn !== asked) return;
      if (pushes)
        pushAddress(hashOfRoute(route), route.to === 'replay' ? { replay: route.recording } : undefined);
      if (screen) show(screen);
      if (screen) beneath = route.to === 'etudes' ? '' : location.hash;
      if (route.to === 'etudes') showDialog(<EtudeList onDismiss={() => replaceAddress(beneath ?? '')} />);
    });
    if (beneath !== undefined || turn !== asked) return;
    beneath = '';
    show(<Backdrop menu />);
  }

  travel.on('go', (route) => follow(() => route, true));
  addEventListener('popstate', ({ state }) => {
    // Back from the list of études finds the screen under it as it was left.
    const fromList = document.querySelector('.etude-list') && location.hash === beneath;
    if (fromList) closeDialogs(EtudeList as VNode['type']);
    else follow(() => routeOfAddress(state !== null), false);
  });
  follow(() => routeOfAddress(false), false);
}
