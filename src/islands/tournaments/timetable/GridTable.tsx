import { Index, Show, type Accessor, type JSX } from 'solid-js';
import { longDate } from '../../../i18n/tournaments/dates';
import { timetableWords as words } from '../../../i18n/tournaments/timetable';
import type { TimetableCell, TimetableRow } from '../../../worker/tournaments/timetable/grid';
import styles from './Grid.module.css';
import { isSameSpot, type GridSpot } from './moving';

interface GridTableProps {
  readonly places: readonly string[];
  readonly rows: readonly TimetableRow[];
  /** The cell that a match would be dropped in. */
  readonly target?: GridSpot | undefined;
  readonly children: (cell: Accessor<TimetableCell>, spot: GridSpot) => JSX.Element;
}

/** Time by court, with a heading where the date changes. */
export function GridTable(props: GridTableProps): JSX.Element {
  return (
    <table
      class={styles.grid}
      aria-label={words.byCourt}
      style={{ '--courts': props.places.length }}
    >
      <thead>
        <tr>
          <th scope="col">{words.columns.time}</th>
          <Index each={props.places}>
            {(place) => <th scope="col">{place() || words.noCourt}</th>}
          </Index>
        </tr>
      </thead>
      <tbody>
        <Index each={props.rows}>
          {(turn, row) => (
            <>
              <Show when={turn().date !== props.rows[row - 1]?.date && turn().date}>
                {(date) => (
                  <tr class={styles.date}>
                    <td colSpan={props.places.length + 1}>
                      <span>{longDate(date())}</span>
                    </td>
                  </tr>
                )}
              </Show>
              <tr>
                <th scope="row">{turn().time}</th>
                <Show when={turn().until}>
                  {(until) => (
                    <td class={styles.pause} colSpan={props.places.length}>
                      {words.pause(until())}
                    </td>
                  )}
                </Show>
                <Index each={turn().cells}>
                  {(cell, column) => (
                    <td
                      data-row={row}
                      data-column={column}
                      data-state={cell().state}
                      data-target={isSameSpot(props.target, { row, column })}
                    >
                      {props.children(cell, { row, column })}
                      <Show when={cell().state === 'closed' && cell().matches.length === 0}>
                        {words.closed}
                      </Show>
                    </td>
                  )}
                </Index>
              </tr>
            </>
          )}
        </Index>
      </tbody>
    </table>
  );
}
