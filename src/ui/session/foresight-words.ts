import { bandOf, innerBand } from '../../../components/geometry.ts';
import type { World } from '../../../components/world.ts';
import { counted } from '../../players/hints/counted.ts';
import type { Cause, CauseKind } from '../../players/insight/causes.ts';
import { type HoldOutlook, isLegible, type Omen, type OmenKind } from '../../players/insight/foresight.ts';
import type { Mishap } from '../../players/insight/mishaps.ts';
import type { Moment } from '../../players/insight/moment.ts';

/** Each cause as it is foretold, and as it is told afterwards. `#` is its band, and `>` the next one in. */
const CAUSES: Record<CauseKind, [coming: string, past: string]> = {
  spent: ['the storm in band # is spent', 'the storm in band # was spent'],
  bitten: ['torrent bites band #', 'torrent bit band #'],
  worn: ['band # wears through', 'band # wore through'],
  frozen: ['an eye freezes band #', 'an eye froze band #'],
  stormed: ['weave in band # turns to storm', 'weave in band # turned to storm'],
  snap: ['band # snaps', 'band # snapped'],
  untrue: ['band # no longer matches', 'band # stopped matching'],
  slid: ['bands # and > slide apart', 'bands # and > slid apart'],
  strained: ['bands # and > slip too fast', 'bands # and > slipped too fast'],
  dim: ['band # grows too dim', 'band # had too little rain'],
};

const OMENS: Record<OmenKind, string> = {
  fed: 'rain lands',
  bitten: 'torrent bites',
  settled: 'rain settles as weave',
  unravelled: 'weave unravels',
  snap: 'a link snaps',
  slip: 'the chain slips',
  eye: 'an eye opens',
  storm: 'a storm is born',
  spent: 'the storm is spent',
};

const MOMENTS: Record<Exclude<Moment['why'], OmenKind> | 'storm' | 'spent', string> = {
  storm: 'a storm is born',
  spent: 'the storm is nearly spent',
  breaks: 'the chain is in danger',
  hold: 'the hold has begun',
  voice: 'a voice has joined',
  thread: 'there is thread to spend',
  dissolving: 'the world is dissolving',
  dusk: 'the light is failing',
  over: 'the end',
  waking: 'a storm is about to wake',
  rested: 'the bands are at rest',
  spring: 'a spring starts',
  blink: 'an eye has closed',
  quiet: 'all is quiet',
};

function nameCause(world: World, { kind, cell }: Cause, tense: 0 | 1): string {
  const band = bandOf(world, cell);
  return CAUSES[kind][tense].replace('#', String(band)).replace('>', String(innerBand(world, band)));
}

export function nameOmen({ kind, wait }: Omen): string {
  return `${OMENS[kind]} in ${wait}`;
}

/** As it is seen from some ticks `ahead`. */
export function nameProspect(world: World, prospect: HoldOutlook, ahead = 0): string {
  const wait = 'wait' in prospect ? prospect.wait - ahead : 0;
  const when = wait > 0 ? `in ${wait}` : 'by now';
  switch (prospect.kind) {
    case 'holds':
      return 'holds';
    case 'wins':
      return `holds: the Octave ${when}`;
    case 'closes':
      return `the hold begins ${when}`;
    case 'mute':
      return `closed, but band ${prospect.band} has no voice`;
    case 'breaks': {
      const { cause } = prospect;
      return `breaks ${when}${cause ? `: ${nameCause(world, cause, 0)}` : ''}`;
    }
  }
}

export function nameMishap(world: World, mishap: Mishap): string {
  const { cause } = mishap;
  const why = cause ? `: ${nameCause(world, cause, 1)}` : '';
  if (mishap.of === 'hold') return `The hold broke at ${mishap.held} of ${world.rules.holdTicks}${why}`;
  if (mishap.of === 'voice') return `A voice was hurt${why}`;
  if (mishap.of === 'world') return `The world is dissolving${why}`;
  return `An arc stopped paying${cause && !isLegible(world, cause.cell) ? ' in the dark' : why}`;
}

/** What took the last of a world's weave. */
export function nameRuin(world: World, cause: Cause): string {
  return nameCause(world, cause, 1);
}

export function nameMoment({ wait, why }: Moment, { rules }: World): string {
  const what =
    rules.turns && why === 'snap'
      ? 'a run has snapped'
      : why in MOMENTS
        ? MOMENTS[why as keyof typeof MOMENTS]
        : `${OMENS[why as OmenKind]} soon`;
  return `${counted(wait, 'tick')} passed: ${what}`;
}

export function sentence(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}
