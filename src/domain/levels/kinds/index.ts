import { brick, crumbling, prize } from './blocks';
import { cannon } from './cannon';
import { goomba, koopa, patroller } from './enemies';
import { ground, wall } from './ground';
import { blueDoor, blueKey, redDoor, redKey, yellowDoor, yellowKey } from './keys';
import { ledge, movingLedge } from './ledges';
import { castle, hero } from './markers';
import { coin, mushroom } from './pickups';
import { portal } from './portal';
import { checkpoint, sign } from './posts';
import { spikes } from './spikes';
import { spring } from './spring';
import { offBlock, onBlock, toggle } from './switch';

/** Every kind of object, in the order of the palette. These names are stored, so they never change. */
export const REGISTRY = {
  ground,
  wall,
  goomba,
  koopa,
  coin,
  mushroom,
  hero,
  castle,
  ledge,
  movingLedge,
  spring,
  brick,
  prize,
  crumbling,
  spikes,
  cannon,
  patroller,
  redKey,
  redDoor,
  blueKey,
  blueDoor,
  yellowKey,
  yellowDoor,
  switch: toggle,
  onBlock,
  offBlock,
  portal,
  checkpoint,
  sign,
};
