import type { VNode } from 'preact';

function ring(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
}

const SPEAKER = 'M4 9.5h3l5-4v13l-5-4H4z';

/** Each is one stroked path on a grid of 24. */
const ICONS = {
  // The game's things
  weave: 'M3 8c3-4 6 4 9 0s6 4 9 0M3 12.5c3-4 6 4 9 0s6 4 9 0M3 17c3-4 6 4 9 0s6 4 9 0',
  comb: 'M4 19V8a2 2 0 0 1 2-2h12a2 2 0 0 1 2 2v11M4 10h16M8 10v9M12 10v9M16 10v9',
  lens: `${ring(10.5, 10.5, 6.5)}${ring(10.5, 10.5, 2)}M15.5 15.5l5 5`,
  shove: 'M3.5 16a9 9 0 0 1 16-3.5M20.5 7v6h-6M8 19a4.5 4.5 0 0 1 8 0',
  thread: 'M5 4h14M5 20h14M7.5 4v16M16.5 4v16M7.5 10l9-2.5M7.5 13.5l9-2.5M7.5 17l9-2.5',
  storm: 'M12 12a1.5 1.5 0 0 1 3 0a3.5 3.5 0 0 1-7 0a5.5 5.5 0 0 1 11 0a7.5 7.5 0 0 1-15 0a9 9 0 0 1 5-8',
  tunnel: `${ring(12, 12, 9)}${ring(12, 12, 5)}${ring(12, 12, 1)}`,
  loom: 'M3 5h18v14H3zM3 9.7h18M3 14.3h18M9 5v4.7M13 9.7v4.6M17 14.3V19',
  nudgeBack: 'M14.5 7l-5 5 5 5',
  nudgeOn: 'M9.5 7l5 5-5 5',
  shoveBack: 'M11 6l-6 6 6 6M18 6l-6 6 6 6',
  shoveOn: 'M13 6l6 6-6 6M6 6l6 6-6 6',
  match: 'M4 8h15M16 5l3 3-3 3M4 16h15M16 13l3 3-3 3',

  // The clock
  play: 'M8 5l11 7-11 7z',
  pause: 'M8.5 5v14M15.5 5v14',
  step: 'M6 6l9 6-9 6zM18.5 6v12',
  until: 'M3 7l6 5-6 5zM10 7l6 5-6 5zM20.5 6v8M20.5 17.9v.1',
  undo: 'M9 5l-5 5 5 5M4 10h10.5a4.75 4.75 0 0 1 0 9.5H11',
  retry: 'M19.5 13a7.5 7.5 0 1 1-2-6.2L20 9M20 4v5h-5',

  // Ways to play
  lessons: 'M12 7c-2-2-5-2.5-9-2v13c4-.5 7 0 9 2c2-2 5-2.5 9-2V5c-4-.5-7 0-9 2v13',
  etudes: `M9 17V6l10-2v11M9 10l10-2${ring(6.5, 17, 2.5)}${ring(16.5, 15, 2.5)}`,
  descent: 'M3 5c4 3 14 3 18 0M6 10.5c3 2 9 2 12 0M9 15.5c1.5 1 4.5 1 6 0M12 20v.1',
  world: `${ring(12, 12, 9)}M12 6.5a5.5 5.5 0 0 1 5.5 5.5${ring(12, 12, 1.5)}`,
  daily: 'M4 6h16v14H4zM4 10.5h16M8.5 3.5v4M15.5 3.5v4M12 15.2v.1',
  garden: 'M12 21v-9M12 15c-5 0-8-3-8-7c5 0 8 2 8 7M12 12c0-5 3-8 8-8c0 5-3 8-8 8',
  shelf: 'M3 20h18M5 20V5h4v15M9 8h4v12M14.5 8.5l3-1l3.5 12',

  // The page
  menu: 'M4 7h16M4 12h16M4 17h16',
  more: `${ring(5, 12, 0.8)}${ring(12, 12, 0.8)}${ring(19, 12, 0.8)}`,
  close: 'M6 6l12 12M18 6L6 18',
  help: 'M8.5 8.5a3.5 3.5 0 1 1 5.5 2.9c-1.3.9-2 1.5-2 3.1M12 18.9v.1',
  sound: `${SPEAKER}M15.5 9a4 4 0 0 1 0 6M18 6.5a7.5 7.5 0 0 1 0 11`,
  silent: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  calm: 'M19.5 14.5A8 8 0 1 1 9.5 4.5a6.5 6.5 0 0 0 10 10',
  numbers: 'M10 4L8 20M16 4l-2 16M5 9h15M4 15h15',
  hints: 'M9.5 18h5M10.5 21h3M9.5 15c0-2-3.5-3-3.5-6.5a6 5.5 0 0 1 12 0c0 3.5-3.5 4.5-3.5 6.5z',
  settings: `M4 7h8M17 7h3M4 17h3M12 17h8${ring(14.5, 7, 2.5)}${ring(9.5, 17, 2.5)}`,
  star: 'M12 3.5l2.6 5.6 6 .8-4.4 4.2 1.1 6-5.3-2.9-5.3 2.9 1.1-6L3.4 9.9l6-.8z',
  check: 'M5 12.5l4.5 4.5L19 7',
  lock: 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3',
  share: `${ring(6, 12, 2.5)}${ring(17.5, 6, 2.5)}${ring(17.5, 18, 2.5)}M8.3 10.8l7-3.6M8.3 13.2l7 3.6`,
  back: 'M19 12H5M11 6l-6 6 6 6',
  next: 'M5 12h14M13 6l6 6-6 6',
  plus: 'M12 5v14M5 12h14',
  trash: 'M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13',
  download: 'M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14',
  upload: 'M12 16V5M7.5 9L12 4.5 16.5 9M5 20h14',
  edit: 'M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5',
};

export type IconName = keyof typeof ICONS;

/** A picture in the colour of the text around it. It says nothing to a screen reader. */
export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
