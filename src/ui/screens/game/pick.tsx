import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { quirksOf } from '../../../../components/band-quirks.ts';
import { wrap } from '../../../../components/geometry.ts';
import type { Quirk } from '../../../../components/quirk.ts';
import type { World } from '../../../../components/world.ts';
import { lightLeft } from '../../../../systems/light.ts';
import { forkRun } from '../../../engine/run/run.ts';
import { legsOf, titleOf } from '../../../modes/descent/result.ts';
import { kindled } from '../../../modes/descent/third.ts';
import { prospectOf, type Way } from '../../../modes/descent/tunnels.ts';
import { plainPick } from '../../../players/bots/picks.ts';
import { lawOf } from '../../../players/insight/quirk-law.ts';
import { settings } from '../../browser/settings.ts';
import { Button, IconButton } from '../../kit/button.tsx';
import { Dialog, useClose } from '../../kit/dialog.tsx';
import { useOnce } from '../../kit/hooks.ts';
import type { Session } from '../../session/session.ts';
import { TunnelMap } from './map.tsx';
import './pick.css';

const ARROWS: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Shows the tunnels and the quirks on offer. Nothing is decided until the player descends. */
export function PickDialog({ session }: { session: Session }): VNode {
  const run = useOnce(() => forkRun(session.run));
  const next = useOnce(() => prospectOf(run));
  const ending = useOnce(
    () =>
      legsOf(run)
        .at(-1)
        ?.tunnel.traits.find((trait) => trait.ending)?.ending,
  );
  const { ways, offers } = next;
  const [way, setWay] = useState(0);
  const [offer, setOffer] = useState(0);
  const [placed, setPlaced] = useState<number>();
  const descend = useRef<HTMLButtonElement>(null);
  const close = useClose();
  const { world, traits } = ways[way];
  // Until the player points at a band, each quirk is shown on one that suits it.
  const suiting = useMemo(() => plainPick(next, offer, way)[1], [next, offer, way]);
  const band = placed ?? suiting;
  const place = (onto: number): void => setPlaced(wrap(onto, world.shape.bands));
  const picked = useMemo(() => next.after(['pick', band, offer, way]), [next, band, offer, way]);

  function onKeyDown(event: KeyboardEvent): void {
    const [across, down] = ARROWS[event.key] ?? [];
    if (across === undefined) return;
    event.preventDefault();
    const onWays = !down && (event.target as Element).closest('.way');
    if (down) place(band + down);
    else if (onWays) setWay(wrap(way + across, ways.length));
    else setOffer(wrap(offer + across, offers.length));
    if (!onWays) descend.current?.focus();
  }

  function onDescend(): void {
    close();
    session.play(ways.length > 1 ? ['pick', band, offer, way] : ['pick', band, offer]);
  }

  function wayCard(each: Way, index: number): VNode {
    const chosen = index === way;
    function onPoint(onto: number): void {
      setWay(index);
      place(onto);
    }
    return (
      <div class="way" data-chosen={chosen}>
        <Button aria-pressed={chosen} onClick={() => setWay(index)}>
          <Facts {...each} />
        </Button>
        <TunnelMap
          world={chosen ? picked : each.world}
          unpicked={each.world}
          kept={next.kept}
          laid={chosen ? [band, offers[offer].name] : undefined}
          onPoint={onPoint}
        />
      </div>
    );
  }

  /** A law that reads "gain, but price" is shown as the two. A key still held from play must not descend, so a card has the focus. */
  function offerCard(quirk: Quirk, index: number): VNode {
    const { name, glyph } = quirk;
    const [gain, price] = lawOf(world, quirk).split(/(?<=,) (?=but )/);
    return (
      <Button
        class="boon"
        style={`--place: ${index}`}
        autofocus={index === 0}
        aria-pressed={index === offer}
        onClick={() => setOffer(index)}
      >
        <i aria-hidden="true">{glyph}</i>
        <b>{titleOf(name)}</b>
        <span>
          {gain} <em>{price}</em>
        </span>
      </Button>
    );
  }

  const into = ways.length > 1 ? ` into ${traits[0].name},` : '';
  return (
    <Dialog
      title={`Tunnel ${next.tunnel}`}
      class={settings.value.calm ? 'pick calm' : 'pick'}
      onKeyDown={onKeyDown}
    >
      <div class="tunnels" role="group" aria-label="Tunnels on offer">
        {ways.length > 1 && (
          <h3>
            {`Choose a tunnel. You bring ${Math.max(0, lightLeft(run.world))} light, and your thread kindles ${kindled(run.world)} more`}
          </h3>
        )}
        {ways.map(wayCard)}
        {ending && <small class="warning">{ending}</small>}
        <small class="legend">
          Gold is a voice, grey a shorter run, white an eye in its ice, violet a sleeping storm, and a blue
          dot a spring. × is an eye that your quirk takes away. Press a band to lay the quirk there.
        </small>
      </div>
      <div class="offers" role="group" aria-label="Quirks on offer">
        <h3>Take a quirk. It stays in every later tunnel, as many bands from the centre</h3>
        {offers.map(offerCard)}
      </div>
      <div class="band">
        <IconButton icon="back" label="Next band out" onClick={() => place(band - 1)} />
        <AboutBand world={world} band={band} />
        <IconButton icon="next" label="Next band in" onClick={() => place(band + 1)} />
      </div>
      <Button
        ref={descend}
        first
        class="descend"
        onClick={onDescend}
      >{`Descend${into} with ${titleOf(offers[offer].name)} on band ${band}`}</Button>
    </Dialog>
  );
}

function Facts({ world: { shape, rules, Tunnel }, traits, light, par }: Way): VNode {
  const facts = par
    ? [`${Tunnel.thread} thread`, `par ${par.ticks}`, `gives ${light} light`]
    : [
        `${rules.voiceLength} cells to a voice`,
        `${rules.weaveCost} thread a cell`,
        `${Math.floor(rules.fullCharge / rules.vortexSpends)} ticks to a storm`,
        `${light} light`,
        `${Tunnel.thread} thread to start`,
      ];
  return (
    <>
      {traits.map(({ name, law }) => (
        <span>
          <b>{name}</b> {law}
        </span>
      ))}
      <small>{[`${shape.bands} bands`, `twist ${shape.torsion}`, ...facts].join(' · ')}</small>
    </>
  );
}

function AboutBand({ world, band }: { world: World; band: number }): VNode {
  return (
    <p class="about" aria-live="polite">
      <span>
        <b>Band {band}</b> {band === 0 && 'Torrent comes here first.'}
        {band === world.shape.seamBand && 'The last that rain can reach.'}
      </span>
      {quirksOf(world, band).map((quirk) => (
        <small>
          <b>
            {quirk.glyph} {titleOf(quirk.name)}
          </b>{' '}
          {lawOf(world, quirk)}
        </small>
      ))}
    </p>
  );
}
