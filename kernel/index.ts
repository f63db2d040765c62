// The pixel loops, in AssemblyScript. systems/render/renderer.ts is their only caller.
export { lightAir } from './air';
export {
  AIR_ROWS,
  ATLAS,
  BEAM,
  bytesFor,
  fit,
  GLOWS,
  PIXELS,
  ROWS,
  SHEEN,
  ZONES,
} from './memory';
export { spreadRamp } from './ramps';
export { drawSharp, drawSoft } from './remap';
export { stroke } from './stroke';
export { surveyFlat, surveyTunnel } from './survey';
