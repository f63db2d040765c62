import { BadInput, quoted } from '../../../components/bad-input.ts';
import { quirkSettingsIn } from '../../../components/quirk-dials.ts';
import { drawAround, streamFrom } from '../../../components/random.ts';
import { cells, createWorld, type World } from '../../../components/world.ts';
import { derive } from '../../../systems/derive.ts';
import { actingQuirks, reactionsToDeal } from '../../../systems/quirk-steps.ts';
import { runStep } from '../../../systems/system.ts';
import { runSteps } from '../../../systems/tick.ts';
import { EDITIONS } from '../editions/editions.ts';
import { checkedSetting, dialNamed } from '../input/dial-text.ts';
import { placeQuirks, quirkNamed } from '../quirks/installed.ts';
import { layBoard } from './board.ts';
import { markDealt } from './dealt.ts';
import { dealQuirks } from './pool.ts';
import type { Setup } from './setup.ts';

/** The world at tick 0. */
export function genesis(setup: Setup): World {
  const { seed, shape, rules, pool, quirks, board } = setup;
  assertQuirkDials(rules);
  const world = createWorld(setup);
  placeQuirks(world, quirks ?? dealQuirks(seed, pool, rules.quirkCount, shape));
  world.Tunnel.random = streamFrom(seed).random;
  for (const cell of cells(world))
    world.Cell.wetness[cell] = 1 + drawAround(world.Tunnel, rules.wetnessSpread);
  if (board) layBoard(world, board);
  else EDITIONS[setup.edition].deal(world);
  derive(world);
  const fresh = actingQuirks(world).filter(({ name }) => !Object.hasOwn(board?.fields ?? {}, name));
  runSteps(world, reactionsToDeal(fresh), runStep);
  markDealt(world);
  return world;
}

function assertQuirkDials(rules: Setup['rules']): void {
  for (const [name, value] of Object.entries(quirkSettingsIn(rules))) {
    quirkNamed(name.split('.')[0]);
    const dial = dialNamed(name, 'rules');
    if (dial !== name) throw new BadInput(`rules: ${quoted(name)} must be spelt "${dial}"`);
    checkedSetting(dial, value, 'rules');
  }
}
