import type { Chain } from '../../../components/chain.ts';
import { bandOf, beside, columnsFrom } from '../../../components/geometry.ts';
import { isFabric } from '../../../components/links.ts';
import { Phase } from '../../../components/stores.ts';
import { inward, outward } from '../../../components/topology.ts';
import { vortices, type World } from '../../../components/world.ts';
import type { Advice } from './advice.ts';
import { bandsOf, lastOf, line, neighboursOf, rowOf } from './rows.ts';

/** A storm further than this from the chain's end is not worth the thread. */
const STORM_REACH = 8;
/** How many cells past the chain's end to look for a place for the lone cell. */
const SITES = 6;

/** How to close a chain that spans every band: raise a storm past its inner end, and weave both ends to it. */
export function jointAdvice(world: World, chain: Chain): Advice {
  const [tail] = bandsOf(world, chain).slice(-1);
  const apart = (storm: number): number =>
    chain.cells.includes(storm) ? 0 : wayTo(world, chain, storm).length;
  const [storm] = vortices(world)
    .map((vortex) => world.Vortex.cell[vortex])
    .filter((cell) => bandOf(world, cell) === tail && apart(cell) <= STORM_REACH)
    .sort((a, b) => apart(a) - apart(b));
  if (storm === undefined) return raising(world, lastOf(world, rowOf(world, chain, tail)));
  if (world.Cell.frozen[storm])
    return { kind: 'thaw', text: 'Lift the Lens to wake your storm', cells: [storm] };
  if (!chain.cells.includes(storm)) {
    const cells = wayTo(world, chain, storm).slice(0, -1);
    return { kind: 'reach', text: 'A storm! Weave the end of the chain up to it', cells };
  }
  const cells = wayTo(world, chain, inward(world, storm));
  return { kind: 'close', text: `Now weave band ${chain.top} up to the storm, to close the loop`, cells };
}

/** The cells from the chain's nearest in the same band to `target`, which is the last of them. */
function wayTo(world: World, chain: Chain, target: number): number[] {
  const [steps] = chain.cells
    .filter((cell) => bandOf(world, cell) === bandOf(world, target))
    .map((cell) => columnsFrom(world, target, cell))
    .sort((a, b) => Math.abs(a) - Math.abs(b));
  return line(world, target, Math.abs(steps), Math.sign(steps)).reverse();
}

function raising(world: World, end: number): Advice {
  const { Cell, rules } = world;
  const isLone = (cell: number): boolean => !Cell.frozen[cell] && !neighboursOf(world, cell).some((each) => isFabric(world, each));
  const sites = line(world, beside(world, end, 2), SITES).filter(isLone);
  const woven = sites.find((cell) => Cell.phase[cell] === Phase.Weave);
  if (woven === undefined) {
    const text = 'Only a storm can join the ends. Start one with a lone cell';
    return { kind: 'seed', text, cells: sites.slice(0, 1) };
  }
  if (rules.glareWarms > 0 && !Cell.glare[woven]) {
    const cells = [outward(world, outward(world, woven))];
    return { kind: 'warm', text: 'Plant the Lens on the dashes, to heat the lone cell', cells };
  }
  return { kind: 'wait', text: 'Let time run. The lone cell will fill up and storm', cells: [woven] };
}
