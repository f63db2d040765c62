import '../modes/modes.ts';
import './style.css';
import { beginRun } from '../engine/run/run.ts';
import { mountAlarms } from './alarms.ts';
import { mountContinue } from './autosave/continue.ts';
import { mountAutosave } from './autosave/mount.ts';
import { mountPractice } from './autosave/practice.ts';
import { mountDescent } from './descent/descent.ts';
import { mountEditor } from './editor/editor.ts';
import { mountEtudes } from './etudes/etudes.ts';
import { mountFaults } from './faults.ts';
import { mountHud } from './hud/hud.ts';
import { mountImport } from './import/import.ts';
import { mountGamepad } from './input/gamepad.ts';
import { mountKeys } from './input/keys.ts';
import { mountPointer } from './input/pointer.ts';
import { mountWheel } from './input/wheel.ts';
import { openLab } from './lab/lab.ts';
import { mountLessons } from './lessons/lessons.ts';
import { mountLoop } from './loop.ts';
import { mountMods } from './mods.ts';
import { mountOffline } from './offline.ts';
import { Page } from './page.ts';
import { mountReplays } from './replay/viewer.ts';
import { mountRoutes } from './route.ts';
import { openSaves } from './saves/open.ts';
import { BACKDROP } from './screens/backdrop.ts';
import { mountEnding } from './screens/ending.ts';
import { mountMenu } from './screens/menu.ts';
import { openSelfTest } from './screens/self-test.ts';
import { mountShare } from './share/share.ts';
import { mountShelf } from './shelf/shelf.ts';
import { mountSound } from './sound/sound.ts';
import { mountWindowApi } from './window-api.ts';

function boot(): void {
  const page = new Page(beginRun(BACKDROP));
  const flags = new URLSearchParams(location.search);

  mountLoop(page);
  mountPointer(page);
  mountWheel(page);
  mountKeys(page);
  mountGamepad(page);
  mountHud(page);
  mountSound(page);
  mountAlarms(page);
  mountWindowApi(page);

  // The lab and the tests never load the saves, so they cannot touch them.
  if (flags.get('lab') === '1') {
    openLab(page);
  } else if (flags.get('test') === '1') {
    openSelfTest(page);
  } else {
    const saves = openSaves();
    mountMenu(page);
    mountEnding(page);
    mountDescent(page);
    mountLessons(page);
    mountEtudes(page);
    mountEditor(page, saves.drafts);
    mountReplays(page);
    mountShare(page);
    mountPractice(page);
    mountFaults(page);
    const autosaver = mountAutosave(page, saves);
    mountShelf(page, saves, mountImport(page, saves), autosaver);
    mountRoutes(page, saves, mountContinue(page, saves, autosaver));
    mountOffline();
  }
}

mountMods().then(boot);
