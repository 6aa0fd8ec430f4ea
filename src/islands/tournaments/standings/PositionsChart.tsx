import { createSignal, For, Index, Show, untrack, type JSX, type ParentProps } from 'solid-js';
import { t } from '../../../i18n/tournaments/board';
import { analysis } from '../../../i18n/tournaments/analysis';
import type { PositionLine } from '../../../worker/tournaments/views/tables';
import { Select } from '../../ui/Select';
import { useStageInView, useTournament } from '../context';
import { sideText } from '../phrases';
import styles from './PositionsChart.module.css';
import { Scroller } from './Scroller';
import panel from './StandingsPanel.module.css';

const { chart } = analysis;

/** Past this many, lines are too tangled to tell apart by colour: only the leaders get one. */
const MOST_COLOURS = 10;
const LEADERS = 3;
const MOST_DOTS = 40;
const MOST_TICKS = 8;

/** A round is one unit wide and a rank one unit high; the browser stretches that to fit. */
function points(ranks: readonly number[]): string[] {
  return ranks.map((rank, round) => `${round + 0.5} ${rank - 0.5}`);
}

function Chart(props: {
  readonly lines: readonly PositionLine[];
  readonly followed: number | undefined;
  readonly onFollow: (entrant: number | undefined) => void;
}): JSX.Element {
  const rounds = (): number => props.lines[0]?.ranks.length ?? 0;
  const ticks = (): number[] =>
    [...Array(rounds()).keys()].filter((round) => round % Math.ceil(rounds() / MOST_TICKS) === 0);
  const isRoomy = (): boolean => props.lines.length <= MOST_COLOURS;

  /** Spread evenly round the colour wheel, among the lines that have a colour. */
  function hue(line: PositionLine): JSX.CSSProperties {
    const turn = isRoomy()
      ? line.entrant / props.lines.length
      : props.lines.indexOf(line) / LEADERS;
    return { '--hue': 260 + 360 * turn };
  }

  function emphasis(line: PositionLine): 'strong' | 'plain' | 'faint' {
    if (props.followed !== undefined) return line.entrant === props.followed ? 'strong' : 'faint';
    return isRoomy() || props.lines.indexOf(line) < LEADERS ? 'plain' : 'faint';
  }
  const backToFront = (): PositionLine[] => [
    ...props.lines.filter((line) => emphasis(line) === 'faint'),
    ...props.lines.filter((line) => emphasis(line) !== 'faint'),
  ];

  return (
    <div class={styles.chart} role="img" aria-label={chart.name} data-roomy={isRoomy()}>
      <div class={styles.ticks}>
        <For each={ticks()}>
          {(round) => (
            <span style={{ left: `${(100 * (round + 0.5)) / rounds()}%` }}>{round + 1}</span>
          )}
        </For>
      </div>
      <span class={styles.unit}>{t.round.word}</span>
      <div class={styles.ranks}>
        <Index each={props.lines}>{(_, index) => <span>{index + 1}</span>}</Index>
      </div>
      <div class={styles.plot}>
        <svg viewBox={`0 0 ${rounds()} ${props.lines.length}`} preserveAspectRatio="none">
          <For each={backToFront()}>
            {(line) => (
              <g style={hue(line)} data-emphasis={emphasis(line)}>
                <path d={`M${points(line.ranks).join('L')}`} />
                <path
                  class={styles.lead}
                  d={`M${points(line.ranks).at(-1) ?? ''}L${rounds()} ${props.lines.indexOf(line) + 0.5}`}
                />
                <Show when={rounds() <= MOST_DOTS && emphasis(line) !== 'faint'}>
                  <path class={styles.dots} d={`M${points(line.ranks).join('h0M')}h0`} />
                </Show>
              </g>
            )}
          </For>
        </svg>
      </div>
      <div class={styles.names}>
        <For each={props.lines}>
          {(line) => (
            <span
              style={hue(line)}
              data-emphasis={emphasis(line)}
              onClick={() =>
                props.onFollow(line.entrant === props.followed ? undefined : line.entrant)
              }
            >
              {sideText(line)}
            </span>
          )}
        </For>
      </div>
    </div>
  );
}

export default function PositionsChart(props: ParentProps): JSX.Element {
  const { stage, group } = useStageInView();
  const { id } = untrack(stage);
  const lines = useTournament().doc.view((service) => service.positions(id, group() ?? 0));
  const [chosen, setChosen] = createSignal<number>();
  const followed = (): PositionLine | undefined =>
    lines()?.find(({ entrant }) => entrant === chosen());

  return (
    <>
      <div class={panel.controls}>
        {props.children}
        <Show when={lines()?.length}>
          <label class="row">
            {chart.follow}
            <Select
              label={chart.follow}
              options={[
                { value: undefined, label: chart.everyone },
                ...(lines() ?? []).map((line) => ({ value: line.entrant, label: sideText(line) })),
              ]}
              value={chosen()}
              onChange={setChosen}
            />
          </label>
        </Show>
      </div>
      <Show when={lines()?.length} fallback={lines() && <p class={panel.empty}>{chart.empty}</p>}>
        <Scroller label={t.views.chart}>
          <Chart lines={lines() ?? []} followed={followed()?.entrant} onFollow={setChosen} />
          <Show when={followed()}>
            {(line) => (
              <p class={styles.story}>{chart.ranks(sideText(line()), line().ranks.join(', '))}</p>
            )}
          </Show>
        </Scroller>
      </Show>
    </>
  );
}
