import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { BadInput } from '../../../components/bad-input.ts';

/** UTF-8, unless a byte-order mark says that it is UTF-16. What cannot be read becomes U+FFFD, unless `fatal`. */
export function decodeLoosely(bytes: Uint8Array, fatal = false): string {
  return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal }).decode(bytes);
}

/** A file's text. `source` names the file in an error. */
export function decodeText(bytes: Uint8Array, source: string): string {
  try {
    // Fatal, because a seed with a misread accent would silently give another world.
    return decodeLoosely(bytes, true);
  } catch {
    throw new BadInput(`${source}: is not UTF-8 text; save it as UTF-8`);
  }
}
