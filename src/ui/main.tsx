import { useState } from 'preact/hooks';
import { compiledKernel } from '../../systems/render/renderer.ts';
import type { Setup } from '../engine/setup/setup.ts';
import { App, show } from './app.tsx';
import { travel } from './browser/address.ts';
import { startFrames } from './browser/frames.ts';
import { installPageMods } from './browser/mods.ts';
import { keepOffline } from './browser/offline.ts';
import { ifAllowed } from './browser/storage.ts';
import { reportFaults } from './faults.tsx';
import { Importer } from './import/importer.tsx';
import { learnLayout } from './input/key-names.ts';
import { IconButton } from './kit/button.tsx';
import { showDialog } from './kit/dialog.tsx';
import { guardDoubleClicks } from './kit/double-click.ts';
import { dealWorld } from './menu/deal.ts';
import { followRoutes } from './routes.tsx';
import { openSaves } from './saves/open.ts';
import { Lab } from './screens/lab/lab.tsx';
import { BACKDROP } from './screens/start/backdrop.ts';
import { SelfTest } from './screens/start/self-test.tsx';
import { Backdrop } from './screens/start/start.tsx';
import { onScreen } from './session/on-screen.ts';
import { startSound } from './sound/sound.ts';
import { offerWindowApi } from './window-api.ts';
import '../modes/modes.ts';
import './kit/style.css';
import './kit/typeface.ts';
import { render, type VNode } from 'preact';

const NO_WASM =
  'OCTAVE draws its picture with WebAssembly, which this browser lacks, has switched off, or is forbidden by this site to use.';

function boot(modFaults: readonly string[]): void {
  const root = document.querySelector('#root') as Element;
  if (!ifAllowed(compiledKernel)) {
    render(
      <main>
        <p class="panel lack" role="alert">
          {NO_WASM}
        </p>
      </main>,
      root,
    );
    return;
  }

  const flags = new URLSearchParams(location.search);
  const [lab, test] = ['lab', 'test'].map((name) => flags.get(name) === '1');
  const saves = lab || test ? undefined : openSaves();
  render(
    <App saves={saves}>
      {saves && <Importer world={worldOnScreen} />}
      <ModFaults faults={modFaults} />
    </App>,
    root,
  );
  show(lab ? <Lab /> : <Backdrop menu={false} />);
  if (test) showDialog(<SelfTest />);

  startFrames();
  startSound();
  learnLayout();
  guardDoubleClicks();
  offerWindowApi();
  reportFaults();
  if (!saves) {
    // With no saves there is no other screen to go to, but a script may still load a situation.
    travel.on('go', (route) => route.to === 'practice' && route.run && onScreen.value?.open(route.run));
    return;
  }
  followRoutes(saves);
  keepOffline();
}

/** The backdrop is no world to play, so a new one stands in for it. */
function worldOnScreen(): Setup {
  const setup = onScreen.value?.run.setup;
  return !setup || setup === BACKDROP ? dealWorld(setup) : setup;
}

/** They stay until they are read, since the modder is looking at their editor when these come. */
function ModFaults({ faults }: { faults: readonly string[] }): VNode | null {
  const [read, setRead] = useState(false);
  if (read || faults.length === 0) return null;
  return (
    <div class="panel row mod-faults">
      <p class="fault" role="alert">
        {faults.join('\n')}
      </p>
      <IconButton icon="close" label="Dismiss" onClick={() => setRead(true)} />
    </div>
  );
}

installPageMods().then(boot);
