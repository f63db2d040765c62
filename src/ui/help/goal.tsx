import type { VNode } from 'preact';
import { hasCloudWeather } from '../../engine/setup/clouds.ts';
import { KINDLING } from '../../modes/descent/third.ts';
import { type Clause, PUZZLE_TICKS, type Puzzle } from '../../modes/puzzle/goal.ts';
import { nameOfClause } from '../../modes/puzzle/words.ts';
import type { InForce } from './laws.tsx';
import { law, percent, when } from './parts.tsx';
import { HelixPicture } from './pictures.tsx';
import { turningSteps } from './turning.tsx';

/** The win, the loss, and a plan. */
export function HelixGoal({ rules, shape }: InForce): VNode {
  const lens = when(rules.glareWarms > 0, 'The Lens, two bands outside it, fills it faster.');
  const steps = rules.turns
    ? turningSteps({ rules, shape })
    : [
        law(
          'Earn.',
          `Rain charges weave, and a charged row of ${rules.arcLength} pays thread. Lengthen your first row.`,
        ),
        law(
          'Build a stair.',
          rules.voices
            ? `Give each band a voice, lying against the last: a row of ${rules.voiceLength} with ${percent(rules.voiceCharge)} charge.`
            : 'Weave into each band in turn. This is the short game, so one cell in each will do.',
        ),
        law(
          'Leave a gap.',
          `The tunnel is a loop, and its seam turns the pattern by ${shape.torsion}. So the stair’s two ends never match, and only a storm can join them.`,
        ),
        law(
          'Raise a storm.',
          `Weave a lone cell in the gap, and let rain fill it.${lens} Then weave both ends up to it.`,
        ),
        law('Hold.', 'A storm spins its band. Shove against it, so that the links do not slip.'),
      ];
  return (
    <section class="aim">
      <HelixPicture />
      <div>
        <h3>Goal</h3>
        <p class="lead">{`Weave one chain through all ${shape.bands} bands and back into itself, then hold it for ${rules.holdTicks} ticks.`}</p>
        <ol class="steps">
          {steps.map((step) => (
            <li>{step}</li>
          ))}
        </ol>
        <Losses rules={rules} shape={shape} />
      </div>
    </section>
  );
}

/** A puzzle is won by its own goal, and not by the Octave. */
export function PuzzleGoal({ puzzle, ...inForce }: InForce & { puzzle: Puzzle }): VNode {
  const { text, goal, limit = PUZZLE_TICKS } = puzzle;
  return (
    <section class="aim">
      <div>
        <h3>Goal</h3>
        <p class="lead">{text}</p>
        {law(
          'You win',
          `with this by tick ${limit}${goal.hold ? `, held for ${goal.hold} ticks` : ''}: ${goal.reach.map(spellClause).join('; ')}.`,
        )}
        {goal.keep?.length
          ? law(
              'You lose',
              `unless you keep to this: ${goal.keep.map((clause) => clause.say ?? spellClause(clause)).join('; ')}.`,
            )
          : null}
        <Losses {...inForce} />
        {law(
          'Time runs both ways.',
          'Undo takes back any move, and the slider goes to any tick. Dashed cells are the ones that the goal names.',
        )}
        {hasCloudWeather(inForce.rules) && law('A cloud', 'turns to rain in as many ticks as its number.')}
      </div>
    </section>
  );
}

function spellClause(clause: Clause): string {
  const { least, most } = clause;
  const bounds = [least !== undefined && `at least ${least}`, most !== undefined && `at most ${most}`];
  return `${nameOfClause(clause)}, ${bounds.filter(Boolean).join(' and ')}`;
}

function Losses({ rules }: InForce): VNode {
  return (
    <p>
      {when(
        rules.dissolutionWeave > 0,
        `You lose after ${rules.dissolutionTicks} ticks with under ${rules.dissolutionWeave} cells of weave.`,
      )}
      {when(
        rules.dissolutionWeave > 0 && rules.hopelessEnds,
        'So too with two thirds of the tunnel frozen, or with no voice and too little thread to finish one.',
      )}
      {when(
        rules.nightfall > 0,
        `Each tick burns one light. When none is left, all weave wears away.${rules.turns ? ` What is left at an Octave carries down, with one more for every ${KINDLING.threadPerTick} thread in hand, up to ${KINDLING.mostTicks}. Help gives the numbers of the tunnel that you are in, and they change from one to the next.` : ''}`,
      )}
    </p>
  );
}
