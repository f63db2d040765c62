import { expect, test } from 'vitest';
import { beginRun } from '../../../src/engine/run/run.ts';
import { setupFrom } from '../../../src/engine/setup/setup.ts';
import { hashOf } from '../../../src/engine/snapshot/snapshot.ts';
import { letPlay } from '../../../src/players/bots/bot.ts';
import { botNamed } from '../../../src/players/bots/bots.ts';

// If an idle hash moves, the rules have changed, and with them every link and recording already shared.
// If only another moves, its bot has changed. `npx vitest run pinned -u` accepts new ones.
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
    const run = beginRun(setupFrom({ seed, edition: ['rusher', 'weaver'].includes(bot) ? 2 : 1 }));
    letPlay(botNamed(bot), run, 1000);
    return `${game}: ${hashOf(run.world)}`;
  });
  expect(hashes).toMatchInlineSnapshot(`
    [
      "idle 1: e7f9682cd287a1b3",
      "idle 2: d81720c34306a5af",
      "idle 3: 4d98f7e51965338a",
      "idle 4: a23519c35ded9f46",
      "idle 5: 650b3fc1a3c9da75",
      "farmer 1: c1e70273a6f9c330",
      "shover 2: e72210bc2f40e1ea",
      "parker 3: c9617422eab0be69",
      "rusher 4: 5ee2cbc71b270d43",
      "weaver 5: 417195fd001b5528",
    ]
  `);
});
