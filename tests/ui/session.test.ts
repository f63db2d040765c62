import { expect, test } from 'vitest';
import { beginRun } from '../../src/engine/run/run.ts';
import { setupFrom } from '../../src/engine/setup/setup.ts';
import { Session } from '../../src/ui/session/session.ts';

function clockAfter(edition, stop) {
  const session = new Session(beginRun(setupFrom({ seed: 'clock', edition })), { clock: 'running' });
  session[stop]();
  return session.clock.value;
}

test('where bands are turned, only the player’s own pause makes turns queue', () => {
  expect([clockAfter(3, 'pause'), clockAfter(3, 'togglePause'), clockAfter(2, 'pause')]).toEqual([
    'waiting',
    'paused',
    'paused',
  ]);
});
