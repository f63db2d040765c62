import type { Quirk } from '../../../components/quirk.ts';

/** The text of each function that a quirk is given a world in, under its path, such as `onNews.storm`. */
export function functionsOf({ bends: _, ...acting }: Quirk): [part: string, code: string][] {
  return functionsIn(acting, '');
}

function functionsIn(holder: object, prefix: string): [string, string][] {
  return Object.entries(holder).flatMap(([key, value]) => {
    if (typeof value === 'function') return [[prefix + key, String(value)]];
    return typeof value === 'object' && value !== null ? functionsIn(value, `${prefix}${key}.`) : [];
  });
}
