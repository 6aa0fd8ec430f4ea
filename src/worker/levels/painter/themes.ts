import { type Colour, colour } from './bitmap';

export interface Tones {
  readonly lit: Colour;
  readonly shaded: Colour;
}

export interface Theme {
  readonly skyTop: Colour;
  readonly skyBottom: Colour;
  readonly gridLine: string;
  /** The sun by day, the moon at dusk. */
  readonly orb: Colour;
  readonly starry: boolean;
  readonly cloud: Tones;
  readonly snow: Tones;
  readonly mountain: Tones;
  readonly hill: Tones;
  readonly farTrees: Tones;
  readonly nearTrees: Tones;
}

function tones(lit: string, shaded: string): Tones {
  return { lit: colour(lit), shaded: colour(shaded) };
}

const DAY: Theme = {
  skyTop: colour('#6cc3fa'),
  skyBottom: colour('#d8f4ff'),
  gridLine: 'rgb(30 70 130 / 0.2)',
  orb: colour('#fff6c2'),
  starry: false,
  cloud: tones('#ffffff', '#d9edff'),
  snow: tones('#f6fbff', '#d6e6fb'),
  mountain: tones('#b2d0f3', '#9dbdec'),
  hill: tones('#b3e8c2', '#9bdcb8'),
  farTrees: tones('#89d2ae', '#79c6a8'),
  nearTrees: tones('#6fc0a0', '#5fb098'),
};

const DUSK: Theme = {
  skyTop: colour('#2c3578'),
  skyBottom: colour('#6f66b3'),
  gridLine: 'rgb(255 255 255 / 0.16)',
  orb: colour('#fdf3d0'),
  starry: true,
  cloud: tones('#7b78c2', '#6463b0'),
  snow: tones('#a9a6de', '#8584c8'),
  mountain: tones('#5558a6', '#494c98'),
  hill: tones('#456a9c', '#3c5a90'),
  farTrees: tones('#38628c', '#325482'),
  nearTrees: tones('#2e4f78', '#28426a'),
};

export function themeFor(dark: boolean): Theme {
  return dark ? DUSK : DAY;
}
