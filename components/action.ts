export type Turn = 1 | -1;

/** A shove's strength comes in this many steps, where the rules allow fine ones. */
export const SHOVE_STEPS = 5;

/**
 * A move, small enough to log. Weaving a cell of rain is a catch, and `['lens']` lifts the Lens.
 * A shove's strength is ±1, or under `fineShoves` any number of fifths between.
 * A turn is clockwise if positive, and one of 0 columns calls off the band's turns.
 */
export type Action =
  | readonly ['weave', band: number, column: number, alignment: number]
  | readonly ['comb', band: number, column: number, turn: Turn]
  | readonly ['shove', band: number, strength: number]
  | readonly ['turn', band: number, columns: number]
  | readonly ['lens', band: number, column: number]
  | readonly ['lens']
  | readonly ['resign'];

/** Why the rules will not take an action. */
export type Refusal =
  'over' | 'frozen' | 'storm' | 'woven' | 'not-weave' | 'lens-unmoved' | 'no-such-move' | 'thread';
