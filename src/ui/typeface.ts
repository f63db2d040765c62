import outfit from '@fontsource-variable/outfit/files/outfit-latin-wght-normal.woff2?inline';

// Imported here and not from a style sheet, so that the build sees the package and adds its licence to the page.
const face = new FontFace('Outfit', `url(${outfit})`, { weight: '100 900' });
document.fonts.add(face);
face.load();
