// The library: what `import … from 'octave-game'` gives.

export type { Action, Refusal } from '../components/action.ts';
export { BadInput } from '../components/bad-input.ts';
export { quirkOf } from '../components/band-quirks.ts';
export type { Place, Shape } from '../components/geometry.ts';
export { type Bends, defineQuirk, type Quirk } from '../components/quirk.ts';
export { DIALS, type Laws, type Ruleset, STANDARD_RULES } from '../components/ruleset.ts';
export { type Outcome, Phase } from '../components/stores.ts';
export type { World } from '../components/world.ts';
export { type Bot, letPlay, type PlayMove, type PlayMove as Hands } from './bots/bot.ts';
export { BOT_NAMES, botNamed } from './bots/bots.ts';
export { BANDS, COLUMNS, cellAt, placeOf } from './classic.ts';
export { type Recording, recordingFrom, recordingOf, resume } from './formats/recording.ts';
export { advance, beginRun, play } from './guarded.ts';
export { installedQuirks, installQuirk } from './quirks/installed.ts';
export { Desync, replay } from './replay/replay.ts';
export type { TimedAction } from './run/action.ts';
export type { Run } from './run/run.ts';
export { type State, stateOf } from './run/state.ts';
export { FOUNDING_POOL } from './setup/pool.ts';
export { type Setup, type SetupOptions, setupFrom } from './setup/setup.ts';
export { situationFrom } from './setup/situation.ts';
