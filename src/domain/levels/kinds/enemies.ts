// The Goomba is a soft jelly and the Koopa a hedgehog, so their looks say which can be stomped.
import { CELL, cellOf, ENEMY, GRAVITY, TOP_FALL_SPEED } from '../game/constants';
import { PHASE, type Actor, type ActorRule, type KindDefinition, type Terrain } from './definition';
import { coloured, frameOf, overlay } from './drawing';

const STEPS_TO_TOP_SPEED = TOP_FALL_SPEED / GRAVITY.falling;

function isOverFloor({ x }: Actor, terrain: Terrain, row: number): boolean {
  return terrain.isFloor(row, cellOf(x)) || terrain.isFloor(row, cellOf(x + ENEMY.width - 1));
}

function fall(enemy: Actor, terrain: Terrain): void {
  const rowBefore = cellOf(enemy.y + ENEMY.height);
  enemy.phase = Math.min(enemy.phase + 1, STEPS_TO_TOP_SPEED);
  enemy.y += enemy.phase * GRAVITY.falling;
  const row = cellOf(enemy.y + ENEMY.height);
  if (row > terrain.rows) enemy.phase = PHASE.absent;
  else if (row > rowBefore && isOverFloor(enemy, terrain, row)) {
    enemy.y = row * CELL - ENEMY.height;
    enemy.phase = PHASE.active;
  }
}

/** It walks until it is wholly over a gap, then falls straight down. It ignores all but the cells. */
function move(enemy: Actor, terrain: Terrain): boolean {
  if (enemy.phase === PHASE.absent) return false;
  const row = cellOf(enemy.y);
  if (enemy.phase !== PHASE.active || !isOverFloor(enemy, terrain, row + 1)) {
    fall(enemy, terrain);
    return false;
  }
  const front = enemy.facing > 0 ? enemy.x + ENEMY.width : enemy.x;
  if (front % CELL === 0) {
    const ahead = cellOf(front + enemy.facing);
    const isAtEdge = enemy.rule.route === 'patrol' && !terrain.isFloor(row + 1, ahead);
    if (isAtEdge || terrain.isSolid(row, ahead)) enemy.facing = enemy.facing > 0 ? -1 : 1;
  }
  enemy.x += enemy.facing * ENEMY.speed;
  return false;
}

function walker(
  contact: ActorRule['contact'],
  route: ActorRule['route'],
): Pick<KindDefinition, 'settings' | 'actor' | 'bound'> {
  return {
    settings: { direction: ['right', 'left'] },
    actor: { width: ENEMY.width, height: ENEMY.height, contact, route, move },
    bound: {},
  };
}

function walking(
  first: string,
  second: string,
): Pick<KindDefinition['look'], 'icon' | 'draw' | 'faces'> {
  const frames = [first, second];
  return { icon: first, draw: ({ time }) => frameOf(frames, time, 12), faces: true };
}

const JELLY_RESTING = `
  ................
  ................
  ................
  ................
  .....KKKKKK.....
  ...KK222222KK...
  ..K2112222222K..
  .K2112KK222KK2K.
  .K2122WWK2KWW2K.
  .K2222WK222WK2K.
  K22222WK222WK22K
  K22222222222222K
  K3222222KKK2223K
  K33222222222233K
  .K333333333333K.
  ..KKKKKKKKKKKK..`;

const JELLY_STRETCHED = `
  ................
  ................
  ......KKKK......
  ....KK2222KK....
  ...K21122222K...
  ..K2112222222K..
  ..K212KK222KKK..
  .K2222WWK2KWW2K.
  .K2222WK222WK2K.
  .K2222WK222WK2K.
  .K222222222222K.
  .K222222KKK222K.
  .K322222KNK223K.
  .K332222222233K.
  ..K3333333333K..
  ...KKKKKKKKKK...`;

const HEDGEHOG = `
  ..K...K...K.....
  ..KK..KK..KK....
  ..KWK.KWK.KWK...
  KKKWcKKWcKKWcK..
  KWcdcEddcEddcK..
  .KcddddddddKKK..
  ..KdEddEddcccK..
  KKKddEdddcKccK..
  KWcdddddcccKccK.
  .KcdEddEcccKccKK
  ..KddEddccNcccKK
  KKKddddddcccccK.
  KWcEddddddEEKK..
  .KKKKKKKKKKK....`;

const HEDGEHOG_STEP_1 = `${HEDGEHOG}
  ..KNNK...KNNK...
  ..KKKK...KKKK...`;

const HEDGEHOG_STEP_2 = `${HEDGEHOG}
  ....KNNKNNK.....
  ....KKKKKKK.....`;

const CAP = `
..KKKKKK.....
.KBBBYBBK....
KBBBBBBBbKKKK
KbbbbbbbbbbbK
.KKKKKKKKKKK.`;

export const goomba: KindDefinition = {
  code: 3,
  letter: 'g',
  group: 'basics',
  ...walker('stompable', 'walk'),
  look: {
    ...walking(coloured(JELLY_RESTING, 'LPp'), coloured(JELLY_STRETCHED, 'LPp')),
    dot: '#7c48cf',
    tint: 'violet',
    burst: 'stomp',
  },
  sound: { wave: 'sine', volume: 1.8, notes: [-14, -2], beat: 0.05, slide: 14 },
};

export const koopa: KindDefinition = {
  code: 4,
  letter: 'k',
  group: 'basics',
  ...walker('hurts', 'walk'),
  look: { ...walking(HEDGEHOG_STEP_1, HEDGEHOG_STEP_2), dot: '#2b2140', tint: 'green' },
};

export const patroller: KindDefinition = {
  code: 27,
  letter: 'p',
  group: 'dangers',
  ...walker('stompable', 'patrol'),
  look: {
    ...walking(
      overlay(coloured(JELLY_RESTING, 'WNR'), CAP, 3, 2),
      overlay(coloured(JELLY_STRETCHED, 'WNR'), CAP, 3, 1),
    ),
    dot: '#ff9db5',
    tint: 'pink',
    burst: 'stomp',
  },
  sound: { wave: 'sine', volume: 1.8, notes: [-9, 3, 8], beat: 0.04, slide: 14 },
};
