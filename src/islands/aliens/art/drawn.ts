import type { LookPart } from '../../../domain/aliens/constants';
import { disc, type EmblemArt } from './shapes';

interface DrawnAlien extends EmblemArt {
  /** The parts of the whole figure. They include a face only if the emblem is not a face. */
  readonly parts: Partial<Record<LookPart, number>>;
}

const MUMMY: DrawnAlien = {
  parts: { colour: 85, trim: 60, body: 0, limbs: 4 },
  body: 'M24 4c9 0 14 6 14 15v9c0 9-7 16-14 16S10 37 10 28v-9c0-9 5-15 14-15z',
  limbs: 'M36 31c6 1 3 8 9 9',
  holes: 'M13 20l22-3v7l-22 2z',
  seams: 'M12 10l25 4M11 16l20-10M10 29l27 4M13 37l24-9M17 41l17-3',
};

const GOLEM: DrawnAlien = {
  parts: { colour: 190, trim: 95, body: 0, limbs: 0 },
  body: 'M13 12h22v17l2 3v11H11V32l2-3z',
  limbs: 'M12 27H6V13M36 27h6V13M7 8l8-3 4 3 7-4 5 4 5-3 5 3',
  holes: 'M16 22h6v4h-6zM26 22h6v4h-6z',
  seams: 'M13 18h22M17 35h14M20 33v4M24 33v4M28 33v4',
};

