// The library: what `import … from 'octave-game'` gives. docs/scripting.md describes it.

import './modes/modes.ts';

export type { Action, Refusal } from '../components/action.ts';
export { BadInput } from '../components/bad-input.ts';

export { quirksOf } from '../components/band-quirks.ts';
export { bestChain, type Chain, chainsThrough, voicesOf, voicesOn } from '../components/chain.ts';
export { type Fall, fallFrom } from '../components/fall.ts';
export {
  ALIGNMENTS,
  bandOf,
  beside,
  cellAt,
  columnOf,
  innerBand,
  NOWHERE,
  outerBand,
  type Place,
  placeOf,
  type Shape,
} from '../components/geometry.ts';
export { inwardLink, Link, sideLink } from '../components/links.ts';
export { shear, slip } from '../components/momentum.ts';

export { type News, report } from '../components/news.ts';
export { lawsAt } from '../components/phases.ts';
export { type Bends, defineQuirk, type HomemadeQuirk, type Own, type Quirk } from '../components/quirk.ts';
export { QuirkFault } from '../components/quirk-fault.ts';
export { draw, drawBelow } from '../components/random.ts';
export { DIALS, type Laws, type Ruleset, STANDARD_RULES } from '../components/ruleset.ts';
export { type Field, type Outcome, Phase } from '../components/stores.ts';
export { cellsOf, type Stretch, stretchAt, stretches } from '../components/stretches.ts';
export { inward, outward } from '../components/topology.ts';
export { queuedTurns } from '../components/turns.ts';
export { bands, cells, springs, vortices, type World, watchers } from '../components/world.ts';

export { SPRING_FIELDS } from '../systems/matter-springs.ts';
export { costOf, refusalOf } from '../systems/moves/act.ts';
export {
  becomeHaze,
  becomeRain,
  becomeVortex,
  becomeWeave,
  erode,
  PHASE_CHANGE,
} from '../systems/phase-changes.ts';
export { addQuirk, removeQuirk } from '../systems/quirk-laws.ts';
export { closeSpring, openSpring } from '../systems/quirk-springs.ts';
export { ownOf } from '../systems/quirk-steps.ts';
export { callOffTurns, queueTurn, TURN_FIELDS } from '../systems/spin-turns.ts';
export { tick } from '../systems/tick.ts';

export { EDITIONS, type Edition } from './engine/editions/editions.ts';
export { type Recording, recordingFrom } from './engine/files/recording.ts';
export { Desync } from './engine/files/replay.ts';
export { installedQuirks, installQuirk, quirkNamed } from './engine/quirks/installed.ts';
export { forkRun, isBetweenWorlds as awaitsPick, isOver, type Run } from './engine/run/run.ts';
export type { State } from './engine/run/state.ts';
export type { Choice, TimedAction } from './engine/setup/action.ts';
export { FOUNDING_POOL } from './engine/setup/pool.ts';
export { type Setup, type SetupOptions, setupFrom } from './engine/setup/setup.ts';
export { copyInto, copyOf } from './engine/snapshot/copy.ts';
export { DESCENT_OFFERS } from './modes/descent/second.ts';
export type { Prospect } from './modes/descent/tunnels.ts';
export type { Clause, Goal, Puzzle } from './modes/puzzle/goal.ts';
export { type Situation, situationFrom } from './modes/puzzle/situation.ts';
export type { Bot, PlayMove } from './players/bots/bot.ts';
export { BOT_NAMES, botNamed } from './players/bots/bots.ts';
export {
  act,
  advance,
  beginRun,
  letPlay,
  play,
  recordingOf,
  replay,
  resume,
  stateOf,
} from './players/guarded.ts';
