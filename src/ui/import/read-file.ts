import { BadInput } from '../../../components/bad-input.ts';
import { assertFileSize, hasField, parseJson } from '../../engine/input/json.ts';
import { BACKUP_LIMIT, type ParsedBackup, parseBackup } from '../saves/backup.ts';

/** A backup that the game wrote says what it is within this many bytes. */
const HEAD = 256;

/** A backup, or the JSON in any other file. Only a backup may be over the usual limit of size, or partly damaged. */
export async function readFile(file: File): Promise<{ backup: ParsedBackup } | { input: unknown }> {
  const { name, size } = file;
  async function textOf(blob: Blob, fatal: boolean): Promise<string> {
    try {
      return new TextDecoder('utf-8', { fatal }).decode(await blob.arrayBuffer());
    } catch {
      throw new BadInput(`${name}: cannot be read as UTF-8 text`);
    }
  }
  if (/"octaveBackup"\s*:/.test(await textOf(file.slice(0, HEAD), false))) {
    if (size > BACKUP_LIMIT)
      throw new BadInput(`${name}: is larger than the limit of ${BACKUP_LIMIT >> 20} MB`);
    return { backup: parseBackup(await textOf(file, false)) };
  }
  assertFileSize(size, name);
  const input = parseJson(await textOf(file, true), name);
  return hasField(input, 'octaveBackup') ? { backup: { content: input, faults: [] } } : { input };
}
