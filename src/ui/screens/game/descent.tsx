import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { lightLeft } from '../../../../systems/light.ts';
import type { Run } from '../../../engine/run/run.ts';
import { dayOfDailyDescent } from '../../../modes/descent/daily.ts';
import { progressOf } from '../../../modes/descent/progress.ts';
import { legsOf, resultText } from '../../../modes/descent/result.ts';
import { addressOf } from '../../browser/link.ts';
import { announce, say } from '../../browser/messages.ts';
import { Button } from '../../kit/button.tsx';
import { dialogOpen, showDialog } from '../../kit/dialog.tsx';
import { takeFocus, useDelay, useOnce } from '../../kit/hooks.ts';
import { DescentDialog } from '../../menu/descent-dialog.tsx';
import { spellBest } from '../../saves/depths.ts';
import type { Session } from '../../session/session.ts';
import { copyText } from '../../share/share.tsx';
import { type EndingProps, WaysOn } from './ending.tsx';
import { Legs } from './legs.tsx';
import { PickDialog } from './pick.tsx';
import { storyOf, whyDark } from './story.ts';
import './descent.css';

/** The end of a Descent has the screen to itself for this long. */
const RESULT_SECONDS = 3;

/** Between two tunnels: lets the Octave play, until the player opens the pick. */
export function Between({ session }: { session: Session }): VNode {
  const legs = legsOf(session.run);
  const [{ ticks, tunnel }] = legs.slice(-1);
  const news = `Tunnel ${legs.length} is cleared${tunnel.par ? ` in ${ticks} ticks. Par is ${tunnel.par.ticks}` : ''}`;
  const open = (): void => void showDialog(<PickDialog session={session} />);
  useLayoutEffect(() => announce(news), [news]);
  // A run that was left here has had its Octave. Any later, the pick could open under a press meant for the button.
  const resumed = useOnce(() => session.world.news.length === 0);
  useEffect(() => void (resumed && !dialogOpen.value && open()), []);
  return (
    <section class="panel row between" data-pad-menu>
      {news}
      <Button ref={takeFocus} first onClick={open}>
        Go deeper
      </Button>
    </section>
  );
}

/** How a Descent went, once it has ended, and the ways on. */
export function DescentResult(props: EndingProps): VNode | null {
  const {
    session: { run },
    foresight,
  } = props.input;
  const { setup, log, world } = run;
  const [uncopied, setUncopied] = useState('');
  const why = useOnce(
    () => world.Tunnel.dissolving > 0 && (whyDark(run) ?? storyOf(run, foresight.ruin).what),
  );
  if (!useDelay(1000 * RESULT_SECONDS)) return null;

  const { tunnel, cleared, of } = progressOf(setup, log, world.Tunnel.outcome);
  const par = cleared === of ? legsOf(run).reduce((sum, leg) => sum + (leg.tunnel.par?.ticks ?? 0), 0) : 0;
  const spare = par > 0 ? `, with ${Math.max(0, lightLeft(world))} light left` : '';
  const practice = props.kind !== 'scored';
  const title = headline(run, tunnel);

  async function copy(): Promise<void> {
    const day = dayOfDailyDescent(setup, new Date());
    const notes = [...(day ? [`daily ${day}`] : []), ...(practice ? ['practice'] : [])];
    const text = `${resultText(run, notes)}\n${addressOf({ to: 'world', setup })}`;
    if (await copyText(text)) say('The result is copied.');
    else setUncopied(text);
  }

  return (
    <section
      ref={takeFocus}
      class="panel descent-result"
      tabIndex={-1}
      aria-label={`${title}: the score`}
      data-pad-menu
    >
      <h2>{title}</h2>
      {why && <p>{why}</p>}
      <p>{`${cleared} of ${of} tunnels in ${world.Tunnel.tick} ticks${par > 0 ? `, against a par of ${par}` : ''}${spare}${practice ? ', as practice' : ''}`}</p>
      <Legs run={run} recording={props.recording} />
      <small>To practise, watch either one and take over at any tick.</small>
      <small>{spellBest(setup.descent?.light)}</small>
      {uncopied && <pre>{uncopied}</pre>}
      <div class="row">
        <Button first onClick={() => showDialog(<DescentDialog />)}>
          New Descent
        </Button>
        <Button onClick={copy}>Copy result</Button>
        <WaysOn {...props} />
      </div>
    </section>
  );
}

function headline({ world, log }: Run, tunnel: number): string {
  if (world.Tunnel.outcome === 'octave') return 'The last Octave: the Descent is won';
  if (log.at(-1)?.[1] === 'resign') return `Given up in tunnel ${tunnel}`;
  return lightLeft(world) <= 0 ? `The light failed in tunnel ${tunnel}` : `Dissolved in tunnel ${tunnel}`;
}
