/**
 * The colour of each letter in a drawing. A drawing is a grid of these letters, one to a pixel,
 * with a dot where it is transparent.
 */
export const PALETTE: Readonly<Record<string, string>> = {
  K: '#2b2140', // ink
  W: '#fffdf5', // white
  c: '#ffe8c2', // cream
  O: '#fb8f2d', // orange
  o: '#cf5a1e',
  T: '#1fd1bd', // teal
  t: '#0d8a8f',
  L: '#e2c9ff', // lilac, purple
  P: '#ae74f5',
  p: '#7c48cf',
  N: '#ff9db5', // pink, red
  R: '#f0475a',
  r: '#a82848',
  Y: '#ffd93f', // gold
  y: '#eb9a1c',
  H: '#b9f066', // grass
  G: '#6fd046',
  g: '#379c4b',
  E: '#d9a068', // earth
  D: '#bb7b4c',
  d: '#97593d',
  U: '#d5dcf0', // stone
  S: '#a0aac9',
  s: '#6e779e',
  B: '#5aa2ff', // blue
  b: '#3563cc',
};

/** How the board marks a cell. The page shows the same beside its words. */
export const PINS = {
  end: { colour: '#fffdf5', symbol: '×' },
  lostCoin: { colour: '#ff9db5', symbol: '×' },
  trap: { colour: '#fb8f2d', symbol: '↓' },
  shortcut: { colour: '#e2c9ff', symbol: '?' },
  hardest: { colour: '#ffd93f', symbol: '!' },
  change: { colour: '#7bec68', symbol: '±' },
} as const;

export type PinStyle = keyof typeof PINS;
