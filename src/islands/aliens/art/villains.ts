/** The villains, on a grid of 200 by 200 with the ground at the foot. */
import type { Villain } from '../../../domain/aliens/adventure/constants';
import { flat, INK, limb, line, solid, type ArtLayer } from './Layers';
import { box, disc, oval, star } from './shapes';

export interface VillainArt {
  readonly layers: readonly ArtLayer[];
  /** The centre and radius of each eye. The face is drawn apart, since it follows the battle. */
  readonly eyes: readonly (readonly [x: number, y: number, radius: number])[];
  /** The middle of the upper lip, and the mouth's width. */
  readonly mouth?: readonly [y: number, width: number];
}

/** Each layer, and its mirror image. */
function pair(...layers: ArtLayer[]): ArtLayer[] {
  return layers.flatMap((layer) => [layer, { ...layer, transform: 'matrix(-1 0 0 1 200 0)' }]);
}

function twoEyes(apart: number, y: number, radius: number): VillainArt['eyes'] {
  return [
    [100 - apart, y, radius],
    [100 + apart, y, radius],
  ];
}

const STEEL = '#b9c4d4';
const IRON = '#66708a';
const RED = '#f0483e';
const GOLD = '#ffcf3f';
const SNOW = '#f4fbff';
const ICE = '#9fdcff';
const SHINE = '#ffffff55';
const SHADOW = '#150f2626';

