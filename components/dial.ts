/** One tunable rule: its standard value, what it means and the values that it may take. */
export type Dial = NumberDial | SwitchDial;

export interface NumberDial {
  readonly kind: 'amount' | 'count';
  readonly standard: number;
  readonly min: number;
  readonly max: number;
  readonly about: string;
}

export interface SwitchDial {
  readonly kind: 'switch';
  readonly standard: boolean;
  readonly about: string;
}

/** The values that a table of dials is set to. */
export type Readings<Dials extends Record<string, Dial>> = {
  readonly [Name in keyof Dials]: Dials[Name]['standard'];
};

export function amount(standard: number, min: number, max: number, about: string): NumberDial {
  return { kind: 'amount', standard, min, max, about };
}

export function count(standard: number, min: number, max: number, about: string): NumberDial {
  return { kind: 'count', standard, min, max, about };
}

export function toggle(standard: boolean, about: string): SwitchDial {
  return { kind: 'switch', standard, about };
}
