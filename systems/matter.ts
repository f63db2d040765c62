import { hasHelix } from '../components/chain.ts';
import { lawsAt } from '../components/phases.ts';
import { ruinOf } from '../components/ruin.ts';
import { looseVortices, type World } from '../components/world.ts';
import { gatherHaze } from './matter-haze.ts';
import { fallRain } from './matter-rain.ts';
import { runSprings, SPRING_FIELDS } from './matter-springs.ts';
import { ageWeave, wearByNight } from './matter-weave.ts';
import { starve } from './phase-changes.ts';
import { dry } from './soak.ts';
import type { System } from './system.ts';

/** The cycle of phases: haze to rain, rain to weave, weave to vortex, vortex to haze. */
export const matter: System = {
  name: 'matter',
  reads: [
    'Cell.phase',
    'Cell.charge',
    'Cell.alignment',
    'Cell.torrent',
    'Cell.wetness',
    'Cell.brimming',
    'Cell.soaked',
    'Cell.frozen',
    'Cell.glare',
    'Band.spin',
    'Band.shift',
    'Band.matter',
    'Band.offset',
    'Band.laws',
    'Band.borderLaws',
    'Vortex.cell',
    ...SPRING_FIELDS,
    'Tunnel.tick',
    'Tunnel.dawn',
    'Tunnel.afterglow',
    'Tunnel.thread',
    'Tunnel.random',
    'Tunnel.dissolving',
  ],
  writes: [
    'Cell.phase',
    'Cell.charge',
    'Cell.alignment',
    'Cell.torrent',
    'Cell.brimming',
    'Cell.soaked',
    'Cell.touch',
    'Band.spin',
    'Band.matter',
    'Vortex.cell',
    'Vortex.chirality',
    ...SPRING_FIELDS,
    'Tunnel.random',
    'Tunnel.dissolving',
    'Tunnel.outcome',
  ],
  run(world: World): void {
    // New drops and vortices are made last, so that the player sees each for a tick before it acts.
    spendVortices(world);
    dry(world);
    fallRain(world);
    ageWeave(world);
    wearByNight(world);
    if (world.rules.weather && world.rules.drizzle) gatherHaze(world);
    runSprings(world);
    dissolve(world);
  },
};

function spendVortices(world: World): void {
  const loose = looseVortices(world);
  // Asked afresh, and not of `held`, so that a loop closed on a storm's last tick is in time.
  if (loose.length > 0 && world.rules.holdStopsCounts && hasHelix(world)) return;
  for (const vortex of loose) {
    const cell = world.Vortex.cell[vortex];
    starve(world, cell, lawsAt(world, cell).vortexSpends);
  }
}

/** The world is lost after too many ticks of ruin. */
function dissolve(world: World): void {
  const { Tunnel, rules } = world;
  Tunnel.dissolving = ruinOf(world) ? Tunnel.dissolving + 1 : 0;
  if (Tunnel.dissolving >= rules.dissolutionTicks) Tunnel.outcome = 'dissolved';
}
