import type { VNode } from 'preact';
import { law, Section } from './parts.tsx';

/** What each mark on the board says, where bands are turned. */
export function MarksSection(): VNode {
  return (
    <Section title="Reading the board">
      {law(
        'Two views.',
        'In the tunnel, band 0 lies just inside the ring of pearls, and the rings beyond repeat the same bands. The loom is the tunnel laid flat: inward is down, and the last band is also its top row. The twist changes every pattern at the pearls, so the top row shows the pattern that band 0 must match. A label with an arrowhead at the loom’s edge is of something out of view in that row. Rest the pointer on a band, or press it, to see all of its labels, those of its short runs too. Dark veins in a band are only decoration.',
      )}
      {law(
        'Bands',
        'have their numbers on square plates: green with a voice on your chain, grey with a voice off it, and dashed gold with none. “Turns 3” is the columns that it has still to go.',
      )}
      {law(
        'Drops',
        'are springs. A blue one is running, and counts down to its end. A dashed one counts down to its start, and beads show where it will fall. The lowest number changes next.',
      )}
      {law(
        'A splash',
        'is gold where it pays, green where it fills a short run, and red where torrent strikes. One that says “on ice”, “on storm” or “dries up” ends there, and does nothing. “From 2: pays” is the landing of the fall from band 2. “Tears in 5”, “eye shuts in 5” and “storm in 5” count down to what water will do, from a spring that runs or one to come.',
      )}
      {law(
        '“9 beats 5 in 4”',
        'is a snap: in four ticks the dashed run of 5 takes the pattern of the run of 9. The arrow points at the loser. Until you point at that band, it says only “snaps in 4”. A grey “then in 10” is a snap that this one sets off.',
      )}
      {law(
        'A number in a circle',
        'is a storm, and the ticks that it has once awake. It is awake unless it says otherwise, and orange near its end. A number in a closed eye is the ticks until that eye opens; a brass ring round it is your Lens.',
      )}
      {law(
        'Dashed cells',
        'would give a silent band its voice, for the thread beside the spool. If they join unlike runs, those still need a snap or a comb.',
      )}
    </Section>
  );
}
