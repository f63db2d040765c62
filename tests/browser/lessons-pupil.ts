// A pupil who knows nothing of the lessons, and only copies what the ghost shows.

import { pressPad } from '../support/page.ts';

const KEYS = { Left: 'ArrowLeft', Right: 'ArrowRight', Up: 'ArrowUp', Down: 'ArrowDown', '/': 'Slash' };
const BUTTONS = { A: 0, Y: 3, LB: 4, RB: 5, Up: 12, Down: 13, Left: 14, Right: 15 };

/** Makes every frame count as 0.3 s, however long it took, and plugs in a gamepad. */
export function hurry(page) {
  return page.addInitScript(() => {
    const request = window.requestAnimationFrame;
    let [real, fake] = [0, 0];
    window.requestAnimationFrame = (callback) =>
      request((now) => {
        if (now !== real) [real, fake] = [now, fake + 300];
        callback(fake);
      });
    window.pad = {
      mapping: 'standard',
      buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
      axes: [],
    };
    navigator.getGamepads = () => [window.pad];
  });
}

/** From now on, keeps every sentence of a lesson that comes on screen, in `window.read`. */
export function readAll(page) {
  return page.evaluate(() => {
    window.read = new Set();
    new MutationObserver(() => {
      for (const line of document.querySelectorAll(
        '.screen[data-kind=lesson] :is(.lesson h2, .lesson p, #goal, #light p, .score p)',
      ))
        if (line.checkVisibility())
          window.read.add(line.textContent.match(/\p{L}[\p{L}’']*/gu)?.join(' ') ?? '');
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
}

/** The seconds that it takes to read what has been shown, make some gestures and watch some ticks. */
export async function secondsFor(page, gestures, ticks) {
  const words = await page.evaluate(() => [...window.read].join(' ').match(/\S+/g).length);
  return (60 * words) / 200 + 2 * gestures + ticks / 2;
}

/** Asks to be shown, waits until the ghost's marks stand still, and reads them. Null once the lesson is over. */
export function watchGhost(page) {
  return page.evaluate(async () => {
    const marks = (part) => document.querySelector(`.ghost .${part}`).getAttribute('d');
    const points = (path) => path.split('L').map((pair) => pair.split(' ').map(Number.parseFloat));
    for (let before = null; ; ) {
      await new Promise(requestAnimationFrame);
      if (document.querySelector('.lesson').dataset.verdict !== 'open') return null;
      document.querySelector('.to-hint')?.click();
      const pose = document.querySelector('.ghost')?.dataset.pose;
      const now = pose ? pose + marks('target') + marks('route') : null;
      if (now && now === before) {
        const corners = marks('target') ? points(marks('target').slice(1)) : [];
        const middle = [0, 1].map((axis) => corners.reduce((sum, at) => sum + at[axis], 0) / corners.length);
        return { pose, route: marks('route') ? points(marks('route').split('M')[1]) : [middle] };
      }
      before = now;
    }
  });
}

async function byMouse(page, { pose, route }) {
  const button = pose === 'right' ? pose : 'left';
  await page.mouse.move(...route[0]);
  await page.mouse.down({ button });
  for (const point of route.slice(1)) await page.mouse.move(...point);
  await page.mouse.up({ button });
}

async function byTouch(page, { route }) {
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...points) =>
    screen.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
  const events = route.map((at, index) => touch(index ? 'touchMove' : 'touchStart', at));
  await Promise.all([...events, touch('touchEnd')]);
  await screen.detach();
}

export function copy(page, shown) {
  const [device, name] = shown.pose.split(':');
  if (device === 'key') return page.keyboard.press(KEYS[name] ?? (name.length > 1 ? name : `Key${name}`));
  if (device === 'pad') return pressPad(page, BUTTONS[name]);
  return device === 'touch' ? byTouch(page, shown) : byMouse(page, shown);
}

/** Copies the ghost to the end of a lesson, and gives the poses that it struck. */
export async function finish(page) {
  const poses = [];
  for (let shown = await watchGhost(page); shown; shown = await watchGhost(page)) {
    if (poses.push(shown.pose) > 40) throw new Error(`The lesson goes on and on: ${poses}`);
    await copy(page, shown);
  }
  return poses;
}
