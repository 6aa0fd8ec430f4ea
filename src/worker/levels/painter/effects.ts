import { COIN_FRAMES } from '../../../domain/levels/kinds/pickups';
import { HEART, PUFF_BIG, PUFF_SMALL, SPARKLE_BIG, SPARKLE_SMALL } from './art/scenery';
import { JELLY_FLAT } from './art/things';
import { Bitmap } from './bitmap';
import { scatter } from './ground';
import { type Animation, animation, frameAt } from './sprites';

export interface Pixel {
  readonly x: number;
  readonly y: number;
}

/** A spray of particles. Speeds are pixels a step. */
interface Spray {
  /** Played once over a particle's life. */
  readonly frames: Animation;
  readonly steps: number;
  readonly gravity: number;
  readonly speeds: readonly (readonly [vx: number, vy: number])[];
}

function ring(count: number, speed: number): Spray['speeds'] {
  return Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * (index + 0.5)) / count;
    return [speed * Math.cos(angle), speed * Math.sin(angle)];
  });
}

function confetti(letter: string, seed: number): Spray {
  return {
    frames: Array.from({ length: 16 }, (_, turn) =>
      Bitmap.of(turn % 2 ? `${letter}${letter} ${letter}${letter}` : letter.repeat(3)),
    ),
    steps: 130,
    gravity: 0.055,
    speeds: Array.from({ length: 12 }, (_, index) => [
      (scatter(seed, index) % 100) / 40 - 1.25,
      -1.4 - (scatter(index, seed) % 100) / 50,
    ]),
  };
}

const PUFF = animation(PUFF_BIG, PUFF_BIG, PUFF_SMALL);
const SPARKLE = animation(SPARKLE_BIG, SPARKLE_SMALL);
const SPARKLES: Spray = { frames: SPARKLE, steps: 18, gravity: 0, speeds: ring(4, 0.7) };

const EFFECTS = {
  dust: [
    {
      frames: PUFF,
      steps: 14,
      gravity: -0.02,
      speeds: [
        [-0.6, 0],
        [0.6, 0],
      ],
    },
  ],
  coin: [
    { frames: animation(...COIN_FRAMES.slice(2)), steps: 16, gravity: 0.2, speeds: [[0, -2.8]] },
    SPARKLES,
  ],
  life: [{ frames: animation(HEART), steps: 44, gravity: 0.02, speeds: [[0, -1.1]] }, SPARKLES],
  sparkles: [{ ...SPARKLES, speeds: ring(6, 0.9) }],
  rubble: [
    {
      frames: animation('KKKK KEDK KDdK KKKK'),
      steps: 40,
      gravity: 0.2,
      speeds: [
        [-0.8, -2.4],
        [0.8, -2.4],
        [-0.5, -1],
        [0.5, -1],
      ],
    },
  ],
  stomp: [
    { frames: animation(JELLY_FLAT), steps: 24, gravity: 0, speeds: [[0, 0.15]] },
    { frames: PUFF, steps: 18, gravity: 0, speeds: ring(6, 0.8) },
  ],
  hurt: [
    { frames: SPARKLE, steps: 24, gravity: 0.03, speeds: ring(8, 1.2) },
    { frames: animation(HEART), steps: 50, gravity: 0.16, speeds: [[-0.5, -2.8]] },
  ],
  victory: ['R', 'Y', 'T', 'P', 'W'].map((letter, index) => confetti(letter, 20 + index)),
} satisfies Record<string, readonly Spray[]>;

export type EffectName = keyof typeof EFFECTS;

/** Dust, sparkles and confetti. A particle's place follows from its age, so nothing is stepped. */
export class Effects {
  private live: { readonly spray: Spray; readonly from: Pixel; readonly began: number }[] = [];

  add(name: EffectName, from: Pixel, time: number): void {
    this.live = this.live.filter(({ spray, began }) => time < began + spray.steps);
    for (const spray of EFFECTS[name]) this.live.push({ spray, from, began: time });
  }

  draw(frame: Bitmap, camera: Pixel, time: number): void {
    for (const { spray, from, began } of this.live) {
      const age = Math.max(0, time - began);
      if (age >= spray.steps) continue;
      const sprite = frameAt(spray.frames, (age / spray.steps) * spray.frames.length);
      const left = from.x - sprite.width / 2;
      const top = from.y - sprite.height / 2 + (spray.gravity * age * age) / 2;
      for (const [vx, vy] of spray.speeds) {
        const [x, y] = [Math.round(left + vx * age), Math.round(top + vy * age)];
        frame.draw(sprite, x - camera.x, y - camera.y);
      }
    }
  }
}
