import { createMemo, For, Index, type JSX } from 'solid-js';
import { CURVES, type CurveName } from '../../domain/workbench/constants';
import type { Growth, GrowthSeries } from '../../domain/workbench/growth';
import { number } from '../../i18n/language';
import { t } from '../../i18n/workbench/bench';

const PLOT = { left: 92, right: 640, top: 52, bottom: 290 };
const SMALLEST = 10;
// A saved chart has no style sheet, so the colours are attributes, on a white of its own.
const INK = '#23203a';
const FAINT = '#6b6880';
const LOOKS = {
  random: { stroke: '#1c56cf', dash: '', width: 5 },
  sorted: { stroke: '#c2410c', dash: '9 6', width: 3.5 },
  reversed: { stroke: '#0a7d55', dash: '2 6', width: 3.5 },
};
const GUIDES: CurveName[] = ['log n', 'n', 'n log n', 'n²'];

interface GrowthChartProps {
  readonly ref: (element: SVGSVGElement) => void;
  readonly title: string;
  readonly growth: Growth | undefined;
  readonly counter: string;
  readonly largest: number;
}

const decades = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, at) => 10 ** (from + at));

/** Both axes are logarithmic, so a count that follows a curve runs parallel to it. */
export function GrowthChart(props: GrowthChartProps): JSX.Element {
  const index = (): number => props.growth?.counters.indexOf(props.counter) ?? 0;
  const pointsOf = ({ points }: GrowthSeries): [number, number][] =>
    points.flatMap(({ size, counts }) => {
      const count = counts[index()] ?? 0;
      return count > 0 ? [[size, count]] : [];
    });
  const range = createMemo(() => {
    const counts = props.growth?.series.flatMap(pointsOf).map(([, count]) => count) ?? [];
    return {
      from: Math.floor(Math.log10(Math.min(1, ...counts))),
      to: Math.ceil(Math.log10(Math.max(props.largest, ...counts)) + 0.01),
    };
  });
  const x = (size: number): number =>
    PLOT.left +
    ((PLOT.right - PLOT.left) * Math.log(size / SMALLEST)) / Math.log(props.largest / SMALLEST);
  const y = (count: number): number =>
    PLOT.bottom -
    ((PLOT.bottom - PLOT.top) * (Math.log10(count) - range().from)) / (range().to - range().from);
  const line = (points: [number, number][]): string =>
    points.map(([size, count]) => `${x(size).toFixed(1)},${y(count).toFixed(1)}`).join(' ');

  /** A guide, as far as it stays in the plot. */
  function guide(name: CurveName): [number, number][] {
    const sizes = Array.from(
      { length: 121 },
      (_, at) => SMALLEST * (props.largest / SMALLEST) ** (at / 120),
    );
    return sizes
      .map((size): [number, number] => [size, CURVES[name](size)])
      .filter(([, count]) => count <= 10 ** range().to);
  }

  function legendOf(series: GrowthSeries): string {
    const closest = series.closest[index()];
    const notes = [
      closest && t.closest(closest),
      pointsOf(series).length === 0 && t.noCounts,
      series.stoppedAt && t.stoppedAt(series.stoppedAt),
    ];
    return [t.orders[series.order], notes.filter(Boolean).join('; ')].filter(Boolean).join(': ');
  }

  const heading = (): string =>
    `${props.title} · ${t.axis(props.counter, props.growth?.isMean ?? false)}`;

  return (
    <svg
      ref={props.ref}
      viewBox="0 0 700 392"
      role="img"
      aria-label={[heading(), ...(props.growth?.series.map(legendOf) ?? [])].join('. ')}
      font-family="Nunito, Helvetica, Arial, sans-serif"
      font-size="14"
      fill={INK}
    >
      <rect width="700" height="392" rx="12" fill="#ffffff" />
      <text x="14" y="24" font-weight="800">
        {heading()}
      </text>
      <For each={decades(range().from, range().to)}>
        {(count) => (
          <>
            <line x1={PLOT.left} x2={PLOT.right} y1={y(count)} y2={y(count)} stroke="#e6e3ee" />
            <text x={PLOT.left - 6} y={y(count) + 4} text-anchor="end" font-size="12" fill={FAINT}>
              {number(count)}
            </text>
          </>
        )}
      </For>
      <For each={decades(1, Math.round(Math.log10(props.largest)))}>
        {(size) => (
          <text x={x(size)} y={PLOT.bottom + 18} text-anchor="middle" font-size="12" fill={FAINT}>
            n = {number(size)}
          </text>
        )}
      </For>
      <For each={GUIDES}>
        {(name) => (
          <>
            <polyline points={line(guide(name))} fill="none" stroke="#aaa6bb" />
            <text
              x={x(guide(name).at(-1)?.[0] ?? SMALLEST) + 5}
              y={y(guide(name).at(-1)?.[1] ?? 1) + (name === 'n²' ? -4 : 4)}
              fill={FAINT}
              font-style="italic"
            >
              {name}
            </text>
          </>
        )}
      </For>
      <Index each={props.growth?.series}>
        {(series, at) => (
          <>
            <g
              fill="none"
              stroke={LOOKS[series().order].stroke}
              stroke-width={LOOKS[series().order].width}
              stroke-dasharray={LOOKS[series().order].dash}
              stroke-linecap="round"
              stroke-linejoin="round"
            >
              <polyline points={line(pointsOf(series()))} />
              <line x1={PLOT.left} x2={PLOT.left + 40} y1={328 + 22 * at} y2={328 + 22 * at} />
            </g>
            <text x={PLOT.left + 52} y={333 + 22 * at} font-weight="700">
              {legendOf(series())}
            </text>
          </>
        )}
      </Index>
    </svg>
  );
}
