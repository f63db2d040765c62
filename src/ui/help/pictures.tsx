// The help page's pictures are frames of the real renderer, so they cannot come to differ from the game.

import type { VNode } from 'preact';
import { geometryOf } from '../../../components/geometry.ts';
import { placeOfRing } from '../../../systems/render/camera.ts';
import { renderLoom } from '../../../systems/render/render.ts';
import { Renderer } from '../../../systems/render/renderer.ts';
import { type Scene, STANDARD_LOOK } from '../../../systems/render/scene.ts';
import { createScreen } from '../../../systems/render/screen.ts';
import { sceneOf } from '../../../systems/render/sync-scene.ts';
import { beginRun } from '../../engine/run/run.ts';
import { situationFrom } from '../../modes/puzzle/situation.ts';
import { Picture } from '../kit/parts.tsx';
import { stillOf } from '../stage/still.ts';

/** A row of a small board for each thing, and the charge of its weave. The picture shows the middle three cells. */
const SPECIMENS = {
  haze: ['.........', 0],
  rain: ['...|||...', 0],
  torrent: ['...!!!...', 0],
  dull: ['000000000', 0.12],
  singing: ['000000000', 0.42],
  paying: ['000000000', 0.8],
  storm: ['....@....', 0.9],
  eye: ['.........', 0],
  conductive: ['...222...', 0.4],
  strained: ['...223...', 0.4],
  moire: ['...225...', 0.4],
} as const;
/** The band of a spring whose fall lands on band 1, as rain or as torrent. */
const FALLS = { spring: 0, flood: 2 };
export type Specimen = keyof typeof SPECIMENS | keyof typeof FALLS;

const SHAPE = { bands: 4, columns: 24, torsion: 3 };
const BAND = 1;
const MIDDLE = 4;
const STRIP = { width: 162, height: 72 };
const HELIX_PIXELS = 560;

function sceneFrom(rows: readonly string[], more: object): Scene {
  const cells = Array.from({ length: SHAPE.bands }, (_, band) =>
    (rows[band] ?? '').padEnd(SHAPE.columns, '.'),
  );
  const { world } = beginRun(
    situationFrom({ shape: SHAPE, cells, offsets: [0, 0, 0, SHAPE.torsion], ...more }),
  );
  return sceneOf(world, { ...STANDARD_LOOK, effects: 0 });
}

export function HelixPicture(): VNode {
  const rows = ['00000000', '......00000000', '...........00000000@', '555................55555'];
  const label = 'A closed chain: a spiral stair of weave through every band, with a storm as one step';
  return (
    <Picture
      label={label}
      paint={() => stillOf(sceneFrom(rows, { charge: 0.45 }), HELIX_PIXELS, HELIX_PIXELS)}
    />
  );
}

function specimenScene(name: Specimen): Scene {
  if (name === 'spring' || name === 'flood') {
    const column = MIDDLE - (name === 'flood' ? geometryOf(SHAPE).seamShift : 0);
    return sceneFrom(['', '000000000'], {
      edition: 3,
      charge: 0.45,
      springs: [{ band: FALLS[name], column }],
    });
  }
  const [row, charge] = SPECIMENS[name];
  return sceneFrom(['', row], { charge, watchers: name === 'eye' ? [[BAND, MIDDLE]] : [] });
}

/** Gives the function that draws one thing, laid flat. */
export function specimens(): (name: Specimen) => VNode {
  const screen = createScreen(STRIP.width, STRIP.height, new Renderer(STRIP.width, STRIP.height));
  function paint(name: Specimen): ImageData {
    const scene = specimenScene(name);
    const column = placeOfRing(scene.camera, BAND) + MIDDLE;
    const view =
      name in FALLS
        ? { band: 0, bands: 2, column: column - 2, columns: 5 }
        : { band: BAND, bands: 1, column: column - 1, columns: 3 };
    renderLoom(screen, scene, view);
    return new ImageData(screen.bytes, STRIP.width);
  }
  return (name) => <Picture paint={() => paint(name)} />;
}
