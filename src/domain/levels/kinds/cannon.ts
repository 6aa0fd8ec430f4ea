import { CELL, cellOf } from '../game/constants';
import { PHASE, type Actor, type KindDefinition, type Terrain } from './definition';

/** In steps. A shot has flown its whole range before the next, so a cannon needs only one actor. */
const BEAT = { first: 60, every: 180 } as const;
const SHOT = { side: 512, speed: 96, range: 16 } as const;

function move(shot: Actor, terrain: Terrain, step: number): boolean {
  const age = (step + BEAT.every - BEAT.first) % BEAT.every;
  if (age === 0) shot.phase = PHASE.active;
  else if (shot.phase === PHASE.absent) return false;

  const { row, column } = shot.home;
  const flown = (age + 1) * SHOT.speed;
  const front = shot.facing > 0 ? (column + 1) * CELL - 1 + flown : column * CELL - flown;
  shot.x = shot.facing > 0 ? front + 1 - SHOT.side : front;
  shot.y = row * CELL + (CELL - SHOT.side) / 2;
  if (flown > SHOT.range * CELL || terrain.isSolid(row, cellOf(front))) shot.phase = PHASE.absent;
  return age === 0;
}

const CANNON = `
..Y.............
..KK.........KKK
...KKKKKKKKKKUUK
..KsUUUUUUSSKUSK
.KsSSSSSSSSsKSsK
KsssssssssssKssK
KsssssssssssKssK
KsssKKKKKsssKssK
.KsKEEEEEKssKssK
..KEEKdKEEKKKssK
..KEKdddKEK..KKK
..KEddYddEK.....
KKKEKdddKEKKKKKK
KDKEEKdKEEKDDDdK
KddKEEEEEKdddddK
KKKKKKKKKKKKKKKK`;

const BALL = `
..KKKK..
.KssssK.
KsWUsssK
KsUssssK
KsssssKK
KssssKKK
.KsKKKK.
..KKKK..`;

export const cannon: KindDefinition = {
  code: 26,
  letter: 'C',
  group: 'dangers',
  settings: { direction: ['right', 'left'] },
  defaults: { distance: SHOT.range },
  solidity: 'solid',
  actor: {
    width: SHOT.side,
    height: SHOT.side,
    contact: 'hurts',
    route: 'line',
    startsAbsent: true,
    move,
  },
  bound: {},
  look: { icon: CANNON, dot: '#6e779e', tint: 'slate', faces: true, actor: BALL },
  sound: { wave: 'saw', volume: 0.7, notes: [-26], beat: 0.09, slide: -3 },
};
