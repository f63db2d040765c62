import { SHOVE_STEPS } from '../../../components/action.ts';
import type { Plan } from '../../players/insight/plan.ts';
import type { PageRefusal } from '../session/session.ts';

export const REFUSALS: Record<PageRefusal, string> = {
  over: 'nothing more to do',
  watching: 'only watching',
  frozen: 'frozen by an eye',
  storm: 'a storm cannot be touched',
  woven: 'already weave',
  'not-weave': 'only weave combs',
  'lens-unmoved': 'the Lens is not planted',
  'no-such-move': 'these rules have no such move',
  unturned: 'drag along a band to turn it',
  thread: 'not enough thread',
  true: 'nothing to comb',
  matched: 'no shove would match it better',
  made: 'already under way',
  staring: 'no one shove will close this eye',
};

function nameTurn(turn: number): string {
  return turn < 0 ? 'counterclockwise' : 'clockwise';
}

function nameDeed({ deed, actions, cells, stroke }: Plan): string {
  const [first] = actions;
  const shoved = first[0] === 'shove' ? first[2] : 0;
  const fifths = Math.round(Math.abs(shoved) * SHOVE_STEPS);
  switch (deed) {
    case 'weave':
      return cells.length > 1 ? `weave ×${cells.length}` : 'weave';
    case 'catch':
      return 'catch the rain';
    case 'comb':
      return actions.length > 1 ? `comb ×${actions.length}` : `comb ${first[3] === 1 ? '+1' : '−1'}`;
    case 'lens':
      return 'plant the Lens';
    case 'lift':
      return 'lift the Lens';
    case 'blink':
      return 'close the eye';
    case 'match':
      return 'match its neighbours';
    case 'nudge':
      return `nudge one column ${nameTurn(stroke.turn ?? 1)}`;
    case 'turn':
      return stroke.columns
        ? `turn ${Math.abs(stroke.columns)} ${nameTurn(stroke.columns)}`
        : 'call off its turns';
    case 'shove':
      return `shove ${fifths < SHOVE_STEPS ? `${fifths}/${SHOVE_STEPS} ` : ''}${nameTurn(shoved)}`;
  }
}

function nameMatch({ match, cost, unpaidCost }: Plan): string {
  if (!match) return '';
  const { stepsLeft, bands } = match;
  const what = bands.length > 0 ? ` ${bands.length > 1 ? 'bands' : 'band'} ${bands.join(' and ')}` : '';
  const steps = stepsLeft + 1;
  return ` · matches${what}${steps > 1 ? ` after ${steps}, for ${(cost + unpaidCost) * steps} in all` : ''}`;
}

/** What a plan does and costs, or why it does nothing. */
export function namePlan(plan: Plan): string {
  const { refusal, cost, unpaid, unpaidCost } = plan;
  if (refusal === 'thread') return `${REFUSALS.thread} · needs ${unpaidCost}${nameMatch(plan)}`;
  if (refusal) return REFUSALS[refusal];
  if (plan.deed === 'turn') return nameDeed(plan);
  const short = unpaid.length > 0 ? ` · no thread for ${unpaid.length} more` : '';
  return `${nameDeed(plan)} · ${cost > 0 ? `costs ${cost}` : 'free'}${short}${nameMatch(plan)}`;
}
