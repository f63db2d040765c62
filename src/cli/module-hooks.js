// Node's import hooks for mods and bots, so that one runs from any folder, with or without a package.json.
// @ts-nocheck: Node is handed this file as text.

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

export function load(url, context, next) {
  return next(url, /\.js\?for=page$/.test(url) ? { ...context, format: 'module' } : context);
}