/** Keyed by the name in lower case, without spaces or hyphens. */
export const DRAWN: ReadonlyMap<string, DrawnAlien> = new Map(
  Object.entries({
    heatblast: {
      parts: { colour: 45, trim: 95, body: 0, limbs: 0 },
      body: 'M25 2c1 7 7 9 8 16 2-1 3-4 3-6 4 5 5 10 5 16 0 10-8 17-17 17S7 38 7 29c0-6 3-10 6-14 0 3 1 5 3 6-1-8 3-14 9-19z',
      holes: 'M13 27l9 4-1 3c-5 0-8-2-8-7zM35 27l-9 4 1 3c5 0 8-2 8-7zM19 38h10l-5 3z',
    },
    wildmutt: {
      parts: { colour: 65, trim: 85, body: 1, limbs: 1, head: 5, top: 4, eyes: 4, mouth: 1 },
      body: `M24 23c6 0 8 5 11 9 5 6 1 12-4 11l-7-1-7 1c-5 1-9-5-4-11 3-4 5-9 11-9z
        M17 3c5 6 7 16 1 17s-6-9-1-17zM31 3c-5 6-7 16-1 17s6-9 1-17z
        M4 14c7 4 11 12 6 14s-7-6-6-14zM44 14c-7 4-11 12-6 14s7-6 6-14z`,
      seams: 'M17 34l3.5 3 3.5-4 3.5 4 3.5-3',
    },
    diamondhead: {
      parts: { colour: 175, trim: 200, body: 0, limbs: 5 },
      body: 'M24 2l10 12v18L24 46 14 32V14zM3 15l8 5v13l6 9-11-8zM45 15l-8 5v13l-6 9 11-8z',
      holes: 'M16 22l6 3-1 3-5-2zM32 22l-6 3 1 3 5-2z',
      seams: 'M14 14l10 5 10-5M24 2v17M19 34l5 2 5-2',
    },
    xlr8: {
      parts: { colour: 240, trim: 200, body: 2, limbs: 1, head: 2, top: 1, eyes: 4, mouth: 0 },
      body: 'M33 2L14 27h11l-5 19 24-28H31z',
      limbs: 'M8 13h10M3 21h8M6 34h11',
    },
    greymatter: {
      parts: { colour: 130, trim: 110, body: 2, limbs: 4 },
      body: `M24 13c11 0 18 6 18 13 0 9-11 17-18 17S6 35 6 26c0-7 7-13 18-13z${disc(12, 21, 9)}${disc(36, 21, 9)}`,
      limbs: 'M24 3v4M15 5l2 3M33 5l-2 3',
      holes: 'M7 19h10v4H7zM31 19h10v4H31z',
      seams: 'M19 34q5 3 10 0',
    },
    fourarms: {
      parts: { colour: 25, trim: 70, body: 0, limbs: 2, head: 3, top: 2, eyes: 5, mouth: 4 },
      body: `${disc(24, 11, 6)}M14 19h20l-4 17 2 9h-6l-2-6-2 6h-6l2-9z
        ${disc(6, 9, 4)}${disc(42, 9, 4)}${disc(6, 38, 4)}${disc(42, 38, 4)}`,
      limbs: 'M15 21H6V10M33 21h9V10M17 29H6v8M31 29h11v8',
      seams: 'M24 20v14M21 10h1M26 10h1M21 13h1M26 13h1',
    },
    stinkfly: {
      parts: { colour: 115, trim: 170, body: 2, limbs: 3, head: 2, top: 5, eyes: 3, mouth: 1 },
      body: `${disc(24, 17, 6)}M24 24c7 3 5 12 0 22-5-10-7-19 0-22z
        M18 23C8 17 1 22 3 28s11 3 15-5zM30 23c10-6 17-1 15 5s-11 3-15-5z
        M18 29c-8 4-10 11-6 12s7-5 6-12zM30 29c8 4 10 11 6 12s-7-5-6-12z
        ${disc(17, 5, 3)}${disc(31, 5, 3)}${disc(9, 12, 3)}${disc(39, 12, 3)}`,
      limbs: 'M22 13l-5-7M26 13l5-7M19 16l-9-4M29 16l9-4',
      seams: 'M20 30h8M20 35h8',
    },
    ripjaws: {
      parts: { colour: 210, trim: 160, body: 3, limbs: 1 },
      body: `M24 13c10 0 16 6 17 14l5-4-2 13-5-2c-3 7-8 11-15 11s-12-4-15-11l-5 2-2-13 5 4c1-8 7-14 17-14z${disc(35, 7, 4)}`,
      limbs: 'M24 14c-1-8 4-11 9-8',
      holes:
        'M13 20l7 3-6 2zM35 20l-7 3 6 2zM12 28h3l3 5 3-5 3 5 3-5 3 5 3-5h3c0 5-2 9-5 11l-3-3-4 5-4-5-3 3c-3-2-5-6-5-11z',
    },
    upgrade: {
      parts: { colour: 145, trim: 120, body: 4, limbs: 0 },
      body: 'M24 3c9 0 14 7 14 16 0 9 1 15 6 21 1 3-1 5-4 5H8c-3 0-5-2-4-5 5-6 6-12 6-21 0-9 5-16 14-16z',
      holes: `${disc(13, 39, 2)}${disc(35, 39, 2)}${disc(24, 40, 2)}`,
      seams: `${disc(24, 16, 6)}M24 22v17M19 28v4l-6 6M29 28v4l6 6`,
    },
    ghostfreak: {
      parts: { colour: 305, trim: 280, body: 3, limbs: 1 },
      body: 'M24 3c9 0 14 7 14 15l7 9-8-2c-1 11-9 20-24 21 5-3 6-6 4-10-3-4-6-7-6-11l-8 2 7-9c0-8 5-15 14-15z',
      holes: 'M16 17q8-9 16 0-8 9-16 0z',
      seams: 'M26 3l-2 9M24 22l4 6-5 5 2 6',
    },
    cannonbolt: {
      parts: { colour: 95, trim: 70, body: 1, limbs: 0, head: 0, top: 3, eyes: 2, mouth: 0 },
      body: disc(27, 24, 19),
      limbs: 'M3 12h5M2 36h6',
      holes: disc(27, 24, 3),
      seams: `${disc(27, 24, 8)}M27 16q3-7 11-8M34 20q8-1 12 5M34 28q5 6 2 13M27 32q-3 7-11 8M20 28q-8 1-12-5M20 20q-5-6-2-13`,
    },
    wildvine: {
      parts: { colour: 140, trim: 110, body: 4, limbs: 4 },
      body: 'M24 2c9 7 11 18 0 27-11-9-9-20 0-27zM3 12c9 2 10 13 17 19C9 32 2 24 3 12zM45 12c-9 2-10 13-17 19 11 1 18-7 17-19z',
      limbs: 'M24 28v16M24 34c-3 9-13 11-14 4M24 34c3 9 13 11 14 4',
      holes: disc(24, 16, 3.5),
    },
    blitzwolfer: {
      parts: { colour: 265, trim: 240, body: 0, limbs: 1 },
      body: 'M8 3l11 10h10L40 3l1 17 4 8-10 5-6 12H19l-6-12-10-5 4-8z',
      holes: 'M12 21l9 4-1 3-6-2zM36 21l-9 4 1 3 6-2zM20 35h8l-4 5zM11 10l4 4-4 3zM37 10l-4 4 4 3z',
    },
    snareoh: MUMMY,
    benmummy: MUMMY,
    frankenstrike: GOLEM,
    benvicktor: GOLEM,
    upchuck: {
      parts: { colour: 125, trim: 100, body: 1, limbs: 1 },
      body: `M24 9c13 0 20 9 20 19 0 10-9 16-20 16S4 38 4 28C4 18 11 9 24 9z${disc(14, 10, 6)}${disc(34, 10, 6)}`,
      holes: `${disc(14, 10, 2.5)}${disc(34, 10, 2.5)}M10 21h5l2 4 2-4h10l2 4 2-4h5c0 8-3 13-8 16 0-9-12-9-12 0-5-3-8-8-8-16z`,
    },
    ditto: {
      parts: { colour: 225, trim: 260, body: 2, limbs: 0, head: 0, top: 7, eyes: 0, mouth: 0 },
      body: `${disc(24, 12, 9)}${disc(12, 34, 9)}${disc(36, 34, 9)}`,
      limbs: 'M17 7l-3-3M31 7l3-3M5 28l-2-3M43 28l2-3',
      holes: [20, 28, 8, 16, 32, 40].map((x, eye) => disc(x, eye < 2 ? 11 : 33, 2)).join(''),
      seams: 'M21 16q3 2 6 0M9 38q3 2 6 0M33 38q3 2 6 0',
    },
    eyeguy: {
      parts: { colour: 100, trim: 140, body: 0, limbs: 0 },
      body: `M2 27q22-24 44 0-22 24-44 0z${disc(9, 12, 4)}${disc(24, 6, 4)}${disc(39, 12, 4)}${disc(9, 42, 3)}${disc(39, 42, 3)}`,
      holes: `M24 20q6 7 0 14-6-7 0-14z${disc(9, 12, 1.5)}${disc(24, 6, 1.5)}${disc(39, 12, 1.5)}`,
      seams: disc(24, 27, 9),
    },
    waybig: {
      parts: { colour: 10, trim: 240, body: 0, limbs: 5, head: 5, top: 1, eyes: 2, mouth: 2 },
      body: 'M15 3l5 3h8l5-3-3 9v4l10 1 3 15h-6l-4-9-2 9 3 14h-7l-3-11-3 11h-7l3-14-2-9-4 9H5l3-15 10-1v-4zM2 46v-8h4v3h4v5zM38 46v-6h4v-3h4v9z',
      seams: 'M21 10l3 1 3-1M19 20l5 5 5-5',
    },
    spitter: {
      parts: { colour: 200, trim: 100, body: 1, limbs: 4 },
      body: `${disc(18, 27, 15)}M30 22l7-1v12l-7-1zM9 16l1-9 6 6 4-8 4 9z${disc(43, 27, 3)}${disc(42, 16, 2.5)}${disc(42, 38, 2.5)}`,
      holes: disc(22, 21, 3),
      seams: 'M19 29q-8-1-7 6M37 27h-7',
    },
  }),
);
