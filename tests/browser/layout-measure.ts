/** What the page leaves to the board, and what on it is too small or out of reach. It runs in the page. */
export function measureLayout() {
  const board = document.querySelector('#board');
  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const seen = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !element.closest('.unseen');
  const nameOf = (element) => element.ariaLabel ?? element.textContent;

  // A panel counts by its whole box, even where it lets the picture or the pointer through.
  const panels = [...document.querySelectorAll('#game .panel')]
    .filter(seen)
    .map((each) => each.getBoundingClientRect());
  const free = (x, y) =>
    board.contains(document.elementFromPoint(x, y)) &&
    !panels.some(({ left, right, top, bottom }) => x >= left && x <= right && y >= top && y <= bottom);
  const STEPS = 60;
  let clear = 0;
  for (let at = 0; at < STEPS * STEPS; at++) {
    const [x, y] = [at % STEPS, Math.floor(at / STEPS)].map((step) => (step + 0.5) / STEPS);
    if (free(x * innerWidth, y * innerHeight)) clear++;
  }

  const { bands, columns } = window.octave.state().shape;
  const covered = [];
  for (let at = 0; root === document.body && at < bands * columns; at++) {
    const place = [Math.floor(at / columns), at % columns];
    const [x, y] = window.octave.pointOf(...place);
    if (!free(x, y) || String(window.octave.cellAt(x, y)) !== String(place)) covered.push(place);
  }

  const all = [...root.querySelectorAll('*')].filter(seen);
  const worded = all.filter(({ childNodes }) =>
    [...childNodes].some((node) => node.nodeType === 3 && node.data.trim()),
  );
  const controls = all.filter((element) => element.matches('button, select, summary, input[type=text]'));
  const boxOf = (element) => element.getBoundingClientRect();
  const scrolls = root !== document.body;
  return {
    share: clear / STEPS ** 2,
    covered,
    smallText: worded
      .filter((element) => Number.parseFloat(getComputedStyle(element).fontSize) < 12)
      .map(nameOf),
    smallButtons: controls
      .filter((each) => Math.min(boxOf(each).width, boxOf(each).height) < 43.99)
      .map(nameOf),
    outside: controls
      .filter((each) => {
        const { left, right, top, bottom } = boxOf(each);
        return left < 0 || right > innerWidth + 0.5 || (!scrolls && (top < 0 || bottom > innerHeight + 0.5));
      })
      .map(nameOf),
  };
}
