// The rules where bands are turned. Every number is read from the rules.

import type { VNode } from 'preact';
import { ALIGNMENTS } from '../../../components/geometry.ts';
import { counted } from '../../players/hints/counted.ts';
import { useOnce } from '../kit/hooks.ts';
import type { IconName } from '../kit/icon.tsx';
import { Picture } from '../kit/parts.tsx';
import { swatchOf } from '../stage/still.ts';
import type { InForce } from './laws.tsx';
import { law, Section } from './parts.tsx';
import { type Specimen, specimens } from './pictures.tsx';
import { Things } from './things.tsx';

export function turningSteps({ rules, shape }: InForce): VNode[] {
  return [
    law(
      'Find the voices.',
      `A run is a row of like weave, and its number is its length. ${rules.voiceLength} or more is a voice, and every band needs one linked to the loop, if only as a side branch. Buy the missing cells, or free a run from an eye, which stays shut for a while.`,
    ),
    law(
      'Turn the bands.',
      `Drag a band round. It is free, but takes ${counted(rules.turnTicks, 'tick')} a column, and carries its weave, springs and eyes with it. Fewer ticks is a better score.`,
    ),
    law(
      'Catch the falls.',
      `A fall that lands on a voice earns thread. One that nothing catches comes round as torrent, and tears weave. Weave costs ${rules.weaveCost} a cell, so choose what to buy.`,
    ),
    law(
      'Link them.',
      'Like runs link where they touch across a border. A run soon snaps to the pattern of the longest run that it touches, if that one is longer.',
    ),
    law(
      'Wake a storm, or make one.',
      `The seam twists the pattern by ${counted(shape.torsion, 'step')}, so one border is always left unlike. Bring that mismatch to a storm, which links to anything. One that you wake gives you ${Math.round(rules.fullCharge / rules.vortexSpends)} ticks to close the loop. A fall on a short run makes one too, but it may not last as long.`,
    ),
  ];
}

export function TurningSections({ rules, shape }: InForce): VNode {
  const picture = useOnce(specimens);
  const pay = (rules.rainCharge * rules.arcYield) / (rules.arcDrain * rules.arcLength * rules.dropTicks);
  const fills = Math.round((rules.dropTicks * (rules.fullCharge - rules.wovenCharge)) / rules.rainCharge);
  const life = Math.round(rules.fullCharge / rules.vortexSpends);
  const matter: [Specimen, string, string][] = [
    [
      'spring',
      'A spring',
      `shows ${rules.springNotice} ticks ahead as a hollow drop, then runs for ${rules.springTicks} as a full one. Its number counts down. Its fall goes inward, to the first thing in its way. Under ice, weave or a storm it gives nothing, and is struck through.`,
    ],
    [
      'paying',
      'On a voice',
      `a fall earns about ${pay.toFixed(1)} thread a tick${rules.jointYield > 1 ? `, ×${rules.jointYield} if the voice touches a storm` : ''}. One that torrent or much turning has dimmed fills up first.`,
    ],
    [
      'dull',
      'On a shorter run',
      `a fall fills it, in about ${fills} ticks a cell, and its next drop makes a storm where it lands. That storm lasts ${Math.round(life / rules.stormLength)} ticks for each cell of the run, up to ${life}. Finish the run first, and the charge is paid out.`,
    ],
    [
      'flood',
      'Torrent',
      `is a fall that got past band ${shape.bands - 1} and over the seam, which shifts it ${counted(shape.torsion, 'column')} clockwise. ${rules.tearDrops > 0 ? `${counted(rules.tearDrops, 'drop')} in a row tear` : 'It drains and then tears'} the cell that it lands on, and a count shows when. It shuts an eye as rain does, and shortens a storm. Catch its fall, turn it aside or dam it.`,
    ],
    [
      'eye',
      'An eye',
      `freezes 5 cells of the band outside it, 3 of its own and 1 inside: they cannot link, pay or be changed, and a spring there stops. ${counted(rules.blinkDrops, 'drop')} in a row down its own column shut it, from a spring at least two bands away; its ice stops any other fall. ${rules.lidTicks > 0 ? `It opens again after ${rules.lidTicks} ticks with no drop on its run; that count stops while the loop holds.` : 'Here it stays shut.'} New eyes open if no band is turned for ${rules.stillTicks} ticks.`,
    ],
    [
      'storm',
      'A storm',
      'sleeps while an eye or the Lens sees it. Awake, it links the weave on its four sides, not its corners, and counts down, except while the loop holds.',
    ],
    [
      'moire',
      'A snap',
      `comes after ${rules.snapGlitch} ticks of unlike runs touching, end to end or across a border. A run follows only its longest neighbour, and at a tie the lower band number leads. So two unlike runs that each follow another stay unlike: comb one, or lengthen it.`,
    ],
  ];
  const moves: [IconName, string, string][] = [
    [
      'shove',
      'Turn',
      'is free. While you drag, the board shows exactly how it will be at rest. When you let go, its ticks pass. A turning band links to nothing. Its drops go round with it, so a fall through it is thrown aside, and may come round as torrent. One band turns at a time. Only after you press Pause do turns queue, and then a click on the band calls its turns off.',
    ],
    [
      'weave',
      'Weave',
      `costs ${rules.weaveCost} a cell. It takes the pattern of the longest run that it joins, or else of the longest that it touches across a border.`,
    ],
    [
      'comb',
      'Comb',
      `moves a whole run one step through the ${ALIGNMENTS} patterns, for ${rules.combCost} a cell. It is cheaper before the run grows, and a snap is free.`,
    ],
    [
      'lens',
      'The Lens',
      `costs ${rules.lensCost} to plant or move. It is an eye of your own, that rain cannot shut, and is free to lift. It dams a fall, or stops the count of a storm or of a shut eye.`,
    ],
  ];
  return (
    <>
      <Things matter={matter} moves={moves} picture={picture} />
      <Section title="The patterns">
        <p>A comb of +1 moves a run one to the right, and the last leads round to the first.</p>
        <div class="patterns">
          {Array.from({ length: ALIGNMENTS }, (_, look) => (
            <Picture paint={() => swatchOf(look, 64)} />
          ))}
        </div>
      </Section>
    </>
  );
}
