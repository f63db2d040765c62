// Node's import hooks for mods and bots, so that one runs from any folder, with or without a package.json.
// @ts-nocheck: Node is handed this file as text.
import { compileFunction } from 'node:vm';

let library;

export function initialize(url) {
  library = url;
}

export function resolve(specifier, context, next) {
  // A second copy of the library would have quirks and errors of its own.
  if (specifier === 'octave-game') return next(library, context);
  if (context.parentURL?.endsWith('?for=page'))
    throw new Error(`a mod for the page is one file and imports only 'octave-game', not '${specifier}'`);
  return next(specifier, context);
}

// Loads a .js file as an ES module unless it parses as CommonJS. Node would follow the nearest package.json, and the
// one from `npm init` forbids `import`.
export async function load(url, { format, ...context }, next) {
  const loadAs = (format) => next(url, { ...context, format });
  if (url.endsWith('?for=page')) return loadAs('module');
  if (format === 'module' || !/^file:.*\.m?js(\?|$)/i.test(url)) return loadAs(format);
  const module = await loadAs('module');
  return isCommonJs(String(module.source)) ? loadAs(format) : module;
}

function isCommonJs(source) {
  try {
    compileFunction(source);
    return true;
  } catch {
    return false;
  }
}
