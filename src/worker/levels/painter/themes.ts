import { type Colour, colour } from './bitmap';

export interface Theme {
  readonly skyTop: Colour;
  readonly skyBottom: Colour;
  readonly gridLine: string;
}

const DAY: Theme = {
  skyTop: colour('#6cc3fa'),
  skyBottom: colour('#d8f4ff'),
  gridLine: 'rgb(30 70 130 / 0.2)',
};

const DUSK: Theme = {
  skyTop: colour('#2c3578'),
  skyBottom: colour('#6f66b3'),
  gridLine: 'rgb(255 255 255 / 0.16)',
};

export function themeFor(dark: boolean): Theme {
  return dark ? DUSK : DAY;
}
