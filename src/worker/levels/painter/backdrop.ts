import { defined } from '../../../domain/defined';
import { Bitmap, colour, mix } from './bitmap';
import { scatter } from './ground';
import type { Theme, Tones } from './themes';

/** Every layer repeats after this many pixels. */
const PERIOD = 384;
const SKY_BANDS = 10;
const STAR = colour('#fff6d8');

type Disc = readonly [left: number, top: number, radius: number];

interface Layer {
  readonly strip: Bitmap;
  /** How much of the camera's movement it follows: the further away, the less. */
  readonly depth: number;
  /** Pixels a step that it moves by itself. */
  readonly drift: number;
  /** How far its foot is above the bottom of the view, when the camera is at its lowest. */
  readonly lift: number | 'top';
}

/** Adds overlapping discs lit from the top left, the later in front. They make clouds and trees. */
function withDiscs(strip: Bitmap, discs: readonly Disc[], tones: Tones): Bitmap {
  for (const [left, top, radius] of discs) {
    const covers = (x: number, y: number): boolean =>
      (x + 0.5 - radius) ** 2 + (y + 0.5 - radius) ** 2 < radius ** 2;
    const disc = Bitmap.generate(2 * radius, 2 * radius, (x, y) => {
      if (!covers(x, y)) return 0;
      return covers(x + radius / 4, y + radius / 3) ? tones.lit : tones.shaded;
    });
    strip.draw(disc, left, top);
    strip.draw(disc, left - PERIOD, top);
  }
  return strip;
}

function clouds({ cloud: tones }: Theme): Bitmap {
  const large: Disc[] = [
    [44, 12, 7],
    [30, 6, 10],
    [12, 0, 13],
    [0, 10, 8],
  ];
  const small: Disc[] = [
    [25, 12, 7],
    [10, 7, 10],
    [0, 14, 7],
  ];
  const cloud = (puffs: Disc[]): Bitmap => withDiscs(new Bitmap(58, 22), puffs, tones);
  const strip = new Bitmap(PERIOD, 64);
  strip.draw(cloud(large), 22, 8);
  strip.draw(cloud(small), 146, 40);
  strip.draw(cloud(small), 232, 0);
  strip.draw(cloud(large), 304, 32);
  return strip;
}

function stalactites({ cloud: tones }: Theme): Bitmap {
  const width = 24;
  return Bitmap.generate(PERIOD, 72, (x, y) => {
    const length = 14 + (scatter(Math.floor(x / width), 3) % 52);
    const offset = (x % width) - width / 2;
    if (y > 6 + length * (1 - Math.abs(offset) / (width / 2))) return 0;
    return offset < 0 ? tones.lit : tones.shaded;
  });
}

function mountains({ mountain, snow }: Theme): Bitmap {
  const peaks = [
    [120, 34],
    [290, 26],
    [40, 12],
    [205, 0],
    [345, 46],
  ] as const;
  const zigzag = (value: number): number => Math.abs((value % 12) - 6);
  const strip = new Bitmap(PERIOD, 136);
  for (const [middle, top] of peaks) {
    for (let y = top + 2; y < strip.height; y++) {
      const slope = y - top;
      for (let offset = -slope; offset <= slope; offset++) {
        const x = (middle + offset + PERIOD) % PERIOD;
        const tones = y < 24 + top / 2 + zigzag(x) ? snow : mountain;
        const lit = offset < zigzag(y) - 3 + slope / 5;
        strip.pixels[y * PERIOD + x] = lit ? tones.lit : tones.shaded;
      }
    }
  }
  return strip;
}

function hills({ hill }: Theme): Bitmap {
  const wave = (x: number, cycles: number): number => Math.sin((2 * Math.PI * cycles * x) / PERIOD);
  const crest = Array.from(
    { length: PERIOD },
    (_, x) => 18 + 11 * wave(x, 2) + 6 * wave(x + 40, 3),
  );
  return Bitmap.generate(PERIOD, 88, (x, y) => {
    const depth = y - defined(crest[x]);
    if (depth < 0) return 0;
    return depth < 4 || (depth < 8 && (x + y) % 2 === 0) ? hill.lit : hill.shaded;
  });
}

