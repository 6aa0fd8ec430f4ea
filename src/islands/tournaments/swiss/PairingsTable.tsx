import { CircleHelp } from 'lucide';
import {
  createEffect,
  createMemo,
  createSelector,
  createSignal,
  For,
  Index,
  on,
  Show,
  type JSX,
} from 'solid-js';
import type { MatchResult } from '../../../domain/tournaments/match-result';
import { pointsText, t } from '../../../i18n/tournaments/swiss/board';
import type {
  SwissBoardView,
  SeatView,
  SwissRoundView,
} from '../../../worker/tournaments/swiss/views';
import { Button } from '../../ui/Button';
import { shortcutKey } from '../../ui/events';
import { useStage, useTournament } from '../context';
import styles from './PairingsTable.module.css';
import { resultSign, sideHeadings } from './phrases';
import type { BoardSides } from './WhyDialog';

const words = t.pairings;

interface Choice {
  readonly result: MatchResult;
  readonly keys: readonly string[];
  readonly label: (board: SwissBoardView) => string;
}

const PLAYED: readonly Choice[] = [
  {
    result: { kind: 'outcome', winner: 'home' },
    keys: ['1'],
    label: ({ white }) => words.wins(white.name),
  },
  { result: { kind: 'outcome', winner: 'draw' }, keys: ['5', '='], label: () => words.draw },
  {
    result: { kind: 'outcome', winner: 'away' },
    keys: ['0'],
    label: ({ black }) => words.wins(black.name),
  },
];
const FORFEITS: readonly Choice[] = [
  {
    result: { kind: 'forfeit', by: 'away' },
    keys: ['+'],
    label: ({ black }) => words.forfeits(black.name),
  },
  {
    result: { kind: 'forfeit', by: 'home' },
    keys: ['-'],
    label: ({ white }) => words.forfeits(white.name),
  },
  { result: { kind: 'forfeit', by: 'both' }, keys: ['x'], label: () => words.bothAbsent },
];
const NO_RESULT: MatchResult = { kind: 'unplayed' };
const CLEARING_KEYS = ['backspace', 'delete'];
const STEPS: Partial<Record<string, number>> = { arrowup: -1, arrowdown: 1 };

interface PairingsTableProps {
  readonly round: SwissRoundView;
  readonly onWhy: (seats: BoardSides) => void;
  /** Called after the last board, for the focus to move on. */
  readonly onLast: () => void;
}

const isSameBoard = (one: SwissBoardView, other: SwissBoardView): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

function Seat(props: { readonly seat: SeatView; readonly side: string }): JSX.Element {
  return (
    <td data-column={props.side} data-points={pointsText(props.seat.points)}>
      {props.seat.name}
    </td>
  );
}

