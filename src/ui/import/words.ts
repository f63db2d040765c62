import { counted } from '../../players/hints/counted.ts';
import type { Restored } from '../saves/restore.ts';

export const NOT_STORED = 'This browser’s storage is full or forbidden, so keep the file or link.';

/** More would not be read. Every run that was set aside has its reason on the shelf. */
const FAULTS_NAMED = 8;

export function reportOf({ added, known, unreadable, drafts, faults, stored }: Restored): string {
  const unnamed = faults.length - FAULTS_NAMED;
  return [
    `Restored your progress and settings, and added ${counted(added, 'run')}`,
    drafts > 0 && `The editor has ${counted(drafts, 'more draft')}`,
    known > 0 && `${counted(known, 'run')} ${known === 1 ? 'was' : 'were'} already here`,
    unreadable > 0 &&
      `${counted(unreadable, 'run')} could not be read${stored ? `, and ${unreadable === 1 ? 'is' : 'are'} set aside on the shelf` : ''}`,
    faults.length > 0 &&
      `Not restored: ${faults.slice(0, FAULTS_NAMED).join('; ')}${unnamed > 0 ? `; and ${unnamed} more` : ''}`,
    !stored && NOT_STORED,
  ]
    .filter(Boolean)
    .join('. ');
}
