// The hero is a fox cub in a scarf. Each pose is a head on a body, facing right.

import { HEAD, STANDING } from '../../../../domain/levels/kinds/markers';

const HEAD_EYES_SHUT = `
  ....KK.....KK...
  ...KOOK...KOOK..
  ...KONOKKKONOK..
  ...KOOOOOOOOOK..
  ...KOOOOOOOOOOK.
  ..KOOOOOOOOOOOK.
  ..KoOOOKKOOOKKK.
  ..KccOONccKcccK.
  ...KccccccccccK.
  ....KKccccccKK..`;

const HEAD_SHOUTING = `
  ....KK.....KK...
  ...KOOK...KOOK..
  ...KONOKKKONOK..
  ...KOOOOOOOOOK..
  ...KOOOOKOOOKOK.
  ..KOOOOOKOOOKOK.
  ..KoOOONccKcccK.
  ..KccccccrrrccK.
  ...KcccccrRrccK.
  ....KKccccccKK..`;

const WAGGING = `
  ....KtTTTTTTK...
  .KKKKtTOcccOK...
  KWWOKOtOcccOK...
  KWOOoKOOOOOOK...
  .KKKKKooKKooK...
  .....KKKKKKKK...`;

const STRIDING = `
  .KTTKtTTTTTTK...
  KKKttKOOcccOOK..
  KWWKKOOOcccKOK..
  KWOOoOOOOOOOKK..
  .KKKooKKKKKooK..
  ...KKK.....KKK..`;

const PASSING = `
  ..KKKtTTTTTTK...
  .KTTtKOOcccOK...
  .KKKKOOOOccOK...
  KWWOoKOOOOOK....
  KWOOKKKoooK.....
  .KKK...KKKK.....`;

const PUSHING = `
  .KTtKtTTTTTTK...
  KKKKtKOOcccOK...
  KWWKKOOOOOcOK...
  KWOOoKOOOOOooK..
  .KKKKKooKKKKKK..
  .....KKKK.......`;

const LEAPING = `
  ...KKtTTTTTTKKK.
  ..KTtKOOcccOOOK.
  .KTKKOOOcccOKK..
  .KKOoOOOOOOooK..
  KWWOKooKKKKKK...
  KWWKKKK.........`;

const SPREAD = `
  KWWKKtTTTTTTKKK.
  KWOKOOOOcccOOOK.
  KOOOKKOOcccOKK..
  .KOOoOOOOOOOK...
  ..KKKooKKKKooK..
  ....KKK....KKK..`;

export const HERO_STANDING = HEAD + STANDING;
export const HERO_WAGGING = HEAD + WAGGING;
export const HERO_BLINKING = HEAD_EYES_SHUT + STANDING;
export const HERO_STRIDING = HEAD + STRIDING;
export const HERO_PASSING = HEAD + PASSING;
export const HERO_PUSHING = HEAD + PUSHING;
export const HERO_JUMPING = HEAD + LEAPING;
export const HERO_FALLING = HEAD + SPREAD;
export const HERO_CHEERING = HEAD_SHOUTING + SPREAD;
export const HERO_HURT = HEAD_EYES_SHUT + SPREAD;
