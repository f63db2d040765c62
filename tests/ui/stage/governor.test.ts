import { expect, test } from 'vitest';
import { Governor, SCALES } from '../../../src/ui/stage/governor.ts';

/** The costs of frames on a machine that takes `fullMs` for every pixel, and `extra(frame)` besides. */
function drawn(governor, frames, fullMs, extra = () => 1) {
  return Array.from({ length: frames }, (_, frame) => {
    const ms = fullMs * SCALES[governor.level] ** 2 + extra(frame);
    governor.record(ms);
    return ms;
  });
}

test.each([12, 40, 100, 250])(
  'a machine that needs %i ms soon fits the frame, and then holds its scale',
  (fullMs) => {
    const costs = drawn(new Governor(), 600, fullMs);
    expect(costs.filter((ms) => ms > 16).length).toBeLessThanOrEqual(5);
    expect(new Set(costs.slice(100)).size).toBe(1);
  },
);

test('a machine that manages 30 full frames a second keeps them', () => {
  const governor = new Governor();
  drawn(governor, 600, 22);
  expect(governor.level).toBe(0);
});

test('interruptions do not cost resolution', () => {
  const governor = new Governor();
  drawn(governor, 600, 5, (frame) => (frame % 2 ? 40 : 0));
  expect(governor.level).toBe(0);
});

test('resolution comes back when the machine does', () => {
  const governor = new Governor();
  drawn(governor, 100, 100);
  expect(governor.level).toBeGreaterThan(3);
  drawn(governor, 300, 4);
  expect(governor.level).toBe(0);
});
