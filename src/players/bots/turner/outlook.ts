import { bandOf, NOWHERE } from '../../../../components/geometry.ts';
import { lids } from '../../../../components/world.ts';
import { lifeOf } from '../../insight/countdowns.ts';
import { obstaclesOf } from './aim.ts';
import { type Board, NEVER } from './board.ts';
import { type Budget, budgetOf } from './budget.ts';
import { type Grain, grainOf } from './grain.ts';
import { borderOf, isParked, isUsable, perchOf, triggerOf } from './joints.ts';
import type { Layout } from './layout.ts';
import { type Loop, leadsBelow, loopOf } from './loop.ts';
import { type Sky, skyOf, type Target, targetOf } from './targets.ts';
import { isNear, type Voice, voiceOver } from './voices.ts';

/** What is still to be done for one layout, while no band is turning. It is all read off the screen. */
export interface Outlook extends Layout {
  readonly board: Board;
  readonly voices: readonly Voice[];
  /** By cell, whether the helix needs it. */
  readonly needed: Uint8Array;
  readonly grain: Grain;
  readonly budget: Budget;
  readonly loop: Loop;
  /** The least ticks of turning that would close it. */
  readonly turning: number;
  readonly targets: readonly Target[];
  /** The shut eyes that would freeze part of it again. Rain keeps one shut only if it is on a voice. */
  readonly lids: readonly { readonly band: number; readonly left: number; readonly onVoice: boolean }[];
  /** Where the falls land now, with the fuse and the voices that it can afford counted as woven. */
  readonly sky: Sky;
}

/** Undefined if the layout can no longer be had. */
export function outlookOf(board: Board, { joint, voices: spans }: Layout): Outlook | undefined {
  const { world, eyes } = board;
  const voices = spans.flatMap((span) => voiceOver(board, span, joint.cell) ?? []);
  if (voices.length < spans.length || !isUsable(board, joint)) return undefined;
  const wanted = new Set([...voices.flatMap(({ guards }) => guards), triggerOf(board, joint)]);
  wanted.delete(NOWHERE);

  const [bridged, perch] = [borderOf(world, joint), perchOf(world, joint)];
  const staying = eyes.filter((eye) => !wanted.has(eye));
  // The Lens would split the voice over its perch, unless that one has to touch the storm anyway.
  const gazes = (band: number): number[] =>
    joint.partner > 0 && band !== bridged ? [...staying, perch] : staying;
  const loop = loopOf(
    board,
    voices.map(({ band }) => leadsBelow(world, voices, joint, band, gazes(band))),
  );
  const turning = Math.min(loop[0][0], loop[1][0]);
  if (turning >= NEVER) return undefined;

  const grain = grainOf(board, voices, bridged);
  const needed = new Uint8Array(world.shape.cellEnd);
  for (const { cells } of voices) for (const cell of cells) needed[cell] = 1;
  needed[joint.cell] = 1;
  const planned = voices.flatMap(({ holes, price }) => (price <= world.Tunnel.thread ? holes : []));
  return {
    board,
    joint,
    voices,
    needed,
    grain,
    budget: budgetOf(board, joint, voices, grain, turning),
    loop,
    turning,
    targets: [...wanted].map((cell) => targetOf(board, cell)),
    lids: lids(world).flatMap((lid) => {
      const [cell, left] = [world.Lid.cell[lid], world.Lid.left[lid]];
      const band = bandOf(world, cell);
      const onVoice = voices[band].cells.some((each) => isNear(world, cell, each));
      const onStorm = isNear(world, cell, joint.cell) && lifeOf(world, joint.cell) > left;
      const held = isParked(world, joint) && isNear(world, cell, perch);
      return (onVoice || onStorm) && !held ? { band, left, onVoice } : [];
    }),
    sky: skyOf(board, obstaclesOf(world, eyes, [joint.cell, ...planned])),
  };
}
