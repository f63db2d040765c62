import { bandOf, columnOf } from '../../../components/fixed-geometry.ts';
import { Link } from '../../../components/links.ts';
import { Phase } from '../../../components/stores.ts';
import { lens, type World, watchers } from '../../../components/world.ts';
import { targetOf } from '../../../systems/moves/move.ts';
import type { FourLinks, Preview } from '../../insight/foresight.ts';
import type { Stall } from '../../insight/survey.ts';
import type { PageRefusal } from '../session.ts';

// What the readouts call things, whether shown or spoken.

export const REFUSALS: Record<PageRefusal, string> = {
  over: 'the game is over',
  watching: 'only watching',
  frozen: 'frozen by a gaze',
  storm: 'a storm cannot be touched',
  woven: 'already weave',
  'not-weave': 'only weave combs',
  'lens-unmoved': 'the Lens is not planted',
  thread: 'not enough thread',
};

export const LINK_NAMES: Record<Link, string> = {
  [Link.None]: 'none',
  [Link.Conductive]: 'conductive',
  [Link.Strained]: 'strained',
  [Link.Moire]: 'moiré',
};

/** In the order of `FourLinks`. */
const SIDES = ['outward', 'clockwise', 'inward', 'counterclockwise'];

export function turnGlyph(turn: number): string {
  return turn < 0 ? '↺' : '↻';
}

export function nameMatter(world: World, cell: number): string {
  const { phase, torrent, alignment } = world.Cell;
  if (phase[cell] === Phase.Weave) return `weave ${alignment[cell]}`;
  if (phase[cell] === Phase.Rain) return torrent[cell] ? 'torrent' : 'rain';
  return phase[cell] === Phase.Haze ? 'haze' : 'storm';
}

/** What is on or over a cell, besides its matter. */
export function nameGaze(world: World, cell: number): string {
  if (world.Lens.cell[lens(world)] === cell) return 'Lens';
  if (watchers(world).some((watcher) => world.Watcher.cell[watcher] === cell)) return 'eye';
  if (world.Tunnel.omen === cell) return 'eye opening';
  return world.Cell.frozen[cell] ? 'frozen' : '';
}

export function namePreview(world: World, { action, shear }: Preview, count: number): string {
  const times = count > 1 ? ` ×${count}` : '';
  switch (action[0]) {
    case 'weave': {
      const catches = count === 1 && world.Cell.phase[targetOf(world, action)] === Phase.Rain;
      return `${catches ? 'catch as' : 'weave'} cloth ${action[3]}${times}`;
    }
    case 'comb':
      return `comb ${count > 1 ? times : action[3] > 0 ? '+1' : '−1'}`;
    case 'shove':
      return `shove ${turnGlyph(action[2])} shear ${shear[action[1]].toFixed(2)}`;
    default:
      return action.length === 1 ? 'lift Lens' : 'plant Lens';
  }
}

export function nameStall(world: World, band: number, stall: Stall): string {
  const { arcCharge, arcLength } = world.Band.laws[band];
  if (stall.cause === 'dim') return `dim ${short(Math.floor(stall.charge * 100) / 100)}<${short(arcCharge)}`;
  return stall.cause === 'short' ? `short ${stall.length}<${arcLength}` : stall.cause;
}

/** Two decimals and no leading zero, for a narrow column. */
export function short(value: number): string {
  return value.toFixed(2).replace(/^0/, '');
}

export function speakCell(world: World, cell: number, links: FourLinks): string {
  const linked = links.flatMap((link, side) =>
    link === Link.None ? [] : [`${LINK_NAMES[link]} ${SIDES[side]}`],
  );
  const place = `Band ${bandOf(cell)}, column ${columnOf(cell)}`;
  const charge = `charge ${world.Cell.charge[cell].toFixed(2)}`;
  return `${place}: ${[nameMatter(world, cell), nameGaze(world, cell), charge, ...linked].filter(Boolean).join(', ')}`;
}

/** "1 cell", "3 cells". */
export function counted(count: number, thing: string): string {
  return `${count} ${thing}${count === 1 ? '' : 's'}`;
}
