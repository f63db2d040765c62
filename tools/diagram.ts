// Draws the interlock in the docs from a fresh audit: npm run diagram
import '../src/modes/modes.ts';
import { writeFileSync } from 'node:fs';
import { runAudit } from '../src/study/audit/audit.ts';
import { DIAGRAM_PATH, diagramOf } from '../src/study/audit/diagram.ts';

const found = runAudit();
if (found.ok) {
  writeFileSync(DIAGRAM_PATH, diagramOf(found));
  console.log(`Wrote ${DIAGRAM_PATH}`);
} else {
  console.error('The audit fails, so nothing was drawn. `octave-game audit` says why.');
  process.exitCode = 1;
}
