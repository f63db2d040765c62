import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { quirksOf } from '../../../../components/band-quirks.ts';
import { cellAt, wrap } from '../../../../components/geometry.ts';
import type { Quirk } from '../../../../components/quirk.ts';
import { Phase } from '../../../../components/stores.ts';
import type { World } from '../../../../components/world.ts';
import { forkRun } from '../../../engine/run/run.ts';
import { titleOf } from '../../../modes/descent/result.ts';
import { type Prospect, prospectOf } from '../../../modes/descent/tunnels.ts';
import { bandFor } from '../../../players/insight/placing.ts';
import { settings } from '../../browser/settings.ts';
import { Button, IconButton } from '../../kit/button.tsx';
import { Dialog, useClose } from '../../kit/dialog.tsx';
import { useOnce } from '../../kit/hooks.ts';
import type { Session } from '../../session/session.ts';
import { TunnelMap } from './map.tsx';
import { Trail } from './trail.tsx';

const ARROWS: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Shows the next tunnel and the quirks on offer. Nothing is decided until the player descends. */
export function PickDialog({ session }: { session: Session }): VNode {
  const run = useOnce(() => forkRun(session.run));
  const next = useOnce(() => prospectOf(run));
  const { world, offers } = next;
  const [offer, setOffer] = useState(0);
  const [placed, setPlaced] = useState<number>();
  const descend = useRef<HTMLButtonElement>(null);
  const close = useClose();
  // Until the player points at a band, each quirk is shown on one that suits it.
  const band = placed ?? bandFor(world, offers[offer]);
  const place = (onto: number): void => setPlaced(wrap(onto, world.shape.bands));

  function onKeyDown(event: KeyboardEvent): void {
    const [across, down] = ARROWS[event.key] ?? [];
    if (across === undefined) return;
    event.preventDefault();
    if (down) place(band + down);
    else setOffer(wrap(offer + across, offers.length));
    descend.current?.focus();
  }

  function onDescend(): void {
    close();
    session.play(['pick', band, offer]);
  }

  /** A law that reads "gain, but price" is shown as the two. A key still held from play must not descend, so a card has the focus. */
  function card({ name, glyph, law }: Quirk, index: number): VNode {
    const [gain, price] = law.split(/(?<=,) (?=but )/);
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

  return (
    <Dialog
      title={`Tunnel ${next.tunnel}`}
      class={settings.value.calm ? 'pick calm' : 'pick'}
      onKeyDown={onKeyDown}
    >
      <Trail run={run} />
      <Facts {...next} />
      <div class="offers" role="group" aria-label="Quirks on offer">
        <h3>Take one, for the rest of the run</h3>
        {offers.map(card)}
      </div>
      <TunnelMap world={world} kept={next.kept} band={band} glyph={offers[offer].glyph} onPoint={place} />
      <div class="band">
        <h3>Lay it on a band</h3>
        <IconButton icon="back" label="Next band out" onClick={() => place(band - 1)} />
        <AboutBand world={world} band={band} />
        <IconButton icon="next" label="Next band in" onClick={() => place(band + 1)} />
      </div>
      <Button
        ref={descend}
        first
        class="descend"
        onClick={onDescend}
      >{`Descend with ${titleOf(offers[offer].name)} on band ${band}`}</Button>
    </Dialog>
  );
}

function Facts({ world: { shape, rules, Tunnel }, hardships, lightTicks, carried }: Prospect): VNode {
  const facts = [
    [shape.bands, 'bands'],
    [rules.voiceLength, 'cells to a voice'],
    [rules.weaveCost, 'thread a cell'],
    [Math.floor(rules.fullCharge / rules.vortexSpends), 'ticks to a storm’s life'],
    [lightTicks, 'ticks of light'],
    [Tunnel.thread, carried > 0 ? `thread to start, of which you carry down ${carried}` : 'thread to start'],
  ];
  return (
    <ul class="facts">
      {facts.map(([value, name]) => (
        <li>
          <b>{value}</b> {name}
        </li>
      ))}
      {hardships.map(({ name, law }) => (
        <li class="hardship">
          <b>{name}</b> {law}
        </li>
      ))}
    </ul>
  );
}

function AboutBand({ world, band }: { world: World; band: number }): VNode {
  const { seamBand, columns } = world.shape;
  const first = cellAt(world, band, 0);
  const notes = [
    band === 0 && 'Torrent lands here.',
    band === seamBand && 'All the rain ends here.',
    world.Cell.phase.subarray(first, first + columns).includes(Phase.Weave) && 'You start with weave here.',
  ].filter(Boolean);
  return (
    <p class="about" aria-live="polite">
      <span>
        <b>Band {band}</b> {notes.join(' ')}
      </span>
      {quirksOf(world, band).map(({ name, glyph, law }) => (
        <small>
          <b>
            {glyph} {titleOf(name)}
          </b>{' '}
          {law}
        </small>
      ))}
    </p>
  );
}
