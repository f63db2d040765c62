export type Turn = 1 | -1;

/** A move, small enough to log. Weaving a cell of rain is a catch; `['lens']` lifts the Lens. */
export type Action =
  | readonly ['weave', band: number, column: number, alignment: number]
  | readonly ['comb', band: number, column: number, turn: Turn]
  | readonly ['shove', band: number, turn: Turn]
  | readonly ['lens', band: number, column: number]
  | readonly ['lens']
  | readonly ['resign'];
