// Where a game starts and where it ends.
import type { KindDefinition } from './definition';

export const HEAD = `
  ....KK.....KK...
  ...KOOK...KOOK..
  ...KONOKKKONOK..
  ...KOOOOOOOOOK..
  ...KOOOOOOOOOOK.
  ..KOOOOOKOOOKOK.
  ..KoOOOOKOOOKOK.
  ..KccOONccKcccK.
  ...KccccccccccK.
  ....KKccccccKK..`;

export const STANDING = `
  .KK.KtTTTTTTK...
  KWWKKtTOcccOK...
  KWOOKOtOcccOK...
  .KOOoKOOOOOOK...
  ..KKKKooKKooK...
  .....KKKKKKKK...`;

const SMALL_CASTLE = `
  .......KRRR.....
  .......KRRRR....
  .......KR.......
  ..K....KK....K..
  .KBK..KBbK..KBK.
  KBBbKKBBbbKKBBbK
  KKKKKKKKKKKKKKKK
  KWccKWccccEKccEK
  KWKcKWcKKcEKcKEK
  KWccKWccccEKccEK
  KWccccKKKKccccEK
  KWcccKDDDdKcccEK
  KWEccKDDDdKcEcEK
  KWcccKDDYdKcccEK
  KEEEEKDDDdKEEEEK
  KKKKKKKKKKKKKKKK`;

export const hero = {
  code: 7,
  letter: 'M',
  group: 'basics',
  isUnique: true,
  bound: {},
  look: { icon: HEAD + STANDING, dot: '#fb8f2d', tint: 'red' },
} as const satisfies KindDefinition;

export const castle = {
  code: 8,
  letter: 'F',
  group: 'basics',
  isUnique: true,
  touch(game) {
    if (game.coinsLeft === 0) game.win();
  },
  bound: {},
  look: { icon: SMALL_CASTLE, dot: '#3563cc', tint: 'blue' },
} as const satisfies KindDefinition;
