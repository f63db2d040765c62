import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { quirksOf } from '../../../components/band-quirks.ts';
import { bandOf, NOWHERE, outerBand, perBand } from '../../../components/geometry.ts';
import { shear } from '../../../components/momentum.ts';
import { countPhase } from '../../../components/phases.ts';
import { Phase } from '../../../components/stores.ts';
import { longestStretch } from '../../../components/stretches.ts';
import { looseVortices, type World } from '../../../components/world.ts';
import { springsOf } from '../../players/insight/countdowns.ts';
import { type ChainSurvey, stallOf } from '../../players/insight/survey.ts';
import { settings } from '../browser/settings.ts';
import type { Input } from '../input/input.ts';
import { Figures } from '../kit/parts.tsx';
import { nameSlip, nameStall, signed } from '../session/words.ts';

/** The table of exact numbers. While it is switched off, screen readers still have it. */
export function Instrument({ input: { session, foresight, cursor } }: { input: Input }): VNode {
  const { world } = session;
  const { Tunnel, rules, shape } = world;
  const { table } = settings.value;
  const survey = foresight.survey.value;
  const pointed = useComputed(
    () => settings.value.table && cursor.value !== NOWHERE && bandOf(session.world, cursor.value),
  ).value;

  function row(band: number): VNode {
    const laws = world.Band.laws[band];
    const slip = nameSlip(laws, shear(world, band));
    const length = Math.min(laws.voiceLength, longestStretch(world, band, laws.voiceCharge));
    const [cause, note] = noteOn(world, band);
    return (
      <tr data-cursor={pointed === band} data-chain={survey?.passes[band]}>
        <th scope="row">{[band, ...quirksOf(world, band).map(({ name }) => name)].join(' ')}</th>
        {!rules.turns && <td>{signed(world.Band.spin[band])}</td>}
        {!rules.turns && <td data-slip={slip}>{`${shear(world, band).toFixed(2)} ${slip}`}</td>}
        {rules.voices && <td>{survey?.sings[band] ? 'sings' : `${length} of ${laws.voiceLength}`}</td>}
        <td class="note" data-cause={cause}>
          {note}
        </td>
      </tr>
    );
  }

  const heads = ['Band', ...(rules.turns ? [] : ['Spin', 'Shear']), rules.voices && 'Voice', 'Thread'];
  const figures = [
    ['Chain', survey?.chain.closed ? 'closed' : `${survey?.chain.reach ?? 0} of ${shape.bands}`],
    ['Ends', nameGap(world, survey)],
    ['Hold', `${Tunnel.held} of ${rules.holdTicks}`],
    ['Weave', countPhase(world, Phase.Weave)],
  ] as const;
  // On a small screen it scrolls, and keys have to be able to do that.
  return (
    <section
      class={table ? 'panel instrument' : 'unseen'}
      aria-label="The bands in numbers"
      tabIndex={table ? 0 : undefined}
    >
      <table>
        <thead>
          <tr>{heads.map((head) => head && <th scope="col">{head}</th>)}</tr>
        </thead>
        <tbody>{perBand(world, row)}</tbody>
      </table>
      <Figures of={figures} />
    </section>
  );
}

function nameGap(world: World, survey: ChainSurvey | null): string {
  if (survey?.chain.closed) return 'joined';
  if (!survey?.gap) return 'apart';
  const band = bandOf(world, survey.next);
  return `miss by ${survey.gap}, bands ${outerBand(world, band)}–${band}`;
}

/** The one thing most worth knowing about a band: its pay on this tick, its storm, or why it does not pay. */
function noteOn(world: World, band: number): [cause: string, text: string] {
  if (world.Band.laws[band].arcYield === 0) return ['', 'earns nothing'];
  const here = (cell: number): boolean => bandOf(world, cell) === band;
  const pay = world.news.reduce(
    (sum, { cell, thread }) => (thread > 0 && here(cell) ? sum + thread : sum),
    0,
  );
  if (pay > 0) return ['pay', `pays +${pay}`];
  if (looseVortices(world).some((storm) => here(world.Vortex.cell[storm]))) return ['storm', 'storm'];
  // A voice pays on most ticks of a fall, but not on all.
  if (springsOf(world).some(({ startsIn, effect, fall }) => !startsIn && effect === 'pays' && here(fall.end)))
    return ['pay', 'under a fall'];
  const stall = stallOf(world, band);
  if (stall?.cause === 'dim' && stall.charge >= world.Band.laws[band].arcCharge) return ['pay', 'ready'];
  return stall ? [stall.cause, nameStall(world, band, stall)] : ['', ''];
}
