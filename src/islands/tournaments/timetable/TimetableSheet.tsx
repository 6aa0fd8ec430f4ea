import { createEffect, For, Show, type JSX } from 'solid-js';
import type { TimetableGrid, TimetableRow } from '../../../worker/tournaments/timetable/grid';
import { t } from '../../../i18n/tournaments/board';
import { timetableWords as words } from '../../../i18n/tournaments/timetable';
import { useTournament } from '../context';
import { SheetHeader, type SheetProps } from '../print/sheets';
import styles from './Grid.module.css';
import { GridTable } from './GridTable';
import { MatchFace } from './MatchFace';

const COURTS_ON_A_PAGE = 5;

/** A table for every few courts, without the turns in which none of them has a match. */
function tablesOf({ places, rows }: TimetableGrid): { places: string[]; rows: TimetableRow[] }[] {
  const count = Math.ceil(places.length / COURTS_ON_A_PAGE);
  const size = Math.ceil(places.length / count);
  return Array.from({ length: count }, (_, at) => ({
    places: places.slice(at * size, (at + 1) * size),
    rows: rows
      .map((row) => ({ ...row, cells: row.cells.slice(at * size, (at + 1) * size) }))
      .filter(({ until, cells }) => until ?? cells.some(({ matches }) => matches.length > 0)),
  })).filter((table) => table.rows.some(({ until }) => !until));
}

/** The grid, for a notice board. */
export default function TimetableSheet(props: SheetProps): JSX.Element {
  const { doc } = useTournament();
  const summary = doc.view((service) => service.timetable.summary());
  const grid = doc.view((service) => service.timetable.grid(props.first));
  createEffect(() => {
    const shown = grid();
    props.onParts(shown && { ...shown, bundles: shown.rows });
  });
  return (
    <article class={styles.paper}>
      <SheetHeader detail={t.actions.timetable} />
      <Show when={summary()?.leftOut}>{(count) => <p>{words.trouble.leftOut(count())}</p>}</Show>
      <For each={[grid()].flatMap((shown) => (shown ? tablesOf(shown) : []))}>
        {(table) => (
          <GridTable {...table}>
            {(cell) => (
              <For each={cell().matches}>
                {(match) => <MatchFace match={match} blank={props.blank} />}
              </For>
            )}
          </GridTable>
        )}
      </For>
    </article>
  );
}
