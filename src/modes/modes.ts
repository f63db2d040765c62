// Registers the modes with the engine. Every entry point imports this file once.
import { installModes } from '../engine/setup/mode.ts';
import { descent } from './descent/mode.ts';
import { puzzle } from './puzzle/mode.ts';

// The published declarations keep only imports like these, and need them for what each mode adds to the engine's types.
import './descent/mode.ts';
import './puzzle/mode.ts';

installModes([descent, puzzle]);
