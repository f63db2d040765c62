import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { NOWHERE } from '../../../../components/geometry.ts';
import { polygon } from '../../board/paths.ts';
import { routeFrom } from '../../browser/link.ts';
import { attempt } from '../../browser/messages.ts';
import { Play } from '../../hud/play.tsx';
import { keepKeysOnBoard } from '../../input/focus.ts';
import { Input } from '../../input/input.ts';
import type { Surface } from '../../input/surface.ts';
import { useOnce, useWindowEvent } from '../../kit/hooks.ts';
import { DialsPanel } from './dials.tsx';
import { Entities } from './entities.tsx';
import { Experiment } from './experiment.ts';
import { Inspector } from './inspector.tsx';
import { Interlock } from './interlock.tsx';
import { KeepPanel } from './keep.tsx';
import { Plots } from './plots.tsx';
import { Probe } from './probe.ts';
import { QuirksPanel } from './quirks.tsx';
import { WorldPanel } from './world.tsx';
import './lab.css';

/** `?lab=1`: a running world, beside the systems that run it and the dials that tune it. */
export function Lab(): VNode {
  const experiment = useOnce(() => new Experiment());
  const { session } = experiment;
  const input = useOnce(() => new Input(session));
  const probe = useOnce(() => new Probe(session));
  const inspects = useSignal(true);

  function followAddress(): void {
    // A link that is refused stays in the address, so that it opens once its mod is mended.
    attempt(() => {
      const route = routeFrom(location.hash);
      if (route.to === 'world') experiment.change({ descent: false, ...route.setup }, route.bot ?? '');
      else experiment.change({});
    });
  }
  useLayoutEffect(followAddress, []);
  useWindowEvent('hashchange', followAddress);

  const guide = inspects.value ? 'Click a cell to inspect it, or untick “by click” to play' : undefined;
  return (
    <>
      <Play
        input={input}
        name="lab"
        kind="Lab, unscored"
        loom="never"
        guide={guide}
        marks={(surface) => <Probed probe={probe} surface={surface} />}
      />
      <aside id="lab" aria-label="Lab" onMouseDown={keepKeysOnBoard}>
        <div class="column" role="group" aria-label="What happens">
          <Plots session={session} />
          <Inspector input={input} probe={probe} inspects={inspects} />
          <Entities probe={probe} />
          <Interlock session={session} />
        </div>
        <div class="column" role="group" aria-label="What is played">
          <WorldPanel experiment={experiment} />
          <QuirksPanel experiment={experiment} />
          <DialsPanel experiment={experiment} />
          <KeepPanel experiment={experiment} />
        </div>
      </aside>
    </>
  );
}

function Probed({ probe: { cell }, surface }: { probe: Probe; surface: Surface }): VNode | false {
  return cell.value !== NOWHERE && <path class="probed" d={polygon(surface.outlineOf(cell.value))} />;
}
