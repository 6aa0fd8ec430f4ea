import { Wrench } from 'lucide';
import { For, Show, type JSX } from 'solid-js';
import { timetableWords as words } from '../../../i18n/tournaments/timetable';
import type { TimetableSummary } from '../../../worker/tournaments/timetable/views';
import { Button } from '../../ui/Button';
import { joined, versus } from '../phrases';
import { timeText, troubleText } from './phrases';
import type { Planning } from './planner';
import styles from './Timetable.module.css';

export function Figures(props: { readonly summary: TimetableSummary }): JSX.Element {
  function figures(): string[] {
    const { matches, open, finish, earliest, twiceRunning } = props.summary;
    return [
      finish && words.summary.ends(timeText(props.summary, finish)),
      earliest && words.summary.earliest(timeText(props.summary, earliest)),
      words.summary.matches(matches),
      open > 0 && words.summary.running(twiceRunning),
    ].filter((each) => typeof each === 'string');
  }
  return (
    <ul class={styles.figures}>
      <For each={figures()}>{(figure) => <li>{figure}</li>}</For>
    </ul>
  );
}

/** Below the grid, so that a clash moves nothing under the finger that made it. */
export function Troubles(props: {
  readonly summary: TimetableSummary;
  readonly planning: Planning;
}): JSX.Element {
  function headline(): string {
    const { clashing, leftOut, vacancies } = props.summary;
    const counts = Object.entries({ clashing, leftOut, vacancies }) as [
      'clashing' | 'leftOut' | 'vacancies',
      number,
    ][];
    return counts
      .flatMap(([name, count]) => (count > 0 ? words.trouble[name](count) : []))
      .join(' ');
  }
  const unlisted = (): number =>
    props.summary.clashing + props.summary.leftOut - props.summary.troubled.length;
  return (
    <div
      class={styles.troubles}
      data-grave={props.summary.troubled.length > 0}
      data-shown={headline() !== ''}
    >
      <div class="row spread">
        <p role="status">{headline()}</p>
        <Show when={headline() && props.summary.timetable}>
          <Button
            class="screen-only"
            icon={Wrench}
            onClick={() => void props.planning.run({ kind: 'mend', from: props.summary.nextTurn })}
          >
            {words.trouble.mend}
          </Button>
        </Show>
      </div>
      <Show when={props.summary.troubled.length > 0}>
        <ul tabindex={0}>
          <For each={props.summary.troubled}>
            {(match) => (
              <li>
                <b>{joined(match.time, versus(match))}:</b> {troubleText(match)}
              </li>
            )}
          </For>
          <Show when={unlisted() > 0}>
            <li>{words.trouble.more(unlisted())}</li>
          </Show>
        </ul>
      </Show>
    </div>
  );
}
