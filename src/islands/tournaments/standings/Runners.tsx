import { createMemo, Index, Match, Switch, type JSX } from 'solid-js';
import { fromHundredths } from '../../../domain/tournaments/constants';
import { t } from '../../../i18n/tournaments/board';
import { analysis } from '../../../i18n/tournaments/analysis';
import type { RaceStanding } from '../../../worker/tournaments/views/tables';
import { Button } from '../../ui/Button';
import { figure, sideText } from '../phrases';
import { Scroller } from './Scroller';
import type { RaceProgress } from './search';
import panel from './StandingsPanel.module.css';
import styles from './TitleRace.module.css';

const words = analysis.race;

export function runnerName({ sides }: RaceStanding, runner: number): string {
  const side = sides[runner];
  return side ? sideText(side) : '';
}

interface RunnersProps {
  readonly view: RaceStanding;
  readonly search: RaceProgress<unknown>;
  /** What the answers suppose. */
  readonly lead: string;
  /** Nothing while the search has not reached a runner. */
  readonly statusOf: (
    runner: number,
  ) => { readonly code: string; readonly text: string } | undefined;
  readonly detail: (runner: number) => JSX.Element;
}

/** Everyone's points and what the search says of them, under the search's progress. */
export function Runners(props: RunnersProps): JSX.Element {
  const runners = createMemo(() => props.view.race.runners);
  /** The bars share a scale, on which the best total that anyone can still reach is the full width. */
  const scale = createMemo(() => Math.max(1, ...runners().map(({ most }) => most)));
  const width = (points: number): JSX.CSSProperties => ({
    width: `${(100 * Math.max(0, points)) / scale()}%`,
  });
  const statusOf: RunnersProps['statusOf'] = (runner) =>
    props.statusOf(runner) ??
    (props.search.isRunning() ? undefined : { code: 'undecided', text: words.status.undecided });

  return (
    <>
      <div class={panel.controls}>
        <Switch fallback={<p>{props.lead}</p>}>
          <Match when={props.search.isRunning()}>
            <progress
              aria-label={words.searching}
              value={props.search.settled()}
              max={runners().length}
            />
            <Button onClick={() => props.search.stop()}>{words.stop}</Button>
          </Match>
          <Match when={props.search.settled() < runners().length}>
            <p role="status">{words.undecided}</p>
            <Button onClick={() => props.search.searchLonger()}>{words.longer}</Button>
          </Match>
        </Switch>
      </div>
      <Scroller label={t.views.race}>
        <ol class={styles.runners} aria-busy={props.search.isRunning()}>
          <Index each={runners()}>
            {(runner, index) => (
              <li data-status={statusOf(index)?.code}>
                <b class={styles.name}>{runnerName(props.view, index)}</b>
                <span class={styles.points}>
                  {words.points(
                    figure(fromHundredths(runner().points)),
                    figure(fromHundredths(runner().most)),
                  )}
                </span>
                <span class={styles.track}>
                  <span style={width(runner().most)} />
                  <span style={width(runner().points)} />
                </span>
                <span class={styles.status}>{statusOf(index)?.text}</span>
                {props.detail(index)}
              </li>
            )}
          </Index>
        </ol>
      </Scroller>
    </>
  );
}
