import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Saves } from './saves.ts';

/** This browser's saves. The Lab and the self-test have none, so that they cannot touch them. */
export const SavesContext = createContext<Saves | undefined>(undefined);

export function useSaves(): Saves {
  return useContext(SavesContext) as Saves;
}
