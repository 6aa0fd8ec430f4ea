import writeXlsxFile, { type Cell } from 'write-excel-file/universal';
import type { TypedCell, TypedSheet } from '../../domain/tables/sheet';

const WIDTHS = { least: 8, most: 44 };

/** Text is typed as text, so a name that begins with `=` is never a formula. */
function cellOf(cell: TypedCell): Cell {
  if (typeof cell === 'number') return { type: Number, value: cell };
  if (typeof cell === 'string') return cell ? { type: String, value: cell } : null;
  if ('date' in cell)
    return { type: Date, value: new Date(`${cell.date}T00:00Z`), format: 'yyyy-mm-dd' };
  const dayFraction = Date.parse(`1970-01-01T${cell.time}Z`) / Date.parse('1970-01-02T00:00Z');
  return { type: Number, value: dayFraction, format: 'hh:mm' };
}

function widthsOf({ rows }: TypedSheet): { width: number }[] {
  const lengthOf = (cell: TypedCell = ''): number =>
    typeof cell === 'object' ? 10 : String(cell).length;
  return (rows[0] ?? []).map((_, at) => {
    const longest = rows.reduce((most, row) => Math.max(most, lengthOf(row[at])), WIDTHS.least);
    return { width: Math.min(longest + 2, WIDTHS.most) };
  });
}

/** The first row of each sheet is its headings. */
export function writeWorkbook(sheets: readonly TypedSheet[]): Promise<Blob> {
  const heading = (cell: TypedCell): Cell => ({ ...(cellOf(cell) as object), fontWeight: 'bold' });
  return writeXlsxFile(
    sheets.map((sheet) => ({
      sheet: sheet.name,
      data: sheet.rows.map((row, at) => row.map(at === 0 ? heading : cellOf)),
      columns: widthsOf(sheet),
      stickyRowsCount: 1,
    })),
  ).toBlob();
}
