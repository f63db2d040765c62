import type { Trouble } from './autosaver.ts';

/** For each trouble, the mark that stays on screen and the explanation behind it. */
export const TROUBLE_WORDS: Record<Trouble, { readonly mark: string; readonly why: string }> = {
  storage: {
    mark: 'not saved · export',
    why: 'This browser’s storage is full or forbidden. What it cannot take lasts only until this tab closes. Export a run to keep it.',
  },
  elsewhere: {
    mark: 'not saving · another tab has it',
    why: 'This run is open in another tab. The tab that you play in next will save it.',
  },
  overtaken: {
    mark: 'not saving · it has gone on elsewhere',
    why: 'This run has gone on in another tab or a backup. Moves made here go to the shelf as a run of their own, unscored.',
  },
  deleted: {
    mark: 'not saving · deleted',
    why: 'This run has been deleted, so moves made here are not saved. Export it to keep it.',
  },
};
