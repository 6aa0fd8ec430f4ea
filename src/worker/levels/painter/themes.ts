import type { LevelSettings } from '../../../domain/levels/constants';
import { type PixelColour, colour } from './bitmap';

export interface Tones {
  readonly lit: PixelColour;
  readonly shaded: PixelColour;
}

export interface Theme {
  readonly skyTop: PixelColour;
  readonly skyBottom: PixelColour;
  readonly gridLine: string;
  /** The sun by day, the moon at dusk. */
  readonly orb: PixelColour;
  readonly sky: 'day' | 'stars' | 'rock';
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
  sky: 'day',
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
  sky: 'stars',
  cloud: tones('#7b78c2', '#6463b0'),
  snow: tones('#a9a6de', '#8584c8'),
  mountain: tones('#5558a6', '#494c98'),
  hill: tones('#456a9c', '#3c5a90'),
  farTrees: tones('#38628c', '#325482'),
  nearTrees: tones('#2e4f78', '#28426a'),
};

const NIGHT: Theme = {
  ...DUSK,
  skyTop: colour('#141c48'),
  skyBottom: colour('#2f5a8c'),
  cloud: tones('#39497f', '#2c3a6c'),
  snow: tones('#7f9cc9', '#607cb0'),
  mountain: tones('#2f4478', '#263868'),
  hill: tones('#2a5478', '#234768'),
  farTrees: tones('#245068', '#1f445c'),
  nearTrees: tones('#1d4256', '#18364a'),
};

/** Its clouds hang from the roof, its mountains are rock, and its trees are boulders. */
const CAVE: Theme = {
  ...DUSK,
  skyTop: colour('#3a2c4c'),
  skyBottom: colour('#5d4660'),
  sky: 'rock',
  cloud: tones('#65506e', '#503e5c'),
  snow: tones('#75607e', '#5f4c6a'),
  mountain: tones('#624c6a', '#493754'),
  hill: tones('#66506a', '#56425e'),
  farTrees: tones('#5e4860', '#513d57'),
  nearTrees: tones('#523e54', '#45344c'),
};

export function themeFor(look: LevelSettings['look'], dark: boolean): Theme {
  return { meadow: dark ? DUSK : DAY, cave: CAVE, night: NIGHT }[look];
}
