import { bandOf, beside, NOWHERE, perBand } from '../../../../components/geometry.ts';
import { lawsAt } from '../../../../components/phases.ts';
import type { Stretch } from '../../../../components/stretches.ts';
import { obstaclesOf } from './aim.ts';
import type { Board } from './board.ts';
import { grainOf } from './grain.ts';
import { borderOf, type Joint, jointsIn, triggerOf } from './joints.ts';
import { gapBelow } from './loop.ts';
import { aimAt, skyOf, targetOf } from './targets.ts';
import { isFrozen, isVortex, type Voice, voiceFrom, voiceOver, voicesIn } from './voices.ts';

/** A helix to work toward: its storm, and the cells of each band's voice. */
export interface Layout {
  readonly joint: Joint;
  readonly voices: readonly Stretch[];
}

/** The voices of a band that are considered, where bands may be turned. */
const VOICES_TRIED = 4;
/** A voice may be made longer by so many cells at a time, to win a snap or to reach another. */
const LENGTHENINGS = [1, 2, 3];
/** For one who may not turn, a column between two voices costs more than the cell that would bridge it. */
const UNTURNED_GAP = 30;

interface Draft extends Layout {
  readonly voices: readonly Voice[];
  readonly cost: number;
  /** What of that is the cost of the voices and the storm, before they are combed or turned. */
  readonly bare: number;
}

/** The best layout through each of the `count` likeliest joints, and through `kept`. They are costed roughly. */
export function layoutsOf(board: Board, count: number, kept?: Joint): Layout[] {
  const { world, style } = board;
  const mayTurn = !style.without.includes('turn');
  // A cell in the gaze of another band's eye can be freed only by a turn.
  const isFree = ({ cells, guards }: Voice): boolean =>
    mayTurn || guards.length > 0 || !isFrozen(world, cells);
  const aims = new Map<number, number>([[NOWHERE, 0]]);
  function ticksToAim(cell: number): number {
    if (!aims.has(cell)) {
      const sky = skyOf(board, obstaclesOf(world, board.eyes, [cell]));
      const { work, delay } = aimAt(board, targetOf(board, cell), sky);
      aims.set(cell, work + style.waiting * delay);
    }
    return aims.get(cell) as number;
  }
  const costOf = ({ price, guards }: Voice): number =>
    guards.reduce((sum, guard) => sum + ticksToAim(guard), price * style.thrift);
  const choices = perBand(world, (band) =>
    voicesIn(board, band, !mayTurn)
      .filter(isFree)
      .sort((a, b) => costOf(a) - costOf(b))
      .slice(0, mayTurn ? VOICES_TRIED : undefined),
  );

  function drafted(joint: Joint, voices: readonly Voice[]): Draft {
    const fee = isVortex(world, joint.cell) ? 0 : lawsAt(world, joint.cell).catchCost;
    let bare = fee * style.thrift + ticksToAim(triggerOf(board, joint));
    let fitting = grainOf(board, voices, borderOf(world, joint)).cost;
    for (const voice of voices) {
      bare += costOf(voice);
      fitting += gapBelow(world, voices, joint, voice.band) * (mayTurn ? style.spacing : UNTURNED_GAP);
    }
    return { joint, voices, bare, cost: bare + fitting };
  }

  const longer = new Map<Voice, Voice[]>();
  function lengthened(voice: Voice): Voice[] {
    const { first, length } = voice;
    const spans = (more: number): Stretch[] =>
      [first, beside(world, first, -more)].map((start) => ({ first: start, length: length + more }));
    if (!longer.has(voice))
      longer.set(
        voice,
        LENGTHENINGS.flatMap(spans)
          .flatMap((span) => voiceOver(board, span) ?? [])
          .filter(isFree),
      );
    return longer.get(voice) as Voice[];
  }

  /** Changes one voice at a time, for as long as that saves anything. */
  function improved(draft: Draft): Draft {
    const { joint } = draft;
    const endsAtJoint = ({ first, cells }: Voice): boolean =>
      beside(world, joint.cell, joint.way) === (joint.way > 0 ? first : cells.at(-1));
    let best = draft;
    for (const voice of draft.voices) {
      const others = [...choices[voice.band], ...lengthened(voice)];
      for (const other of voice.band === bandOf(world, joint.cell) ? others.filter(endsAtJoint) : others) {
        // Nothing that it could save would pay for it.
        if (draft.bare + costOf(other) - costOf(voice) >= best.cost) continue;
        const next = drafted(joint, draft.voices.with(voice.band, other));
        if (next.cost < best.cost) best = next;
      }
    }
    return best === draft ? draft : improved(best);
  }

  function firstDraft(joint: Joint): Draft[] {
    const own = voiceFrom(board, beside(world, joint.cell, joint.way), joint.way, joint.cell);
    if (!own || !isFree(own) || choices.some((voices) => voices.length === 0)) return [];
    return [
      drafted(
        joint,
        choices.map(([cheapest], band) => (band === own.band ? own : cheapest)),
      ),
    ];
  }
  const drafts = jointsIn(
    board,
    choices.flatMap((voices) => voices.slice(0, 2)),
  ).flatMap(firstDraft);
  return [...drafts.sort((a, b) => a.cost - b.cost).slice(0, count), ...(kept ? firstDraft(kept) : [])].map(
    improved,
  );
}
