import { rise, TAU } from '../../../assets-gen/curves.ts';
import { pack } from '../ramps.ts';
import type { Scene } from '../scene.ts';
import type { Screen } from '../screen.ts';
import { type Box, centreOf } from '../spots.ts';
import { calming, disc, type Pen } from './brush.ts';

/** In mouths. They lie inside the smallest ring in play. */
const RADIUS = 0.155;
const MOST_PIPS = 24;
const SOCKET: Pen = { core: 0, halo: 0, gauge: 0, reach: 0.03, shadow: 0.95 };
const WAITING: Pen = { core: pack(84, 90, 110), halo: 0, gauge: 0.008, reach: 0, shadow: 0 };
const LIT: Pen = {
  core: pack(255, 246, 200),
  halo: pack(255, 190, 60),
  gauge: 0.015,
  reach: 0.065,
  shadow: 0,
};

/** Once the chain has closed, a pip round the throat for each tick of the hold. They light clockwise from the top. */
export function drawPips(screen: Screen, scene: Scene, box: Box): void {
  const { world, thread, held, moments } = scene;
  const strength = calming(scene) * (1 - rise(0.8, 2.5, scene.endingSeconds));
  if (!thread.chain?.closed || strength === 0) return;
  const pips = Math.min(MOST_PIPS, world.rules.holdTicks);
  const lit = Math.ceil((pips * held) / world.rules.holdTicks);
  const fresh = 1 - (moments.findLast(({ kind }) => kind === 'hold')?.gone ?? 1);
  const centre = centreOf(box, RADIUS);
  const size = screen.mouth * Math.min(1, 14 / pips);
  const spots = Array.from({ length: pips }, (_, pip) => ({
    x: centre.x + RADIUS * screen.mouth * Math.sin((TAU * pip) / pips),
    y: centre.y - RADIUS * screen.mouth * Math.cos((TAU * pip) / pips),
  }));
  for (const spot of spots) disc(screen, spot, SOCKET, size, strength);
  spots.forEach((spot, pip) => {
    const swell = pip === lit - 1 ? 1 + 0.9 * fresh ** 4 : 1;
    disc(screen, spot, pip < lit ? LIT : WAITING, size * swell, strength);
  });
}
