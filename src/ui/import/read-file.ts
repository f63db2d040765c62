import { BadInput } from '../../../components/bad-input.ts';
import { assertFileSize, hasField, parseJson } from '../../engine/input/json.ts';
import { decodeLoosely, decodeText } from '../../engine/input/text.ts';
import { BACKUP_LIMIT, type ParsedBackup, parseBackup } from '../saves/backup.ts';

/** A backup that the game wrote says what it is within this many bytes. */
const HEAD = 256;

/** A backup, or the JSON in any other file. Only a backup may be over the usual limit of size, or partly damaged. */
export async function readFile(file: File): Promise<{ backup: ParsedBackup } | { input: unknown }> {
  const { name, size } = file;
  const bytesOf = (blob: Blob): Promise<Uint8Array> =>
    blob.arrayBuffer().then(
      (buffer) => new Uint8Array(buffer),
      () => Promise.reject(new BadInput(`${name}: cannot be read`)),
    );
  if (/"octaveBackup"\s*:/.test(decodeLoosely(await bytesOf(file.slice(0, HEAD))))) {
    if (size > BACKUP_LIMIT)
      throw new BadInput(`${name}: is larger than the limit of ${BACKUP_LIMIT >> 20} MB`);
    return { backup: parseBackup(decodeLoosely(await bytesOf(file))) };
  }
  assertFileSize(size, name);
  const input = parseJson(decodeText(await bytesOf(file), name), name);
  return hasField(input, 'octaveBackup') ? { backup: { content: input, faults: [] } } : { input };
}
