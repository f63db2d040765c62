// Vitest turns each use of an imported name into a getter call on its module, so that bindings stay live. The rules
// call small imported functions in their inner loops, where that makes a tick several times slower than in the build.

import { relative } from 'node:path';
import { normalizePath } from 'vite';

const HOT = /^(components|systems|src\/(engine|players))\/.*\.ts$/;
const NAMED_IMPORT = /^import (\{[^}]*\}) from (["']\.[^"']+["']);/gm;

/**
 * For tests only: reads each imported name once, into a constant. That is safe, because the linter forbids import
 * cycles and nothing reassigns an export. Line numbers do not change.
 * @returns {import('vite').Plugin}
 */
export function constImports() {
  return {
    name: 'const-imports',
    enforce: 'post',
    transform(code, id) {
      if (!HOT.test(normalizePath(relative(this.environment.config.root, id)))) return null;
      const rewritten = code.replace(
        NAMED_IMPORT,
        (_, names, from, at) =>
          `import * as module${at} from ${from}; const ${names.replaceAll(' as ', ': ')} = module${at};`,
      );
      return { code: rewritten, map: null };
    },
  };
}
