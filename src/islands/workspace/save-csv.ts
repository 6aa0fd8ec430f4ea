import type { TypedSheet } from '../../domain/tables/sheet';
import { csvStyle } from '../../i18n/language';
import type { DocumentHandle } from '../engine/document-handle';
import { fileName, saveFile } from '../ui/files';

/** Saves rows that the page has worded. The worker writes them, so that no cell becomes a formula. */
export async function saveCsv(
  doc: Pick<DocumentHandle, 'askPort'>,
  title: string,
  rows: TypedSheet['rows'],
): Promise<void> {
  const text = await doc.askPort((port) => port.csv(rows, csvStyle()));
  await saveFile(new File([text], fileName(title, 'csv'), { type: 'text/csv' }));
}