function forest({ farTrees, nearTrees }: Theme): Bitmap {
  const crowns = (count: number, top: number): Disc[] =>
    Array.from({ length: count }, (_, index) => [
      Math.round((index * PERIOD) / count) + (scatter(index, top) % 14),
      top + (scatter(top, index) % 12),
      10 + (scatter(index, count) % 7),
    ]);
  const strip = new Bitmap(PERIOD, 64);
  strip.fillRows(30, strip.height, nearTrees.shaded);
  withDiscs(strip, crowns(13, 0), farTrees);
  return withDiscs(strip, crowns(19, 17), nearTrees);
}

function orb(theme: Theme): Bitmap {
  return Bitmap.generate(28, 28, (x, y) => {
    const bitten = theme.sky === 'stars' && Math.hypot(x - 7, y - 10) < 11;
    return Math.hypot(x - 13.5, y - 13.5) < 13 && !bitten ? theme.orb : 0;
  });
}

/** The sky and the landscape behind the game, in layers that slide at different speeds. */
class Backdrop {
  private readonly orb: Bitmap;
  private readonly layers: readonly Layer[];

  constructor(private readonly theme: Theme) {
    this.orb = orb(theme);
    this.layers = [
      { strip: mountains(theme), depth: 0.1, drift: 0, lift: 0 },
      theme.sky === 'rock'
        ? { strip: stalactites(theme), depth: 0.2, drift: 0, lift: 'top' }
        : { strip: clouds(theme), depth: 0.15, drift: 0.04, lift: 120 },
      { strip: hills(theme), depth: 0.25, drift: 0, lift: 0 },
      { strip: forest(theme), depth: 0.45, drift: 0, lift: 0 },
    ];
  }

  /** `left` and `climb` are how far the camera is from the board's bottom left, in pixels. */
  draw(frame: Bitmap, left: number, climb: number, time: number): void {
    this.drawSky(frame);
    for (const { strip, depth, drift, lift } of this.layers) {
      const shift = Math.round(left * depth + time * drift);
      // The landscape sinks as the camera climbs, but never so far that the sky is bare.
      const sink = Math.round(Math.min(climb / 2, 240) * depth);
      const y = lift === 'top' ? 0 : frame.height - strip.height - lift + sink;
      const first = -(((shift % PERIOD) + PERIOD) % PERIOD);
      for (let x = first; x < frame.width; x += PERIOD) frame.draw(strip, x, y);
    }
  }

  private drawSky(frame: Bitmap): void {
    const { skyTop, skyBottom, sky } = this.theme;
    const band = Math.ceil(frame.height / SKY_BANDS);
    for (let index = 0; index < SKY_BANDS; index++) {
      const fill = mix(skyTop, skyBottom, Math.min(1, index / (SKY_BANDS - 3)));
      frame.fillRows(index * band, (index + 1) * band, fill);
    }
    for (let star = 0; sky === 'stars' && star < 70; star++) {
      const y = scatter(star, 1) % Math.ceil(frame.height / 2);
      const x = scatter(star, 2) % frame.width;
      frame.pixels[y * frame.width + x] = mix(skyTop, STAR, star % 3 === 0 ? 1 : 0.5);
    }
    if (sky !== 'rock')
      frame.draw(this.orb, Math.round(frame.width * 0.72), Math.round(frame.height * 0.16));
  }
}

const backdrops = new Map<Theme, Backdrop>();

export function backdropFor(theme: Theme): Backdrop {
  const backdrop = backdrops.get(theme) ?? new Backdrop(theme);
  backdrops.set(theme, backdrop);
  return backdrop;
}
