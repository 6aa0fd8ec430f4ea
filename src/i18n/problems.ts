import { LIMITS } from '../domain/constants';
import type { DocumentNotice, DocumentProblem, Notice, Problem } from '../worker/problems';
import { count, list, translated } from './language';
import { wordToolReport } from './registry';
import { word, type Wording } from './wording';

const MOST = `${LIMITS.fileBytes / 1_000_000} MB`;

/** The first few of some things, and then that there are more. */
function some(items: readonly (string | number)[], total = items.length): string {
  const shown = items.slice(0, 8).map(String);
  return total > shown.length ? `${shown.join(', ')}…` : list(shown);
}

const en: Wording<DocumentProblem | DocumentNotice> = {
  cancelled: () => 'Cancelled. Nothing has changed.',
  'storage-full': () => 'There is no room left to save on this device. Free some space.',
  'storage-unavailable': () => 'The browser’s storage is not available.',
  'storage-blocked': () => 'Another tab with an older Recreo is using the storage. Close that tab.',
  'storage-outdated': () =>
    'A newer Recreo has taken over the storage. Export your work, then reload this page.',
  'storage-stalled': () =>
    'Saving is taking too long. If it does not end, close the other Recreo tabs.',
  'document-missing': () =>
    'This document is not on this device. An address only works where the document was made: to send one, use “Export” or “Share a link”.',
  'document-damaged': () =>
    'This document is damaged in the browser’s storage. Open its exported file or a backup.',
  'document-newer': () => 'This document was saved by a newer version of Recreo. Update the app.',
  'version-missing': () => 'That version is no longer kept.',
  'version-name-invalid': () => `A version’s name needs from 1 to ${LIMITS.nameLength} characters.`,
  'changed-meanwhile': () =>
    'A document changed meanwhile, so nothing was done. Look again, and try once more.',
  'not-combinable': () => 'These documents cannot be compared with each other.',
  'conflicts-open': () => 'Choose a side in each conflict first.',
  'title-invalid': () => `A title needs from 1 to ${LIMITS.nameLength} characters.`,
  'goes-with-map': () => 'It goes with the map that was chosen with it.',
  'file-empty': () => 'It is empty.',
  'file-unreadable': () => 'The system would not let it be read. Choose it again.',
  'file-not-text': () =>
    'It is not a text file. Save it as plain text or CSV, in UTF-8, and try again.',
  'file-too-large': () => `It is larger than the limit of ${MOST}.`,
  'file-unknown': ({ found }) =>
    `found “${found}”, but expected the start of a tournament, a table of results, a roster, a level, a Tiled map or a backup.`,
  'bad-quotes': ({ found }) =>
    `found “${found}”, but a cell that opens with a quotation mark must end with one.`,
  'workbook-damaged': () =>
    'It is cut off or damaged, and cannot be read as a workbook. Save it again from its program.',
  'workbook-too-large': () =>
    `This workbook expands past the limit of ${MOST}. Save the sheet that you need as CSV.`,
  'workbook-other': ({ format }) =>
    ({
      xls: 'It is an old Excel file (.xls), or has a password. In Excel, use “Save as” and choose .xlsx or CSV, with no password.',
      ods: 'It is an OpenDocument file (.ods). In LibreOffice, use “Save as” and choose .xlsx or CSV.',
      numbers:
        'It is a Numbers file (.numbers). In Numbers, use “Export to” and choose Excel or CSV.',
    })[format],
  'cut-short': () =>
    'the file stops in the middle of this line, so it may have been cut short. Check the last row, and whether any are missing.',
  'left-out': ({ headings, lines, rows }) =>
    [
      headings.length > 0 &&
        `Left out: the ${headings.length === 1 ? 'column' : 'columns'} ${some(headings.map((each) => `“${each}”`))}.`,
      rows > 0 &&
        `${count(rows, 'row was', 'rows were')} left out, at ${rows === 1 ? 'line' : 'lines'} ${some(lines, rows)}.`,
    ]
      .filter(Boolean)
      .join(' '),
  'link-too-large': () => `The link holds a document larger than the limit of ${MOST}.`,
  'link-damaged': () => 'The link is cut off or damaged. Ask for it again, or for the file.',
  'link-newer': () => 'The link was made by a newer version of Recreo. Update the app.',
  'hand-in-damaged': () =>
    'this hand-in is damaged: expected “for:” and what it answers. Ask for it again.',
  'hand-in-newer': () => 'this hand-in is from a newer version of Recreo. Update the app.',
  'backup-newer': ({ version }) =>
    `this backup is in format ${version}, from a newer version of Recreo. Update the app.`,
  'backup-bad-line': ({ found }) => `found “${found}”, but expected a whole backed-up document.`,
  'backup-cut-off': () =>
    'the backup is incomplete: expected a last line with “end” and the number of its documents.',
  'backup-too-large': () => `this document is larger than the limit of ${MOST}.`,
  'backup-bad-document': ({ title }) => `the document “${title}” cannot be read.`,
  'backup-unknown-document': ({ title }) =>
    `the document “${title}” is damaged, or is of a kind that needs a newer version of Recreo.`,
  'title-shortened': () =>
    `The title was shortened to the limit of ${LIMITS.nameLength} characters.`,
  salvaged: () =>
    'The latest changes to this document are damaged in storage. This is a copy with all that could be read.',
  'not-utf-8': ({ encoding }) =>
    `The file was read as ${encoding}. If its accents look wrong, use “Save as” in its program, choose UTF-8, and open it again.`,
};

