import { inChunks } from '../../../domain/chunks';

/** No page of the display holds more than fits 1920×1080 in 32 px type. */

/** A table's heading and the space below it take two lines. */
const LINES = { column: 16, heading: 2 };

export type HallColumns<Table> = readonly (readonly Table[])[];

export function inEvenParts<Item>(items: readonly Item[], most: number): Item[][] {
  const parts = Math.ceil(items.length / most);
  return parts > 0 ? inChunks(items, Math.ceil(items.length / parts)) : [];
}

/** The columns of each page, as level as they can be. A table too long for one goes on in the next. */
export function inPages<Table extends { readonly rows: readonly unknown[] }>(
  tables: readonly Table[],
  columnsOnAPage = 2,
): HallColumns<Table>[] {
  const parts = tables.flatMap((table) =>
    inEvenParts(table.rows, LINES.column - LINES.heading).map((rows) => ({ ...table, rows })),
  );
  function packed(lines: number): Table[][][] {
    const columns: Table[][] = [];
    let room = 0;
    for (const part of parts) {
      const needed = part.rows.length + LINES.heading;
      if (needed > room) {
        columns.push([]);
        room = lines;
      }
      columns.at(-1)?.push(part);
      room -= needed;
    }
    return inChunks(columns, columnsOnAPage);
  }
  let lines = LINES.column;
  const fewest = packed(lines).length;
  while (lines > 1 && packed(lines - 1).length === fewest) lines--;
  return packed(lines);
}
