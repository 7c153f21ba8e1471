const RING = 'M12 3a9 9 0 1 0 .01 0';

/** The icons of dialogs, panels and add-ons, which the first cards do not wait for. */
export const OVERLAY_ICONS = {
  // Icons are only stroked, so the square is filled by smaller ones.
  stop: 'M7 7h10v10H7zm1.5 1.5h7v7h-7zM10 10h4v4h-4zm1.5 1.5h1v1h-1z',
  next: 'm9 5 7 7-7 7',
  eye: 'M2 12q10-13 20 0-10 13-20 0m10-2.5a2.5 2.5 0 1 0 .01 0',
  arrow: 'M4 12h16m-6-6 6 6-6 6',
  previous: 'm15 5-7 7 7 7',
  first: 'm18 5-7 7 7 7M6 5v14',
  last: 'm6 5 7 7-7 7M18 5v14',
  edit: 'm4 20 1-5L16 4l4 4L9 19z',
  erase: 'M8 5h13v14H8l-6-7zm4 4 5 6m0-6-5 6',
  restart: 'M4 4v5h5M4.5 9A8 8 0 1 1 4.5 15',
  star: 'm12 3 3 6 6 1-4.5 4.5 1 6.5-5.5-3-5.5 3 1-6.5L3 10l6-1z',
  rescue: `${RING}M12 8a4 4 0 1 0 .01 0M6 6l3 3m9-3-3 3M6 18l3-3m9 3-3-3`,
  review: `${RING}M12 7v5l3 3`,
  games: 'M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1',
  calendar: 'M4 6h16v14H4zm0 5h16M8 3v4m8-4v4',
  statistics: 'M5 20v-7m7 7V4m7 16V9',
  share: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8',
  save: 'M12 3v12m-4-4 4 4 4-4M5 20h14',
  open: 'M3 19V5h6l2 3h10v11z',
  settings: 'M4 7h16M4 17h16M9 4v6m6 4v6',
  help: `${RING}M9.5 9.5c0-3 5-3 5 0 0 2-2.5 1.5-2.5 4m0 3v.1`,
  fullScreen: 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5',
};