export const VILLAIN_ART: Record<Villain, VillainArt> = {
  can: {
    layers: [
      ...pair(
        limb(IRON, 7, 'M82 160v24M58 125q-26 0-27-28'),
        solid(RED, oval(76, 187, 16, 7) + disc(30, 88, 14)),
      ),
      solid(STEEL, 'M60 62l62-40q14 4 10 14L76 66z'),
      solid(STEEL, box(56, 62, 88, 106, 10)),
      flat('#ff9a3c', 'M56 82h88v70H56z'),
      flat(SHADOW, 'M128 64h16v96l-16 8z'),
      flat(SHINE, box(62, 72, 6, 86, 3)),
      solid(IRON, oval(100, 62, 42, 6)),
    ],
    eyes: twoEyes(19, 104, 13),
    mouth: [128, 42],
  },
  crab: {
    layers: [
      ...pair(
        limb('#d8542b', 8, 'M62 150l-28 8-8 30M72 162l-16 10v16M56 130q-26-6-24-30M86 112l-3-28'),
        solid(RED, 'M9 88V58h16v26q7 9 14 0V58h16v30q-23 30-46 0z'),
        solid(SNOW, 'M9 46h16v12H9zM39 46h16v12H39z'),
        line(GOLD, 3, 'M18 34l7-10 6 8 8-12 7 12'),
      ),
      solid('#ff8442', oval(100, 138, 56, 36)),
      flat(SHINE, oval(84, 114, 20, 5)),
      ...pair(flat('#a63a1c', disc(56, 136, 3) + disc(63, 152, 3) + disc(63, 121, 3))),
    ],
    eyes: twoEyes(18, 82, 14),
    mouth: [132, 52],
  },
  tyre: {
    layers: [
      solid('#ff7a2e', 'M66 60Q56 34 74 14q2 16 12 20 0-20 18-30-2 18 12 28 8-6 10-18 18 22 8 46z'),
      flat(GOLD, 'M80 56q0-12 6-14 8 4 14-14 6 14 16 14 6 4 6 14z'),
      ...pair(limb(IRON, 7, 'M36 126l-20 12'), solid(SNOW, disc(13, 142, 10))),
      solid('#3d3a52', star(100, 120, 73, 65, 18)),
      line('#5c5878', 4, disc(100, 120, 57)),
      solid(GOLD, disc(100, 120, 45)),
      flat(SHINE, oval(88, 86, 16, 5)),
    ],
    eyes: twoEyes(18, 108, 13),
    mouth: [131, 48],
  },
  drone: {
    layers: [
      ...pair(
        limb(IRON, 7, 'M66 88L36 64V48M82 146v20l-12 14m12-14l8 14'),
        solid(SNOW, oval(36, 44, 31, 4)),
        solid(RED, disc(36, 44, 5)),
      ),
      limb(STEEL, 3, 'M100 64l-6-14 10-8-4-14'),
      solid(RED, disc(100, 24, 7)),
      solid(GOLD, oval(100, 108, 52, 46)),
      ...pair(flat('#3d3a52', 'M62 77q-10 31 0 62l9 7q-12-38 0-76z')),
      flat(SHINE, oval(96, 70, 16, 4)),
    ],
    eyes: [[100, 100, 21]],
    mouth: [131, 34],
  },
  king: {
    layers: [
      solid('#b3243c', 'M52 78h96l30 110-26-8-22 8H70l-22-8-26 8z'),
      ...pair(solid(IRON, box(60, 160, 32, 31, 6)), limb(IRON, 16, 'M52 104q-26 8-28 36')),
      solid('#c9743a', 'M46 90h108l-14 76H60z'),
      solid('#ffb02e', box(76, 122, 48, 32, 8)),
      line(INK, 4, 'M88 122v32M100 122v32M112 122v32'),
      ...pair(
        solid(STEEL, star(46, 94, 22, 17, 9)),
        solid(STEEL, box(5, 134, 38, 34, 11)),
        line(INK, 3, 'M17 156v12M30 156v12'),
      ),
      solid(STEEL, box(64, 42, 72, 66, 12)),
      flat(SHADOW, 'M124 44h12v56l-12 8z'),
      solid(GOLD, 'M64 44l-6-34 22 16 20-22 20 22 22-16-6 34z'),
      flat(RED, disc(100, 31, 6)),
    ],
    eyes: twoEyes(17, 68, 11),
    mouth: [87, 44],
  },

  snowball: {
    layers: [
      ...pair(limb('#8a5a36', 6, 'M44 128L14 100m10 9l-18 2m18-2l1-20')),
      solid(SNOW, disc(100, 128, 63)),
      flat('#cfe6fa', 'M160 110a63 63 0 0 1-104 63q84 6 104-63z'),
      solid(RED, 'M54 82q6-46 46-46t46 46z'),
      solid(GOLD, box(48, 72, 104, 16, 8) + star(100, 28, 15, 11, 9)),
      solid('#ff8442', 'M102 126v13l-34-3z'),
    ],
    eyes: twoEyes(23, 112, 12),
    mouth: [149, 56],
  },
  penguin: {
    layers: [
      ...pair(solid('#ff9a3c', oval(76, 187, 20, 7))),
      solid(ICE, 'M20 122L8 44l24 30 2 46z'),
      solid('#35406e', 'M58 104Q28 112 18 126q16 14 42 10zM142 104q30 18 36 52-22-4-38-20z'),
      solid('#35406e', oval(100, 120, 50, 65)),
      flat(SNOW, oval(100, 146, 35, 38) + disc(82, 92, 20) + disc(118, 92, 20)),
      solid('#ff9a3c', 'M82 112q18-12 36 0l-18 18z'),
      line(INK, 3, 'M86 113q14 6 28 0'),
      solid('#b3243c', 'M36 66q14-6 22-30 42-30 84 0 8 24 22 30-64-14-128 0z'),
      line(SNOW, 5, 'M90 34l20 16m0-16L90 50'),
      line(INK, 4, 'M100 72l48 30'),
      flat(INK, disc(119, 92, 14)),
    ],
    eyes: [[82, 92, 12]],
  },
  jelly: {
    layers: [
      ...pair(
        limb('#ff9de1', 8, 'M56 116q-26 18-16 36t-18 24M78 120q-12 20-4 36t-8 30'),
        line(GOLD, 4, 'M22 60l-12 14 14 4-12 16'),
      ),
      limb(ICE, 8, 'M100 120q10 20 0 36t4 30'),
      solid(ICE, 'M76 40l4-28 12 18 8-24 8 24 12-18 4 28z'),
      solid(
        '#c58bff',
        'M36 112q-2-80 64-80t64 80q-8 18-21 6-11 16-22 4-21 14-42 0-11 12-22-4-13 12-21-6z',
      ),
      flat(SHINE, 'M50 78q6-30 34-36-20 14-26 38z'),
    ],
    eyes: twoEyes(22, 78, 14),
    mouth: [101, 32],
  },
  yeti: {
    layers: [
      ...pair(
        solid('#6f9fe0', oval(70, 185, 24, 10)),
        solid(GOLD, 'M66 52Q36 44 42 12q10 18 36 22z'),
        limb('#dcecfb', 26, 'M52 96q-30 16-28 52'),
        solid('#6f9fe0', disc(24, 160, 17)),
      ),
      solid(SNOW, star(100, 122, 62, 55, 16) + star(100, 76, 52, 45, 14)),
      flat('#cfe6fa', star(100, 146, 30, 25, 10)),
      solid('#6f9fe0', box(66, 54, 68, 60, 24)),
    ],
    eyes: twoEyes(16, 74, 10),
    mouth: [91, 46],
  },
  queen: {
    layers: [
      solid('#5b7cf0', star(100, 72, 70, 46, 10)),
      limb(SNOW, 5, 'M24 188V62'),
      solid('#7ff5ff', star(24, 46, 21, 9, 6)),
      limb(ICE, 8, 'M80 116l-28 12-26-10M120 116l32 10 16-22'),
      solid('#3f55c9', 'M82 102h36l8 30 40 58-24-8-20 10-22-10-22 10-20-10-24 8 40-58z'),
      flat(ICE, 'M100 118l24 62-24-6-24 6z'),
      solid('#dff6ff', 'M66 54h68q4 44-34 60-38-16-34-60z'),
      solid('#7ff5ff', 'M64 54l-4-32 16 16 8-26 8 20 8-30 8 30 8-20 8 26 16-16-4 32z'),
    ],
    eyes: twoEyes(15, 76, 10),
    mouth: [94, 24],
  },

  bat: {
    layers: [
      ...pair(
        solid('#ff5fa8', 'M70 96Q44 46 4 58q10 26 0 60 18-8 24 14 16-10 24 12l20-10z'),
        line('#9c2466', 3, 'M62 104L10 64M62 110l-34 16'),
        solid('#8a63e8', 'M62 84l-4-56 36 38z'),
        flat('#ffb3d6', 'M67 72l-3-28 18 22z'),
        limb(GOLD, 5, 'M86 152v18l-8 8m8-8l6 8'),
      ),
      solid('#8a63e8', oval(100, 110, 46, 48)),
      flat(SHINE, oval(92, 72, 14, 4)),
    ],
    eyes: twoEyes(18, 100, 14),
    mouth: [125, 42],
  },
  eye: {
    layers: [
      ...pair(
        limb('#2fbfa0', 8, 'M62 70Q30 64 28 34M70 136q-34 4-34 30t-20 16M88 146q-8 20-2 40'),
        solid(SNOW, disc(28, 28, 12)),
        flat(RED, disc(27, 30, 6)),
      ),
      solid('#45e0b8', disc(100, 100, 54)),
      flat(SHADOW, 'M152 86a54 54 0 0 1-88 54q72 6 88-54z'),
      solid('#7a5236', 'M50 54q50-14 100 0l-18-10-6-28-26 6-26-6-6 28z'),
      line(RED, 6, 'M72 39q28-6 56 0'),
    ],
    eyes: [[100, 94, 28]],
    mouth: [131, 34],
  },
  slime: {
    layers: [
      ...pair(limb('#7ddc3a', 18, 'M50 136q-28-2-30-34')),
      solid('#7ddc3a', 'M14 190q-4-16 18-20 10-30 14-66 8-52 54-52t54 52q4 36 14 66 22 4 18 20z'),
      flat(
        '#b6f57a',
        disc(52, 168, 8) + disc(146, 160, 10) + disc(132, 178, 5) + oval(70, 76, 6, 10),
      ),
      solid('#3d3a52', 'M76 50L72 10h56l-4 40zM58 48h84v9H58z'),
      flat(RED, 'M75 36h50l-1 10H76z'),
      solid(RED, 'M100 170l-20-10v20l40-20v20z'),
    ],
    eyes: [
      [80, 96, 16],
      [121, 99, 12],
    ],
    mouth: [124, 66],
  },
  spider: {
    layers: [
      line(SNOW, 2, 'M100 0v40'),
      ...pair(
        limb(
          '#ff8442',
          7,
          'M66 104L34 52 12 84M60 116L22 100 6 138M60 132l-32 8-10 46M70 148l-20 14v26',
        ),
      ),
      solid('#5a3fa8', disc(100, 70, 42)),
      flat(GOLD, 'M106 34L88 58h12l-6 18 20-26h-12z'),
      solid('#7c5ce0', oval(100, 126, 48, 42)),
    ],
    eyes: [[66, 128, 6], [134, 128, 6], ...twoEyes(16, 114, 13)],
    mouth: [138, 42],
  },
  eclipse: {
    layers: [
      flat('#ff7a2e', star(100, 66, 68, 48, 14)),
      flat(GOLD, star(100, 66, 57, 47, 14)),
      solid('#b3243c', 'M56 104h88l38 86-28-8-24 10H70l-24-10-28 8z'),
      solid('#3b2a78', 'M66 104h68l-8 86H74z'),
      ...pair(
        limb('#3b2a78', 12, 'M60 122l-26 22-14-18'),
        solid('#7ff5ff', star(18, 112, 16, 9, 7)),
        solid(GOLD, 'M76 104l-42-8 10 14-8 8 36 10z'),
      ),
      solid(GOLD, star(100, 146, 17, 8, 4)),
      solid('#2a1f52', disc(100, 68, 42)),
      flat('#5a45a8', 'M100 26a42 42 0 0 0-30 71q-14-50 30-71z'),
    ],
    eyes: twoEyes(17, 62, 11),
    mouth: [83, 44],
  },
};
