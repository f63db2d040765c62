// Registers the modes with the engine. Every entry point imports this file once.
import { installModes } from '../engine/setup/mode.ts';
import { descent } from './descent/mode.ts';
import { puzzle } from './puzzle/mode.ts';

installModes([descent, puzzle]);
