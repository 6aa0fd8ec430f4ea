import { Show, untrack, type JSX } from 'solid-js';
import type { Condition, Need } from '../../../domain/tournaments/race/needs';
import { language } from '../../../i18n/language';
import { analysis } from '../../../i18n/tournaments/analysis';
import type { RaceStanding } from '../../../worker/tournaments/views/tables';
import { runnerName, Runners } from './Runners';
import { createSearch } from './search';
import styles from './TitleRace.module.css';

const words = analysis.needs;

/** The aim of going through, where the best of the next place do too. */
export const THROUGH = -1;

function conditionsText(
  view: RaceStanding,
  runner: number,
  conditions: readonly Condition[],
): string {
  const { remaining } = view;
  const isLast =
    remaining.filter(({ home, away }) => home === runner || away === runner).length === 1;
  const own: string[] = [];
  const others: string[] = [];
  for (const { match, shares } of conditions) {
    const { home = 0, away = 0 } = remaining[match] ?? {};
    // The side that must not lose, or the home side of a draw.
    const [favoured, rival] = shares.includes(0) ? [away, home] : [home, away];
    const [name, other] = [runnerName(view, favoured), runnerName(view, rival)];
    const mayDraw = shares.includes(1);
    if (mayDraw && shares.length === 1) others.push(words.mustDraw(name, other));
    else if (favoured !== runner)
      others.push(mayDraw ? words.mustNotBeat(other, name) : words.mustBeat(name, other));
    else if (isLast) own.push(mayDraw ? words.avoidDefeat : words.win);
    else own.push(mayDraw ? words.holdOff(other) : words.beat(other));
  }
  return words.all(own, others);
}

function answerText(view: RaceStanding, runner: number, answer: Need): string | undefined {
  if (!('conditions' in answer)) return undefined;
  const text = conditionsText(view, runner, answer.conditions);
  if (answer.status === 'tie-break') {
    if (answer.conditions.length > 0) return words.toBeLevel(text);
    return view.race.remaining.length > 0 ? words.levelAtBest : words.levelAtEnd;
  }
  if (text === words.all([words.avoidDefeat], [])) return words.drawIsEnough;
  return text === words.all([words.win], [])
    ? words.winIsEnough
    : text.charAt(0).toLocaleUpperCase(language) + text.slice(1);
}

/** What each needs to end in the first `places` or to go `THROUGH`, which must not change while it shows. */
export function Needs(props: {
  readonly view: RaceStanding;
  readonly places: number;
}): JSX.Element {
  const places = untrack(() => props.places);
  const isQualifying = (): boolean => places === (props.view.pool ? THROUGH : props.view.places);
  const search = createSearch<Need>(
    () => props.view.race,
    (worker, runner, milliseconds) =>
      places === THROUGH
        ? worker.need(runner, props.view.places, milliseconds, props.view.pool)
        : worker.need(runner, places, milliseconds),
    ({ status }) => status !== 'undecided',
  );

  function statusOf(runner: number): { code: string; text: string } | undefined {
    const code = search.answers()[runner]?.status;
    return (
      code && { code, text: { ...words.status, ...(isQualifying() && words.qualifying) }[code] }
    );
  }
  function detailOf(runner: number): string | undefined {
    const answer = search.answers()[runner];
    return answer && answerText(props.view, runner, answer);
  }

  return (
    <Runners
      view={props.view}
      search={search}
      lead={places === THROUGH ? words.pooled(props.view.best) : words.lead}
      statusOf={statusOf}
      detail={(runner) => (
        <Show when={detailOf(runner)}>{(text) => <p class={styles.need}>{text()}</p>}</Show>
      )}
    />
  );
}
