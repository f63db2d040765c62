import { expect, test } from 'vitest';
import { letPlay } from '../../src/bots/bot.ts';
import { botNamed } from '../../src/bots/bots.ts';
import { beginRun } from '../../src/game/run.ts';
import { setupFrom } from '../../src/game/setup.ts';
import { hashOf } from '../../src/game/snapshot.ts';

// If an idle hash moves, the rules have changed, and with them every link and recording already shared.
// If only another moves, its bot has changed. `npx vitest run tests/gates/pinned -u` accepts new ones.
test('seeds that between them deal every quirk play as they always have', () => {
  const games = [
    'idle 1',
    'idle 2',
    'idle 3',
    'idle 4',
    'idle 5',
    'farmer 1',
    'shover 2',
    'parker 3',
    'rusher 4',
    'weaver 5',
  ];
  const hashes = games.map((game) => {
    const [bot, seed] = game.split(' ');
    const run = beginRun(setupFrom({ seed }));
    letPlay(botNamed(bot), run, 1000);
    return `${game}: ${hashOf(run.world)}`;
  });
  expect(hashes).toMatchInlineSnapshot(`
    [
      "idle 1: cabc7743e71b91ea",
      "idle 2: 8da0a737304df651",
      "idle 3: 4f4a85addcad4a56",
      "idle 4: 3275fe251eb948db",
      "idle 5: f8011b2664d27a2b",
      "farmer 1: 3ab5ff68ff6d277e",
      "shover 2: e72210bc2f40e1ea",
      "parker 3: 95ac8f0be2e4c031",
      "rusher 4: 369e2cb363d3d5ea",
      "weaver 5: 7f7efcad9114cdc9",
    ]
  `);
});
