/** One measurement beside its bar. A figure with no bar is only reported. */
export interface Figure {
  readonly name: string;
  readonly value: string;
  readonly bar?: string;
  readonly met?: boolean;
}

export function atMost(name: string, value: number, bar: number): Figure {
  return { name, value: value.toFixed(2), bar: `≤ ${bar}`, met: value <= bar };
}

/** The milliseconds of CPU time that `work` takes, which a busy machine does not add to. */
export function cpuMs(work: () => unknown): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}
