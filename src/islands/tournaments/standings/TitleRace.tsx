import { createMemo, createSignal, Index, Match, Show, Switch, type JSX } from 'solid-js';
import { HUNDREDTHS } from '../../../domain/tournaments/constants';
import type { Prospect } from '../../../domain/tournaments/race/prospect';
import { t } from '../../../i18n/tournaments';
import { analysis } from '../../../i18n/tournaments/analysis';
import { Button } from '../../ui/Button';
import { useTournament } from '../context';
import { figure } from '../phrases';
import { createSearch, isSettled } from './race-search';
import { ScenarioDialog, type Hope } from './ScenarioDialog';
import { Scroller } from './Scroller';
import panel from './StandingsPanel.module.css';
import styles from './TitleRace.module.css';

const words = analysis.race;

function hopeOf(prospect: Prospect | undefined): Hope | undefined {
  return prospect && 'scenario' in prospect ? prospect : undefined;
}

export default function TitleRace(): JSX.Element {
  const { doc, overview } = useTournament();
  const race = doc.heavyView((service) => service.race());
  const { prospects, isRunning, stop, searchLonger } = createSearch(race);
  const [shown, setShown] = createSignal<number>();

  const runners = createMemo(() => race()?.runners ?? []);
  /** The bars share a scale, on which the best total that anyone can still reach is the full width. */
  const scale = createMemo(() => Math.max(1, ...runners().map(({ most }) => most)));
  const width = (points: number): JSX.CSSProperties => ({
    width: `${(100 * Math.max(0, points)) / scale()}%`,
  });
  const statusOf = (runner: number): Prospect['status'] | undefined =>
    prospects()[runner]?.status ?? (isRunning() ? undefined : 'undecided');

  return (
    <>
      <div class={panel.controls}>
        <Switch fallback={<p>{words.lead[overview().settings.rankBy]}</p>}>
          <Match when={isRunning()}>
            <progress
              aria-label={words.searching}
              value={prospects().filter(isSettled).length}
              max={runners().length}
            />
            <Button onClick={stop}>{words.stop}</Button>
          </Match>
          <Match when={!prospects().every(isSettled)}>
            <p role="status">{words.undecided}</p>
            <Button onClick={searchLonger}>{words.longer}</Button>
          </Match>
        </Switch>
      </div>
      <Scroller label={t.views.race}>
        <ol class={styles.runners} aria-busy={isRunning()}>
          <Index each={runners()}>
            {(runner, index) => (
              <li data-status={statusOf(index)}>
                <b class={styles.name}>{runner().name}</b>
                <span class={styles.points}>
                  {words.points(
                    figure(runner().points / HUNDREDTHS),
                    figure(runner().most / HUNDREDTHS),
                  )}
                </span>
                <span class={styles.track}>
                  <span style={width(runner().most)} />
                  <span style={width(runner().points)} />
                </span>
                <Show when={statusOf(index)}>
                  {(status) => <span class={styles.status}>{words.status[status()]}</span>}
                </Show>
                <Show when={race()?.remaining.length && hopeOf(prospects()[index])}>
                  <Button
                    variant="quiet"
                    aria-label={words.howFor(runner().name)}
                    onClick={() => setShown(index)}
                  >
                    {words.how}
                  </Button>
                </Show>
              </li>
            )}
          </Index>
        </ol>
      </Scroller>
      <Show when={race()}>
        {(current) => (
          <Show when={hopeOf(prospects()[shown() ?? -1])}>
            {(hope) => (
              <ScenarioDialog
                race={current()}
                runner={shown() ?? 0}
                hope={hope()}
                onClose={() => setShown(undefined)}
              />
            )}
          </Show>
        )}
      </Show>
    </>
  );
}
