import { unzipSync } from 'fflate';
import readXlsxFile, { type CellValue } from 'read-excel-file/universal';
import { LIMITS } from '../../domain/constants';
import { cleanCell, OWN_TEXT_SHEET, type Sheet } from '../../domain/tables/sheet';
import { Refusal } from '../problems';

/** A spreadsheet's times of day are dates before this one. */
const FIRST_REAL_YEAR = 1905;

/** Dates become `2026-03-14 16:30`, or the half of that which they have. */
function textOf(cell: CellValue | null): string {
  if (!(cell instanceof Date)) return cleanCell(String(cell ?? '').normalize('NFC'));
  if (Number.isNaN(cell.getTime())) return '';
  // A time is stored as a fraction of a day, which can fall just short of its minute.
  const moment = new Date(Math.round(cell.getTime() / 60_000) * 60_000).toISOString();
  const [date, time] = [moment.slice(0, 10), moment.slice(11, 16)];
  if (cell.getUTCFullYear() < FIRST_REAL_YEAR) return time;
  return time === '00:00' ? date : `${date} ${time}`;
}

/** Refuses, from the archive's index alone, what is no workbook or would expand past the limit. */
function checkArchive(bytes: Uint8Array): void {
  const names = new Set<string>();
  let size = 0;
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      names.add(name);
      size += originalSize;
      return false;
    },
  });
  if (names.has('content.xml')) throw new Refusal({ code: 'workbook-other', format: 'ods' });
  if (names.has('Index/Document.iwa') || names.has('Index.zip')) {
    throw new Refusal({ code: 'workbook-other', format: 'numbers' });
  }
  if (!names.has('xl/workbook.xml')) throw new Refusal({ code: 'file-not-text' });
  if (size > LIMITS.fileBytes) throw new Refusal({ code: 'workbook-too-large' });
}

/** The sheets of an Excel workbook that hold something. */
export async function readWorkbook(file: Blob): Promise<Sheet[]> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    checkArchive(bytes);
    const sheets = (await readXlsxFile(bytes.buffer)).map(({ sheet, data }) => ({
      name: sheet,
      rows: data
        .map((cells, at) => ({ line: at + 1, cells: cells.map(textOf) }))
        .filter(({ cells }) => cells.some(Boolean)),
    }));
    const own = sheets.find(({ name }) => name === OWN_TEXT_SHEET);
    const ownText = own?.rows.map(({ cells }) => cells.join(''));
    const [first, ...others] = sheets.filter((sheet) => sheet !== own && sheet.rows.length > 0);
    // The other sheets of our own workbook only repeat the first.
    if (first && ownText) return [{ ...first, ownText }];
    return first ? [first, ...others] : [];
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal({ code: 'workbook-damaged' }, error);
  }
}
