// Every entry point imports this file once, which is how the engine comes to know the modes.
import { installModes } from '../engine/setup/mode.ts';
import { descent } from './descent/mode.ts';
import { puzzle } from './puzzle/mode.ts';

installModes([descent, puzzle]);
