import { bandOf, NOWHERE } from '../../components/geometry.ts';
import type { News } from '../../components/news.ts';
import type { Stretch } from '../../components/stretches.ts';
import type { Moment, Scene } from './scene.ts';
import type { Thread } from './thread.ts';

/** How long each kind lasts, and how long before the next may begin. No wave of light comes three times a second. */
const TIMING: Record<Moment['kind'], { seconds: number; rest: number }> = {
  arc: { seconds: 1.5, rest: 0 },
  ring: { seconds: 2, rest: 1.4 },
  voice: { seconds: 1.8, rest: 0.4 },
  storm: { seconds: 1.3, rest: 0.4 },
  hold: { seconds: 1.1, rest: 0.42 },
};
const MOST_OF_A_KIND = 9;

function begin({ moments }: Scene, kind: Moment['kind'], { first, length }: Stretch): void {
  const { seconds, rest } = TIMING[kind];
  const others = moments.filter((moment) => moment.kind === kind);
  if (others.length >= MOST_OF_A_KIND || others.some(({ gone }) => gone * seconds < rest)) return;
  moments.push({ kind, first, length, gone: 0 });
}

/** Begins what the news calls for, and what has changed since the scene had the thread `before`. */
export function markMoments(scene: Scene, news: readonly News[], before: Thread): void {
  const { world } = scene;
  for (const { kind, cell, length, thread } of news) {
    if (thread > 0) begin(scene, 'arc', { first: cell, length });
    if (kind === 'ring' || kind === 'storm') begin(scene, kind, { first: cell, length });
  }
  const sang = before.voices.filter(({ joined }) => joined).map(({ first }) => bandOf(world, first));
  for (const voice of scene.thread.voices) {
    if (voice.joined && !sang.includes(bandOf(world, voice.first))) begin(scene, 'voice', voice);
  }
  if (world.Tunnel.held > scene.held) begin(scene, 'hold', { first: NOWHERE, length: 0 });
}

/** Returns whether any moment was being shown. */
export function ageMoments(scene: Scene, seconds: number): boolean {
  if (scene.moments.length === 0) return false;
  for (const moment of scene.moments) moment.gone += seconds / TIMING[moment.kind].seconds;
  scene.moments = scene.moments.filter(({ gone }) => gone < 1);
  return true;
}

/** How lately a band's voice has joined the chain, from 1 down to 0. */
export function pluckOf({ world, moments }: Scene, band: number): number {
  for (const { kind, first, gone } of moments) {
    if (kind === 'voice' && bandOf(world, first) === band) return (1 - gone) ** 2;
  }
  return 0;
}
