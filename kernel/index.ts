// The pixel loops, in AssemblyScript. systems/render/renderer.ts is their only caller.
export { lightAir } from './air';
export { AIR_ROWS, ATLAS, BEAM, bytesFor, fit, GLOWS, ROWS, SCREENS, SHEEN, WHIRLS, ZONES } from './memory';
export { pour } from './pour';
export { spreadRamp } from './ramps';
export { drawSharp, drawSoft } from './remap';
export { spiral } from './spiral';
export { stroke } from './stroke';
export { survey, viewFlat, viewTunnel } from './survey';
