import { wrap } from '../../../components/geometry.ts';
import type { Page } from '../page.ts';

/** Zooms the shorter way to where a band is the mouth, so that a laid board shows whole and in the order of its rows. */
export function frameLap({ stage, session }: Page, mouth = 0): void {
  const { bands } = session.world.shape;
  stage.zoomBy(wrap(mouth + bands / 2 - stage.zoom, bands) - bands / 2);
}
