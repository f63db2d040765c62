import { bandOf, innerBand, placeOf } from '../../components/geometry.ts';
import { mismatch } from '../../components/links.ts';
import { slip } from '../../components/momentum.ts';
import { Phase } from '../../components/stores.ts';
import { soundAlignment } from '../../src/insight/brush.ts';
import { advance, beginRun, isOver, play } from '../../src/run/run.ts';
import { setupFrom } from '../../src/setup/setup.ts';
import { adviceFor } from '../../src/ui/advice/advice.ts';

/** Does only what the goal line says, one gesture in two ticks, until the game ends or `ticks` have passed. */
export function follow(options, ticks, log = (_) => {}) {
  const run = beginRun(setupFrom({ edition: 2, ...options }));
  const { world } = run;
  while (!isOver(run) && world.Tunnel.tick < ticks) {
    const advice = adviceFor(world);
    log(advice, world);
    obey(run, advice);
    advance(run, 2);
  }
  return world.Tunnel;
}

function obey(run, { kind, cells }) {
  const { world } = run;
  if (kind === 'warm' || kind === 'thaw') return play(run, kind === 'thaw' ? ['lens'] : ['lens', ...placeOf(world, cells[0])]);
  if (kind === 'eye') { play(run, ['shove', bandOf(world, cells[0]), 0.6]); advance(run,1); return play(run, ['shove', bandOf(world, cells[0]), -0.4]); }
  if (kind === 'slip' || kind === 'hold') {
    for (let b = 0; b < world.shape.bands; b++) { const s = world.Band.spin, n = world.shape.bands;
      const f = Math.max(-5, Math.min(5, Math.round(((s[(b+1)%n] + s[(b+n-1)%n]) / 2 - s[b]) * 10)));
      if (f) play(run, ['shove', b, f / 5]); }
    return;
  }
  if (kind === 'wait') return;
  for (const cell of cells) {
    const wanted = soundAlignment(world, cell);
    const now = () => world.Cell.alignment[cell];
    if (world.Cell.phase[cell] !== Phase.Weave) play(run, ['weave', ...placeOf(world, cell), wanted]);
    else while (now() !== wanted && !play(run, ['comb', ...placeOf(world, cell), mismatch(now() + 1, wanted) <= mismatch(now() - 1, wanted) ? 1 : -1]));
  }
}
