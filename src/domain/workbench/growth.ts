/** How an operation's counts grow with the number of keys. */
import { inLanguage, type LessonLanguage } from '../structures/playback/lesson';
import { countEvent, type EventCounts } from '../structures/playback/recording';
import { countBy } from '../structures/playback/timeline';
import { STRUCTURES } from '../structures/registry';
import { BENCH_LIMITS, CURVES, FILL_ORDERS, type CurveName, type FillOrder } from './constants';
import { conventionsOf, withConventions } from './conventions';
import { fillNumbers, firstOperation, operationOf, syntaxOf } from './operations';
import { StructureRun, TooManySteps } from './run';
import type { BenchSetup } from './stored/schema';

const SIZES = [10, 20, 50, 100, 200, 500, 1_000, 2_000, 5_000, 10_000, 20_000, 50_000, 100_000];

export interface GrowthSeries {
  readonly order: FillOrder;
  /** For each size measured, a value for each counter. */
  readonly points: readonly { readonly size: number; readonly counts: readonly number[] }[];
  /** For each counter, the curve that its larger sizes follow most closely. */
  readonly closest: readonly (CurveName | undefined)[];
  /** The size at which it would have passed the limit on steps. */
  readonly stoppedAt?: number;
}

export interface Growth {
  readonly counters: readonly string[];
  /** Whether the counts are the mean of n operations, or those of one on n keys. */
  readonly isMean: boolean;
  readonly series: readonly GrowthSeries[];
}

function isRepeated({ structure }: BenchSetup, name: string): boolean {
  const { takes, role } = operationOf(structure, name);
  return takes === 'each' || role === 'take';
}

/** An operation that neither adds keys nor brings its own runs on a structure filled beforehand. */
function measure(
  base: BenchSetup,
  name: string,
  order: FillOrder,
  size: number,
  language: LessonLanguage,
): { labels: string[]; counts: number[]; steps: number } {
  const { structure } = base;
  const run = new StructureRun(
    withConventions(base, STRUCTURES[structure].withRoomFor?.(size, conventionsOf(base)) ?? {}),
  );
  const keys = syntaxOf(structure).fromNumbers(fillNumbers(order, size, size));
  const { takes, role } = operationOf(structure, name);
  if (role !== 'add' && takes !== 'all') run.perform({ name: firstOperation(structure), keys });
  const totals: EventCounts = new Map();
  for (let left = role === 'take' ? size : 1; left > 0; left--) {
    run.perform({ name, keys: takes === 'each' || takes === 'all' ? keys : [] }, (event) => {
      if (event.kind !== 'operation') countEvent(totals, event);
    });
  }
  const { counters } = run.drawer(language).lesson;
  return {
    labels: counters.map(([label]) => inLanguage(label, language)),
    counts: counters.map((rule) => countBy(rule, totals) / (isRepeated(base, name) ? size : 1)),
    steps: run.steps,
  };
}

/** The curve to which the counts keep the steadiest ratio, over the larger half of the sizes. */
function closestCurve(points: GrowthSeries['points'], counter: number): CurveName | undefined {
  const larger = points.slice(Math.floor(points.length / 2) - 1);
  if (larger.length < 4 || larger.some(({ counts }) => !counts[counter])) return undefined;
  const spread = (name: CurveName): number => {
    const ratios = larger.map(({ size, counts }) => (counts[counter] ?? 0) / CURVES[name](size));
    return Math.max(...ratios) / Math.min(...ratios);
  };
  return (Object.keys(CURVES) as CurveName[]).sort((a, b) => spread(a) - spread(b))[0];
}

/** Gives all that is known after each measurement, the small sizes first. */
export function* measureGrowth(
  setup: BenchSetup,
  name: string,
  largest: number,
  language: LessonLanguage,
): Generator<Growth> {
  const all = FILL_ORDERS.map((order) => ({
    order,
    points: [] as { size: number; counts: number[]; steps: number }[],
    stoppedAt: undefined as number | undefined,
  }));
  let counters: string[] = [];
  for (const size of SIZES.filter((each) => each <= largest)) {
    for (const series of all.filter(({ stoppedAt }) => !stoppedAt)) {
      // Running into the limit takes many seconds, so the last two sizes foretell it.
      const [a, b] = series.points.slice(-2);
      const exponent = a && b ? Math.log(b.steps / a.steps) / Math.log(b.size / a.size) : 0;
      try {
        if (b && b.steps * (size / b.size) ** exponent > BENCH_LIMITS.steps)
          throw new TooManySteps();
        const { labels, counts, steps } = measure(setup, name, series.order, size, language);
        counters = labels;
        series.points.push({ size, counts, steps });
      } catch (error) {
        if (!(error instanceof TooManySteps)) throw error;
        series.stoppedAt = size;
      }
      yield {
        counters,
        isMean: isRepeated(setup, name),
        series: all.map((each) => ({
          ...each,
          closest: counters.map((_, counter) => closestCurve(each.points, counter)),
        })),
      };
    }
  }
}
