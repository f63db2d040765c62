import { BadInput } from './bad-input.ts';
import { INSTALLED } from './installed-quirks.ts';
import { lineOfFault } from './mod-scripts.ts';
import type { Quirk } from './quirk.ts';

/** A quirk's code threw, or left the world in a state that no save could hold. That world cannot go on. */
export class QuirkFault extends BadInput {
  override name = 'QuirkFault';
  readonly quirk: string;
  readonly tick: number;

  /** `fault` says what is wrong, and `cause` is what was thrown, if anything was. */
  constructor({ name }: Quirk, tick: number, fault: string, cause?: unknown) {
    const [file, line] = lineOfFault(cause) ?? [INSTALLED.get(name)?.file];
    const where = line ? `at line ${line}, on tick ${tick}` : `on tick ${tick}`;
    super(`${file}: the quirk "${name}" failed ${where}: ${fault}`, { cause });
    this.quirk = name;
    this.tick = tick;
  }
}
