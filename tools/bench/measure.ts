/** One measurement beside its bar. A figure with no bar is only reported. */
export interface Figure {
  readonly name: string;
  readonly value: string;
  readonly bar?: string;
  readonly met?: boolean;
}
