import type { ComponentChildren, VNode } from 'preact';
import { type Recording, recordingOf } from '../../../engine/files/recording.ts';
import type { Run } from '../../../engine/run/run.ts';
import { type Leg, legsOf, parRunOf } from '../../../modes/descent/result.ts';
import { go } from '../../browser/address.ts';
import { IconButton } from '../../kit/button.tsx';
import { Table } from '../../kit/parts.tsx';

/** A Descent, tunnel by tunnel: the player's ticks beside the par, and a way to watch each. */
export function Legs({ run, recording }: { run: Run; recording(): Recording }): VNode {
  const legs = legsOf(run);

  function watchPar(depth: number): void {
    const par = parRunOf(run, depth);
    if (par)
      go({
        to: 'replay',
        recording: { ...recordingOf(par), name: `The par of tunnel ${depth + 1}, without your quirks` },
        tick: 'playing',
        aside: true,
      });
  }

  function row(
    { ticks, cleared, tunnel: { traits, light, par }, fall }: Leg,
    depth: number,
  ): ComponentChildren[] {
    return [
      `${depth + 1} ${traits[0]?.name ?? ''}`,
      <span class={cleared && ticks <= light ? '' : 'over'}>{cleared ? ticks : `lost, ${ticks}`}</span>,
      par?.ticks,
      par && (
        <IconButton
          icon="play"
          label={`Watch the par of tunnel ${depth + 1}`}
          onClick={() => watchPar(depth)}
        />
      ),
      <IconButton
        icon="play"
        label={`Replay or practise tunnel ${depth + 1}`}
        onClick={() =>
          go({ to: 'replay', recording: recording(), tick: fall ? fall.tick + 1 : 0, aside: true })
        }
      />,
    ].filter(Boolean);
  }

  const heads = ['Tunnel', 'Ticks', ...(legs[0].tunnel.par ? ['Par', 'Watch par'] : []), 'Watch yours'];
  return <Table heads={heads} rows={legs.map(row)} />;
}
