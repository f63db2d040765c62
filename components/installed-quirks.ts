import type { Quirk } from './quirk.ts';

export interface Installed {
  readonly quirk: Quirk;
  /** What an error calls its source. */
  readonly file: string;
  /** Of its code, for a run to record. The game's own quirks have none. */
  readonly digest?: string;
}

/** Every quirk that a world can name. src/engine/quirks validates them and fills this in. */
export const INSTALLED = new Map<string, Installed>();
