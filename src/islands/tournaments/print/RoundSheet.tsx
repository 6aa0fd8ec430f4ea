import { For, Show, type JSX } from 'solid-js';
import type { Booking } from '../../../domain/tournaments/match';
import type { Side } from '../../../domain/tournaments/match-result';
import { t } from '../../../i18n/tournaments/board';
import type { MatchView, RoundView } from '../../../worker/tournaments/views/matches';
import type { StageView } from '../../../worker/tournaments/views/overview';
import { useTournament } from '../context';
import {
  bookingText,
  deciderText,
  figuresText,
  joined,
  legText,
  resultText,
  roundName,
  sideText,
  stageName,
  stateText,
  tieCaption,
} from '../phrases';
import { headingAt } from '../round/Scoreboard';
import styles from './PrintView.module.css';

/** What goes in a side's box: its score, or the initial of how the match went for it. */
function mark({ result, sets }: MatchView, side: Side): string | number | undefined {
  if (result.kind !== 'outcome') return (result.kind === 'score' ? result : sets)?.[side];
  if (result.winner === 'draw') return t.table.columns.drawn[0];
  return t.table.columns[result.winner === side ? 'won' : 'lost'][0];
}

/** The parts of a booking that all these matches share, or else those that they do not. */
export function partsOf(
  match: Booking | undefined,
  matches: readonly Booking[],
  shared: boolean,
): Booking {
  const part = (key: 'date' | 'time' | 'place'): string | undefined =>
    matches.every((other) => other[key] === match?.[key]) === shared ? match?.[key] : undefined;
  return { date: part('date'), time: part('time'), place: part('place') };
}

/** A blank sheet leaves out results, but not the news that a match will not be played. */
function noteOn(match: MatchView, blank: boolean): string {
  const { result } = match;
  const isOff = result.kind === 'cancelled' || result.kind === 'postponed';
  const said =
    stateText(match) ?? ((isOff || (!blank && result.kind !== 'outcome')) && resultText(match));
  return blank
    ? joined(said)
    : joined(result.kind === 'sets' && figuresText(result), said, deciderText(match));
}

/** The two sides, with a box for each one's score. */
export function MatchLine(props: {
  readonly match: MatchView;
  readonly blank: boolean;
  readonly note?: string | undefined;
}): JSX.Element {
  const { overview } = useTournament();
  /** Sets are written out whole, which takes one wide box. */
  const awaitsSets = (): boolean =>
    overview().stages.find(({ id }) => id === props.match.stage)?.rules.results === 'sets' &&
    (props.blank || props.match.winner === undefined);
  const name = (side: Side): JSX.Element => (
    <span data-known={props.match[side].name !== undefined}>{sideText(props.match[side])}</span>
  );
  return (
    <div
      class={styles.match}
      data-sets={awaitsSets()}
      data-off={props.match.state === 'withdrawal' || props.match.result.kind === 'cancelled'}
    >
      {name('home')}
      <b>{!props.blank && mark(props.match, 'home')}</b>
      <Show when={!awaitsSets()}>
        <b>{!props.blank && mark(props.match, 'away')}</b>
      </Show>
      {name('away')}
      <Show when={joined(props.note, noteOn(props.match, props.blank))}>
        {(text) => <small>{text()}</small>}
      </Show>
    </div>
  );
}

export function RoundSheet(props: {
  readonly round: RoundView;
  readonly blank: boolean;
}): JSX.Element {
  const { overview } = useTournament();
  const booking = (match: MatchView | undefined, shared: boolean): string =>
    bookingText(partsOf(match, props.round.matches, shared));
  const ownStage = (): StageView | undefined =>
    overview().stages.find(({ id }) => id === props.round.stage);
  function details(): string {
    const [{ stages }, stage] = [overview(), ownStage()];
    return joined(
      stages.length > 1 && stage && stageName(stage.label),
      stage && legText(stage, props.round.round),
      booking(props.round.matches[0], true),
    );
  }

  return (
    <section class={styles.round}>
      <h3>
        {roundName(ownStage(), props.round.round)} <small>{details()}</small>
      </h3>
      <For each={props.round.matches}>
        {(match, index) => (
          <>
            <Show when={headingAt(props.round.matches, index())}>
              {(text) => <h4>{text()}</h4>}
            </Show>
            <MatchLine
              match={match}
              blank={props.blank}
              note={joined(
                match.tie?.label.number !== undefined && tieCaption(match),
                booking(match, false),
              )}
            />
          </>
        )}
      </For>
      <For each={props.round.resting}>{(side) => <p>{t.round.rests(sideText(side))}</p>}</For>
    </section>
  );
}
