import { GripVertical } from 'lucide';
import {
  createEffect,
  createMemo,
  createSignal,
  createUniqueId,
  Index,
  on,
  onMount,
  Show,
  type JSX,
} from 'solid-js';
import { timetableWords as words } from '../../../i18n/tournaments/timetable';
import type { TimetableCell, TimetableGrid } from '../../../worker/tournaments/timetable/grid';
import type { TimetableMatch } from '../../../worker/tournaments/timetable/views';
import { Icon } from '../../ui/Icon';
import { useTournament } from '../context';
import { joined, versus } from '../phrases';
import styles from './Grid.module.css';
import { GridTable } from './GridTable';
import { MatchFace } from './MatchFace';
import { ARROWS, createMoving, isSameSpot, type GridSpot } from './moving';

/** Groups take turns with so many tints. */
const TINTS = 6;

interface GridProps {
  readonly grid: TimetableGrid;
  readonly moved: ReadonlySet<number>;
  readonly onOpen: (id: number) => void;
}

/** The grid is one stop for Tab. The arrow keys go from match to match. */
export function Grid(props: GridProps): JSX.Element {
  const { send } = useTournament();
  const help = createUniqueId();
  const [current, setCurrent] = createSignal<number>();
  let scroller: HTMLDivElement | undefined;
  /** A match that has been dropped, and takes the focus once the grid shows it there. */
  let following: number | undefined;

  const cellAt = ({ row, column }: GridSpot): TimetableCell | undefined =>
    props.grid.rows[row]?.cells[column];
  const ids = createMemo(() =>
    props.grid.rows.flatMap(({ cells }) =>
      cells.flatMap(({ matches }) => matches.map(({ id }) => id)),
    ),
  );
  const tabStop = createMemo(() => ids().find((id) => id === current()) ?? ids()[0]);
  const focus = (id: number | undefined): void =>
    scroller?.querySelector<HTMLElement>(`[data-match="${id ?? ''}"]`)?.focus();

  function step(
    from: GridSpot,
    by: GridSpot,
    accepts: (cell: TimetableCell) => boolean = () => true,
  ): GridSpot | undefined {
    const spot = { row: from.row + by.row, column: from.column + by.column };
    if (!props.grid.rows[spot.row] || props.grid.places[spot.column] === undefined)
      return undefined;
    const cell = cellAt(spot);
    return cell && accepts(cell) ? spot : step(spot, by, accepts);
  }

  const displacedAt = (spot: GridSpot): TimetableMatch | undefined =>
    cellAt(spot)?.matches.find(({ isPlayed }) => !isPlayed);

  function drop(id: number, spot: GridSpot): void {
    const { date, time } = props.grid.rows[spot.row] ?? {};
    const booking = { date, time, place: props.grid.places[spot.column] };
    const displaced = displacedAt(spot)?.id;
    following = id;
    void send((service) => service.timetable.move(id, booking, displaced));
  }
  const moving = createMoving({ scroller: () => scroller, step, onDrop: drop });

  createEffect(
    on(ids, () => {
      moving.cancel();
      if (following !== undefined) focus(following);
      following = undefined;
    }),
  );

  // In the middle of the day it opens on what is being played, below the last turn.
  onMount(() => {
    const row = scroller?.querySelector('[data-played="false"]')?.closest('tr');
    if (row) scroller?.scrollTo({ top: row.offsetTop - 1.5 * row.offsetHeight });
  });

  function onKeyDown(event: KeyboardEvent, match: TimetableMatch, spot: GridSpot): void {
    const by = ARROWS[event.key];
    if (!match.isPlayed && moving.onKeyDown(event, match.id, spot)) {
      scroller
        ?.querySelector('[data-target="true"]')
        ?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    } else if (by) {
      // Left and right go through every match, so that none is out of reach.
      const below = by.row === 0 ? undefined : step(spot, by, ({ matches }) => matches.length > 0);
      focus(
        below ? cellAt(below)?.matches[0]?.id : ids()[ids().indexOf(match.id) + by.row + by.column],
      );
    } else {
      return;
    }
    event.preventDefault();
  }

  function announcement(): string {
    const carried = moving.carried();
    const match = carried && cellAt(carried.from)?.matches.find(({ id }) => id === carried.id);
    if (!carried || !match) return '';
    if (isSameSpot(carried.from, carried.over)) return words.move.lifted(versus(match));
    const { row, column } = carried.over;
    const displaced = displacedAt(carried.over);
    return joined(
      props.grid.rows[row]?.time,
      props.grid.places[column],
      displaced && words.move.swapsWith(versus(displaced)),
    );
  }

  return (
    <>
      <div
        ref={(element) => (scroller = element)}
        class={styles.scroller}
        tabindex={ids().length > 0 ? undefined : 0}
      >
        <GridTable
          places={props.grid.places}
          rows={props.grid.rows}
          target={moving.carried()?.over}
        >
          {(cell, spot) => (
            <Index each={cell().matches}>
              {(match) => (
                <button
                  type="button"
                  class={styles.card}
                  tabindex={match().id === tabStop() ? 0 : -1}
                  aria-describedby={help}
                  data-match={match().id}
                  data-tint={match().tie ? 'tie' : (match().group ?? match().round) % TINTS}
                  data-played={match().isPlayed}
                  data-clash={match().troubles.length > 0}
                  data-carried={moving.carried()?.id === match().id}
                  onFocus={() => setCurrent(match().id)}
                  onBlur={() => moving.carried()?.id === match().id && moving.cancel()}
                  onPointerDown={(event) =>
                    match().isPlayed ? undefined : moving.onPointerDown(event, match().id, spot)
                  }
                  onKeyDown={(event) => onKeyDown(event, match(), spot)}
                  onKeyUp={(event) =>
                    event.key === ' ' && !match().isPlayed && event.preventDefault()
                  }
                  onClick={() => moving.wasDragged() || props.onOpen(match().id)}
                >
                  <MatchFace match={match()} hasMoved={props.moved.has(match().id)} />
                  <Show when={!match().isPlayed}>
                    <span class={`${styles.grip ?? ''} screen-only`}>
                      <Icon of={GripVertical} />
                    </span>
                  </Show>
                </button>
              )}
            </Index>
          )}
        </GridTable>
      </div>
      <p id={help} class={`${styles.help ?? ''} screen-only`}>
        {words.move.help}
      </p>
      <p class="visually-hidden" aria-live="assertive">
        {announcement()}
      </p>
    </>
  );
}
