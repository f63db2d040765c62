// What a forecast costs beside the twelve ticks that it plays.

import type { Shape } from '../../components/geometry.ts';
import type { World } from '../../components/world.ts';
import { advance, beginRun, isOver, play } from '../../src/engine/run/run.ts';
import { setupFrom } from '../../src/engine/setup/setup.ts';
import { copyOf } from '../../src/engine/snapshot/copy.ts';
import { ScratchWorld } from '../../src/engine/snapshot/scratch.ts';
import { botNamed } from '../../src/players/bots/bots.ts';
import { Forecaster, HORIZON } from '../../src/players/insight/foresight.ts';
import { median } from '../../src/study/statistics.ts';
import { tick } from '../../systems/tick.ts';
import { atMost, cpuMs, type Figure } from './measure.ts';

const SEEDS = ['1', '2', '3'];
const SHAPES: readonly Shape[] = [
  { bands: 4, columns: 24, torsion: 3 },
  { bands: 7, columns: 48, torsion: 3 },
  { bands: 11, columns: 64, torsion: 3 },
];
const LAST_TICK = 900;
const EVERY = 20;
const ROUNDS = 15;
const BAR = 2;

/** Positions from the weaver's games: at intervals as it builds, and as each hold begins, where a forecast does most. */
function positions(shape: Shape): World[] {
  return SEEDS.flatMap((seed) => {
    const run = beginRun(setupFrom({ seed, edition: 2, shape }));
    const bot = botNamed('weaver');
    const found: World[] = [];
    while (!isOver(run) && run.world.Tunnel.tick < LAST_TICK) {
      const { tick: now, held } = run.world.Tunnel;
      if (held === 1 || (held === 0 && now % EVERY === 0)) found.push(copyOf(run.world));
      bot.move(run.world, (action) => play(run, action) === null);
      advance(run);
    }
    return found;
  });
}

/** The median milliseconds of a forecast and of plain ticks, taken turn about. Only the forecast pays for its copy. */
function timesIn(world: World): [forecast: number, plain: number] {
  const [forecaster, spare] = [new Forecaster(), new ScratchWorld()];
  const rounds = Array.from({ length: ROUNDS }, () => {
    const copy = spare.of(world);
    return [
      cpuMs(() => forecaster.forecast(world)),
      cpuMs(() => {
        for (let done = 0; done < HORIZON; done++) tick(copy);
      }),
    ];
  });
  return [median(rounds.map(([forecast]) => forecast)), median(rounds.map(([, plain]) => plain))];
}

export async function measure(): Promise<Figure[]> {
  return SHAPES.flatMap((shape) => {
    const worlds = positions(shape);
    const name = `${shape.bands}×${shape.columns}`;
    const [building, holding] = [0, 1].map((held) =>
      worlds.filter(({ Tunnel }) => Tunnel.held === held).map(timesIn),
    );
    const ratio = (times: number[][]): number => median(times.map(([forecast, plain]) => forecast / plain));
    return [
      {
        name: `${name}: a forecast`,
        value: `${median(building.map(([forecast]) => forecast)).toFixed(2)} ms`,
      },
      atMost(`${name}: forecast ÷ ${HORIZON} ticks, building`, ratio(building), BAR),
      atMost(`${name}: forecast ÷ ${HORIZON} ticks, in a hold`, ratio(holding), BAR),
    ];
  });
}
