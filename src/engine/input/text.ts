import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { BadInput } from '../../../components/bad-input.ts';

/** A file's text: UTF-8, unless a byte-order mark says that it is UTF-16. `source` names the file in an error. */
export function decodeText(bytes: Uint8Array, source: string): string {
  try {
    // Fatal, because a seed with a misread accent would silently give another world.
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new BadInput(`${source}: is not UTF-8 text; save it as UTF-8`);
  }
}
