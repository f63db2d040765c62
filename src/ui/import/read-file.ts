import { BadInput } from '../../../components/bad-input.ts';
import { assertFileSize, FILE_LIMIT, parseJson } from '../../engine/input/json.ts';
import { BACKUP_LIMIT } from '../saves/backup.ts';

/** A backup says what it is within this many bytes. */
const HEAD = 256;

/** The JSON in a file. Only a backup may be larger than `FILE_LIMIT`. */
export async function readFile(file: File): Promise<unknown> {
  const { name, size } = file;
  const textOf = (blob: Blob): Promise<string> =>
    blob
      .arrayBuffer()
      .then(
        // As a stream, since the head of a file may end within a letter.
        (bytes) => new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true }),
      )
      .catch(() => {
        throw new BadInput(`${name}: cannot be read as UTF-8 text`);
      });
  if (size <= FILE_LIMIT) return parseJson(await textOf(file), name);
  if (!(await textOf(file.slice(0, HEAD))).includes('"octaveBackup"')) assertFileSize(size, name);
  if (size > BACKUP_LIMIT)
    throw new BadInput(`${name}: is larger than the limit of ${BACKUP_LIMIT >> 20} MB`);
  const text = await textOf(file);
  try {
    return JSON.parse(text);
  } catch {
    throw new BadInput(`${name}: is a backup that is cut off or garbled`);
  }
}
