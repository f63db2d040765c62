import { bands, looseVortices, vortices } from '../../../components/world.ts';
import type { Forecast, HoldOutlook } from '../../players/insight/foresight.ts';
import { isSilent } from '../../players/insight/lacks.ts';
import { settings } from '../browser/settings.ts';
import { nameProspect, sentence } from '../session/foresight-words.ts';
import type { Input } from './input.ts';

/** The one thing most worth saying of the future or the past, and the cell that it speaks of. */
export interface Headline {
  readonly text: string;
  readonly tone: 'good' | 'note' | 'grave';
  readonly cell?: number;
  /** Set if it tells what the move in hand would change: the same, in fewer words. */
  readonly change?: string;
}

/** What the move in hand changes comes first, then what has just gone wrong, then how the chain stands. */
export function headlineOf({ session, foresight, forecast, stroke }: Input): Headline | null {
  const note = foresight.note.value;
  const { world, shown } = session;
  if (
    world.rules.turns &&
    vortices(shown).length < vortices(world).length &&
    looseVortices(shown).length === 0
  )
    return { tone: 'grave', text: 'By then, the storm is spent', change: 'the storm is spent' };
  const told = ({ prospect }: Forecast): Headline | null =>
    prospect && { ...toneOf(prospect), text: nameProspect(world, prospect, session.ahead.value) };
  const [idle, moved] =
    settings.value.foresight === 'off' ? [] : [foresight.idle.value, forecast.value].map(told);
  // A pointer that rests on the board must not hide a danger that is there without it.
  const [before, after] = [foresight.idle.value.prospect, forecast.value.prospect];
  const hides =
    !stroke.value && before?.kind === 'breaks' && after?.kind === 'breaks' && after.wait < before.wait;
  if (moved?.text !== idle?.text && !hides) {
    const change = moved?.text ?? 'the chain is open';
    return { tone: 'grave', ...moved, text: `With this move: ${change}`, change };
  }
  const muted = bands(world).find(
    (band) => world.rules.turns && isSilent(shown, band) && !isSilent(world, band),
  );
  if (muted !== undefined) {
    const change = `band ${muted} loses its voice`;
    return { tone: 'grave', text: `By then, ${change}`, change };
  }
  if (note && !(idle && world.Tunnel.held > 0)) return { ...note, tone: note.grave ? 'grave' : 'note' };
  return idle ? { ...idle, text: sentence(idle.text) } : null;
}

function toneOf(prospect: HoldOutlook): Pick<Headline, 'tone' | 'cell'> {
  if (prospect.kind === 'breaks') return { tone: 'grave', cell: prospect.cause?.cell };
  return { tone: prospect.kind === 'mute' ? 'note' : 'good' };
}
