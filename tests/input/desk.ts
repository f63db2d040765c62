import { bandOf, cellAt, columnOf, NOWHERE, wrap } from '../../components/geometry.ts';
import { Buttons } from '../../src/ui/input/buttons.ts';
import { Pad } from '../../src/ui/input/gamepad.ts';
import { Input } from '../../src/ui/input/input.ts';
import { Pointing } from '../../src/ui/input/pointing.ts';
import { Session } from '../../src/ui/session/session.ts';

const CELL_PIXELS = 20;

/** The page's hands with no page: a run, on a flat grid whose rows slide with their bands. */
export function desk(run, clock = 'paused') {
  const session = new Session(run, { clock });
  const input = new Input(session);
  const { world } = run;
  const { bands, columns } = world.shape;
  const surface = {
    cellAt({ x, y }) {
      const band = Math.floor(y / CELL_PIXELS);
      return band < 0 || band >= bands
        ? NOWHERE
        : cellAt(world, band, Math.floor(x / CELL_PIXELS - world.Band.position[band]));
    },
    spotOf(cell) {
      const band = bandOf(world, cell);
      const x = wrap(columnOf(world, cell) + 0.5 + world.Band.position[band], columns) * CELL_PIXELS;
      return { x, y: (band + 0.5) * CELL_PIXELS, width: CELL_PIXELS, height: CELL_PIXELS };
    },
    columnsBetween: (from, to) => (to.x - from.x) / CELL_PIXELS,
    twoFingers() {},
  };
  return {
    session,
    input,
    pointing: new Pointing(input, surface),
    keys: new Buttons(input, 'keys'),
    pad: new Pad(input),
    /** Bands and columns need not be whole. */
    at: (band, column) => ({ x: (column + 0.5) * CELL_PIXELS, y: (band + 0.5) * CELL_PIXELS }),
    moves: () => run.log.map(([, ...action]) => action),
  };
}
