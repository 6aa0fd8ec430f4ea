/** The parts of an alien below the neck, on a grid of 120 by 150. */
import { disc, oval } from './shapes';

/** A trunk with whatever it stands on, and a belly in the second colour. */
export const BODIES = [
  {
    trunk:
      'M38 66h44q9 0 8 11l-7 39H37l-7-39q-1-11 8-11zM38 112h19v24q0 8-8 8H31q-3-8 7-11zM63 112h19v21q10 3 7 11H71q-8 0-8-8z',
    belly: 'M44 80h32l-4 24q-12 8-24 0z',
  },
  {
    trunk: disc(60, 100, 34) + oval(42, 137, 15, 8) + oval(78, 137, 15, 8),
    belly: oval(60, 104, 20, 21),
  },
  {
    trunk:
      'M44 66h32q6 0 5 9l-8 36H47l-8-36q-1-9 5-9zM47 106h12l-5 31-3 7H33l9-8zM61 106h12l5 30 9 8H69l-3-7zM70 100q26 14 40-2-4 28-42 14z',
    belly: 'M50 78h20l-4 24H54z',
  },
  {
    trunk: 'M38 66h44q10 24-2 46-14 28-54 30 18-10 16-24-16-24-4-52z',
    belly: 'M48 80h24q2 22-14 34-12-14-10-34z',
  },
  {
    trunk:
      'M40 66h40q10 20 8 44 2 18 18 20-10 16-28-4 0 12 6 18-18 2-24-18-6 20-24 18 6-6 6-18-18 20-28 4 16-2 18-20-2-24 8-44z',
    belly: oval(60, 94, 16, 17),
  },
] as const;

/** The left side, which is mirrored: thick strokes, and hands or wings in the second colour. */
export const LIMBS = [
  { arms: 'M38 78Q18 82 16 102', hands: disc(16, 107, 11) },
  { arms: 'M38 78Q18 84 16 102', hands: 'M7 100h19l3 20-7-9-4 13-5-13-9 8z' },
  { arms: 'M38 76Q14 78 11 60M38 92Q20 96 16 110', hands: disc(11, 55, 9) + disc(15, 114, 9) },
  { arms: 'M40 84Q28 90 27 102', hands: 'M40 78Q22 44-2 50q6 10 2 24 10 0 12 14 14-6 28 4z' },
  { arms: 'M38 80Q14 76 20 96T6 112', hands: disc(5, 112, 6) },
  { arms: 'M38 78Q22 82 18 94', hands: 'M18 84l12 14-14 34L4 98zM24 76l-6-20 18 12z' },
] as const;