const es: Wording<DocumentProblem | DocumentNotice> = {
  cancelled: () => 'Cancelado. No ha cambiado nada.',
  'storage-full': () => 'No queda sitio para guardar en este dispositivo. Libera espacio.',
  'storage-unavailable': () => 'El almacenamiento del navegador no está disponible.',
  'storage-blocked': () =>
    'Otra pestaña con un Recreo más antiguo está usando el almacenamiento. Ciérrala.',
  'storage-outdated': () =>
    'Un Recreo más nuevo está usando el almacenamiento. Exporta tu trabajo y recarga esta página.',
  'storage-stalled': () =>
    'Guardar está tardando demasiado. Si no termina, cierra las demás pestañas de Recreo.',
  'document-missing': () =>
    'Este documento no está en este dispositivo. Su dirección solo sirve donde se creó: para enviarlo, usa «Exportar» o «Compartir un enlace».',
  'document-damaged': () =>
    'Este documento está dañado en el almacenamiento del navegador. Abre su archivo exportado o una copia de seguridad.',
  'document-newer': () => 'Este documento es de una versión más nueva de Recreo. Actualiza la app.',
  'version-missing': () => 'Esa versión ya no se conserva.',
  'version-name-invalid': () =>
    `El nombre de una versión lleva de 1 a ${LIMITS.nameLength} caracteres.`,
  'changed-meanwhile': () =>
    'Un documento ha cambiado mientras tanto y no se ha hecho nada. Revísalo y vuelve a intentarlo.',
  'not-combinable': () => 'Estos documentos no se pueden comparar entre sí.',
  'conflicts-open': () => 'Antes, elige una opción en cada conflicto.',
  'title-invalid': () => `Un título necesita entre 1 y ${LIMITS.nameLength} caracteres.`,
  'goes-with-map': () => 'Acompaña al mapa que se eligió con él.',
  'file-empty': () => 'Está vacío.',
  'file-unreadable': () => 'El sistema no ha dejado leerlo. Vuelve a elegirlo.',
  'file-not-text': () =>
    'No es un archivo de texto. Guárdalo como texto o CSV, en UTF-8, y vuelve a probar.',
  'file-too-large': () => `Supera el límite de ${MOST}.`,
  'file-unknown': ({ found }) =>
    `dice «${found}», pero se esperaba el principio de un torneo, una tabla de resultados, una colección, un nivel, un mapa de Tiled o una copia de seguridad.`,
  'bad-quotes': ({ found }) =>
    `dice «${found}», pero una celda que empieza con comillas debe terminar con comillas.`,
  'workbook-damaged': () =>
    'Está cortado o dañado, y no se puede leer como un libro de Excel. Guárdalo otra vez desde su programa.',
  'workbook-too-large': () =>
    `Este libro, una vez descomprimido, supera el límite de ${MOST}. Guarda como CSV la hoja que necesites.`,
  'workbook-other': ({ format }) =>
    ({
      xls: 'Es un archivo antiguo de Excel (.xls), o tiene contraseña. En Excel, usa «Guardar como» y elige .xlsx o CSV, sin contraseña.',
      ods: 'Es un archivo OpenDocument (.ods). En LibreOffice, usa «Guardar como» y elige .xlsx o CSV.',
      numbers:
        'Es un archivo de Numbers (.numbers). En Numbers, usa «Exportar a» y elige Excel o CSV.',
    })[format],
  'cut-short': () =>
    'el archivo termina a mitad de esta línea, así que puede estar cortado. Revisa la última fila y si falta alguna.',
  'left-out': ({ headings, lines, rows }) =>
    [
      headings.length > 0 &&
        `Sin usar: ${headings.length === 1 ? 'la columna' : 'las columnas'} ${some(headings.map((each) => `«${each}»`))}.`,
      rows > 0 &&
        `${count(rows, 'fila', 'filas')} sin usar, en ${rows === 1 ? 'la línea' : 'las líneas'} ${some(lines, rows)}.`,
    ]
      .filter(Boolean)
      .join(' '),
  'link-too-large': () => `El enlace contiene un documento que supera el límite de ${MOST}.`,
  'link-damaged': () => 'El enlace está cortado o dañado. Pídelo otra vez, o pide el archivo.',
  'link-newer': () => 'El enlace es de una versión más nueva de Recreo. Actualiza la app.',
  'hand-in-damaged': () =>
    'esta entrega está dañada: se esperaba «for:» y a qué responde. Pídela otra vez.',
  'hand-in-newer': () => 'esta entrega es de una versión más nueva de Recreo. Actualiza la app.',
  'backup-newer': ({ version }) =>
    `esta copia usa el formato ${version}, de una versión más nueva de Recreo. Actualiza la app.`,
  'backup-bad-line': ({ found }) => `dice «${found}», pero se esperaba un documento entero.`,
  'backup-cut-off': () =>
    'la copia está incompleta: se esperaba una última línea con «end» y el número de documentos.',
  'backup-too-large': () => `este documento supera el límite de ${MOST}.`,
  'backup-bad-document': ({ title }) => `no se puede leer el documento «${title}».`,
  'backup-unknown-document': ({ title }) =>
    `el documento «${title}» está dañado, o es de un tipo que necesita una versión más nueva de Recreo.`,
  'title-shortened': () => `El título se ha acortado al límite de ${LIMITS.nameLength} caracteres.`,
  salvaged: () =>
    'Los últimos cambios de este documento están dañados. Esto es una copia con todo lo que se ha podido leer.',
  'not-utf-8': ({ encoding }) =>
    `El archivo se ha leído como ${encoding}. Si los acentos se ven mal, usa «Guardar como» en su programa, elige UTF-8 y ábrelo otra vez.`,
};

const wording = translated({ en, es });

export async function describeProblem(problem: Problem | Notice): Promise<string> {
  if (problem.code === 'tool') return wordToolReport(problem.kind, problem.report);
  const sentence = word(wording, problem);
  return 'cause' in problem ? `${sentence} ${await describeProblem(problem.cause)}` : sentence;
}
