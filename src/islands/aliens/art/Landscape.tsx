import type { JSX } from 'solid-js';
import type { Region } from '../../../domain/aliens/adventure/constants';
import styles from './Landscape.module.css';
import { flat, Layers, line, type ArtLayer } from './Layers';
import { box, disc, oval, star } from './shapes';

const TILE = 800;

const STARS = Array.from({ length: 26 }, (_, n) =>
  star((n * 307) % TILE, 12 + ((n * n * 37) % 230), 3 + (n % 3) * 2, 1.3, 4),
).join('');

/** What hangs in the sky once, and a tile of 800 by 450 that repeats across any width. */
const SCENES: Record<Region, { sky: ArtLayer[]; tile: ArtLayer[] }> = {
  canyon: {
    sky: [flat('#fff3b055', disc(400, 230, 110)), flat('#fff3b0', disc(400, 230, 78))],
    tile: [
      flat(
        '#ffffff55',
        box(60, 96, 170, 20, 10) + box(110, 80, 80, 24, 12) + box(560, 140, 150, 18, 9),
      ),
      flat(
        '#e9855a',
        'M0 260l40-8 16-70h90l18 80 90 22 60-10 30 26h130l30-60h60l14-84h84l20 92 118 12v190H0z',
      ),
      line('#8f4438', 7, 'M640 320V150m-70 14h130l-60-34-70 34m12 0v44M622 320l18-60 18 60'),
      flat(
        '#b85a42',
        `M0 320q70-70 150-20 60-26 120 20h230q70-64 150-24 70-20 150 24v130H0z${star(90, 288, 40, 31, 9)}${star(720, 296, 30, 23, 8)}${box(190, 268, 36, 50, 5)}`,
      ),
      flat('#e9855a', disc(90, 288, 13) + disc(720, 296, 9)),
      flat('#f2b269', 'M0 330q200-18 400 0t400 0v120H0z'),
      flat(
        '#dc9450',
        oval(120, 380, 50, 7) +
          oval(430, 420, 70, 8) +
          oval(660, 368, 40, 6) +
          star(300, 366, 10, 7, 6) +
          star(740, 420, 13, 9, 6),
      ),
    ],
  },
  moon: {
    sky: [
      flat('#ffb3d6', disc(400, 190, 58)),
      flat('#e58ac0', 'M456 176a58 58 0 0 1-94 58q76 4 94-58z'),
      line('#fff3b0', 7, 'M342 190q-66 34-24 38 60 2 150-44 56-34-18-26'),
    ],
    tile: [
      flat('#fff', STARS),
      flat('#6dffc430', 'M1 90q199-80 399 0t399 0v44q-199 80-399 0t-399 0z'),
      flat('#5d83d6', 'M0 280l90-120 70 90 60-50 110 110h130l100-150 80 100 60-60 100 80v170H0z'),
      flat('#dff6ff', 'M90 160l36 46-24-8-14 20-12-20-18 4zM560 160l38 48-26-8-14 22-10-22-18 4z'),
      flat(
        '#9fdcff',
        'M30 340l8-70 22-22 14 92 20-48 14 50zM690 340l-6-50 22 16 14-66 22 30 4 70z',
      ),
      flat('#dff6ff', 'M0 326q200 22 400 0t400 0v124H0z'),
      flat('#b5dcf7', oval(140, 386, 60, 10) + oval(450, 416, 80, 11) + oval(670, 366, 44, 7)),
    ],
  },
  fortress: {
    sky: [
      flat('#ff7a2e66', star(400, 190, 104, 76, 16)),
      flat('#ffcf3f', disc(400, 190, 70)),
      flat('#1c1238', disc(405, 187, 66)),
    ],
    tile: [
      flat('#ffd9f2', STARS),
      flat(
        '#3b2470',
        'M0 270h50V160l30-70 30 70v90h60v-50l24-44 24 44v90h330v-90l26-50 26 50v50h70V150l32-76 32 76v120h66v180H0z',
      ),
      flat(
        '#ffcf3f',
        [74, 188, 568, 696].map((x, n) => box(x, n % 3 ? 214 : 176, 12, 24, 6)).join(''),
      ),
      flat('#291a55', `M0 304${'h25v-16h25v16'.repeat(16)}v146H0z`),
      flat('#5a3fa8', 'M0 332h800v118H0z'),
      line(
        '#4a3290',
        4,
        'M0 362h800M0 404h800M100 334v28m200-28v28m200-28v28m200-28v28M200 362v42m200-42v42m200-42v42M0 362v42m100 0v46m200-46v46m200-46v46m200-46v46',
      ),
      line('#ff5fa8', 4, 'M0 332h800'),
    ],
  },
};

/** Layer by layer, and overlapping a little, so that no seam shows between the tiles. */
function repeated(tile: readonly ArtLayer[]): ArtLayer[] {
  return tile.flatMap((layer) =>
    [-2, -1, 0, 1, 2].map((at) => ({ ...layer, transform: `translate(${at * (TILE - 2)})` })),
  );
}

/** Fills its positioned parent, behind everything else in it. */
export function Landscape(props: { readonly of: Region }): JSX.Element {
  return (
    <svg
      class={styles.landscape}
      data-region={props.of}
      viewBox={`${-2 * TILE} 0 ${5 * TILE} 450`}
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
    >
      <Layers of={SCENES[props.of].sky} />
      <Layers of={repeated(SCENES[props.of].tile)} />
    </svg>
  );
}
