import '../../../src/modes/modes.ts';
import { advance, beginRun } from '../../../src/engine/run/run.ts';
import { setupFrom } from '../../../src/engine/setup/setup.ts';
import { snapshotOf } from '../../../src/engine/snapshot/snapshot.ts';
import { situationFrom } from '../../../src/modes/puzzle/situation.ts';
import { rareEvents } from '../../../src/study/audit/games.ts';
import helix from '../../situations/helix.json';
import { board, thirdBoard } from '../../support/board.ts';

export const everywhere = (name) => Object.fromEntries([0, 1, 2, 3, 4, 5, 6].map((band) => [band, name]));

const everyMove = [
  [0, 'weave', 2, 9, 0],
  [0, 'weave', 1, 0, 0],
  [0, 'comb', 2, 0, 1],
  [0, 'lens', 4, 20],
  [0, 'shove', 2, 1],
];

/** Short games that between them call on every law. */
const TRIALS = [
  ...rareEvents().filter(({ setup }) => setup.edition === 1),
  {
    setup: board({ 1: '|', 2: '00000000', 3: '00000000' }, { thread: 50, actions: everyMove }).setup,
    ticks: 30,
  },
  {
    setup: thirdBoard({ 2: '0.........000' }, { springs: [{ band: 1, column: 0 }], watchers: [[2, 11]] })
      .setup,
    ticks: 12,
  },
  { setup: situationFrom({ ...helix, charge: 0.6 }), ticks: 2 },
  { setup: situationFrom(helix), ticks: 14 },
  { setup: setupFrom({ seed: 'trial', edition: 1 }), ticks: 200 },
  { setup: setupFrom({ seed: 'calm', edition: 1, rules: { openingSpin: 0 } }), ticks: 200 },
];

/** Where a trial ends under these quirks. Unlike the hash, this does not name the quirks themselves. */
export function endOf({ setup, ticks }, quirks, rules = {}) {
  const run = beginRun({ ...setup, quirks, rules: { ...setup.rules, ...rules } });
  advance(run, ticks);
  return JSON.stringify(snapshotOf(run.world));
}

const plainEnds = new Map();

/** The first trial that ends otherwise under these quirks than under none. */
export function trialChangedBy(quirks) {
  return TRIALS.find((trial) => {
    if (!plainEnds.has(trial)) plainEnds.set(trial, endOf(trial, {}));
    return endOf(trial, quirks) !== plainEnds.get(trial);
  });
}
