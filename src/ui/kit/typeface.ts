import outfit from '@fontsource-variable/outfit/files/outfit-latin-wght-normal.woff2?inline';
import { ifAllowed } from '../browser/storage.ts';

// Imported here and not from a style sheet, so that the build sees the package and adds its licence to the page.
ifAllowed(() => {
  const face = new FontFace('Outfit', `url(${outfit})`, { weight: '100 900' });
  document.fonts.add(face);
  // Without it, the system's own typeface serves.
  face.load().catch(() => {});
});
