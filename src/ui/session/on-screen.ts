import { signal } from '@preact/signals';
import type { Session } from './session.ts';

/** The session of the screen that is showing, for what outlasts every screen: scripts, faults and dropped files. */
export const onScreen = signal<Session | undefined>(undefined);