/** Tab reaches one board, the arrows the others, and a result moves on to the next. */
export function PairingsTable(props: PairingsTableProps): JSX.Element {
  const { send } = useTournament();
  const stage = useStage('swiss');
  const [current, setCurrent] = createSignal(0);
  const round = createMemo(() => props.round.round);
  createEffect(on(round, () => setCurrent(0), { defer: true }));
  const isCurrent = createSelector(
    createMemo(() => Math.min(current(), props.round.boards.length - 1)),
  );
  const tabIndex = (at: number): number => (isCurrent(at) ? 0 : -1);

  /** A tap must not scroll the next board from under the finger. */
  function moveFocus(from: HTMLElement, step: number, isTap: boolean): boolean {
    const row = from.closest('tr');
    const next = step > 0 ? row?.nextElementSibling : row?.previousElementSibling;
    const column = [...(row?.querySelectorAll<HTMLElement>('button') ?? [])].indexOf(from);
    const button = next?.matches('[data-board]') && next.querySelectorAll('button')[column];
    if (button) button.focus({ preventScroll: isTap });
    return !!button;
  }

  function enter(
    { match }: SwissBoardView,
    result: MatchResult,
    from: HTMLElement,
    isTap: boolean,
  ): void {
    void send((service) => service.editMatch(match, { result }));
    if (result !== NO_RESULT && !moveFocus(from, 1, isTap)) props.onLast();
  }

  function onKey(event: KeyboardEvent, board: SwissBoardView): void {
    const { target, ctrlKey, metaKey, altKey, repeat } = event;
    if (ctrlKey || metaKey || altKey || !(target instanceof HTMLElement)) return;
    const key = shortcutKey(event);
    const chosen = [...PLAYED, ...FORFEITS].find(({ keys }) => keys.includes(key))?.result;
    const result = CLEARING_KEYS.includes(key) ? NO_RESULT : chosen;
    const step = STEPS[key];
    if (!step && !result) return;
    event.preventDefault();
    if (step) moveFocus(target, step, false);
    // A key that is held down would give one result to board after board.
    else if (result && !repeat) enter(board, result, target, false);
  }

  function Choices(cell: {
    readonly choices: readonly Choice[];
    readonly board: SwissBoardView;
    readonly at: number;
  }): JSX.Element {
    return (
      <For each={cell.choices}>
        {({ result, keys, label }) => {
          const isChosen = (): boolean => resultSign(cell.board.result) === resultSign(result);
          return (
            <button
              type="button"
              class={styles.choice}
              tabindex={tabIndex(cell.at)}
              title={`${label(cell.board)} (${keys[0] ?? ''})`}
              aria-label={`${resultSign(result)}: ${label(cell.board)}`}
              aria-keyshortcuts={keys[0] === '+' ? 'Plus' : keys[0]}
              aria-pressed={isChosen()}
              onClick={({ currentTarget, detail }) =>
                enter(cell.board, isChosen() ? NO_RESULT : result, currentTarget, detail > 0)
              }
            >
              {resultSign(result)}
            </button>
          );
        }}
      </For>
    );
  }

  return (
    <table class={styles.table} aria-label={words.name} data-colours={stage().showsColours}>
      <thead>
        <tr>
          <th scope="col" data-column="board">
            {words.board}
          </th>
          <th scope="col" data-column="white">
            {sideHeadings(stage()).white}
          </th>
          <th scope="col" data-column="result">
            {words.result}
          </th>
          <th scope="col" data-column="black">
            {sideHeadings(stage()).black}
          </th>
          <th scope="col" data-column="forfeit">
            {words.forfeit}
          </th>
          <th scope="col" data-column="why">
            <span class="visually-hidden">{words.why}</span>
          </th>
        </tr>
      </thead>
      <tbody>
        <Index each={props.round.boards}>
          {(latest, at) => {
            // Each result brings every board afresh, and there can be 500.
            const board = createMemo(latest, undefined, { equals: isSameBoard });
            return (
              <tr
                data-board
                data-result={resultSign(board().result) || undefined}
                onFocusIn={() => setCurrent(at)}
                onKeyDown={(event) => onKey(event, board())}
              >
                <td data-column="board">{board().number}</td>
                <Seat seat={board().white} side="white" />
                <td data-column="result">
                  <Choices choices={PLAYED} board={board()} at={at} />
                </td>
                <Seat seat={board().black} side="black" />
                <td data-column="forfeit">
                  <Choices choices={FORFEITS} board={board()} at={at} />
                </td>
                <td data-column="why">
                  <Button
                    variant="quiet"
                    icon={CircleHelp}
                    label={words.why}
                    tabindex={tabIndex(at)}
                    onClick={() => props.onWhy({ round: props.round.round, ...board() })}
                  />
                </td>
              </tr>
            );
          }}
        </Index>
      </tbody>
      <Show when={props.round.byes.length > 0}>
        <tfoot>
          <Index each={props.round.byes}>
            {(seat) => (
              <tr>
                <td colspan={5} data-column="bye">
                  {words.hasBye(seat().name)}
                </td>
                <td data-column="why">
                  <Button
                    variant="quiet"
                    icon={CircleHelp}
                    label={words.whyBye}
                    onClick={() => props.onWhy({ round: props.round.round, white: seat() })}
                  />
                </td>
              </tr>
            )}
          </Index>
        </tfoot>
      </Show>
    </table>
  );
}
