import { LIMITS } from '../domain/constants';
import type { DocumentProblem, Problem } from '../worker/documents/problems';
import { translated } from './language';
import { wordToolReport } from './registry';
import { word, type Wording } from './wording';

const MOST = `${LIMITS.fileBytes / 1_000_000} MB`;

const en: Wording<DocumentProblem> = {
  cancelled: () => 'Cancelled. Nothing has changed.',
  'storage-full': () => 'There is no room left to save on this device. Free some space.',
  'storage-unavailable': () => 'The browser’s storage is not available.',
  'storage-blocked': () => 'Another tab with an older Recreo is using the storage. Close that tab.',
  'storage-outdated': () =>
    'A newer Recreo has taken over the storage. Export your work, then reload this page.',
  'document-missing': () =>
    'This document is not on this device. An address only works where the document was made: to send one, use “Export” or “Share a link”.',
  'document-damaged': () =>
    'This document is damaged in the browser’s storage. Open its exported file or a backup.',
  'document-newer': () => 'This document was saved by a newer version of Recreo. Update the app.',
  'title-invalid': () => `A title needs from 1 to ${LIMITS.nameLength} characters.`,
  'file-empty': () => 'It is empty.',
  'file-unreadable': () => 'The system would not let it be read. Choose it again.',
  'file-not-text': () => 'It is not a text file. Save it as plain text or CSV and try again.',
  'file-too-large': () => `It is larger than the limit of ${MOST}.`,
  'file-unknown': ({ found }) =>
    `found “${found}”, but expected the start of a tournament, a table of results, a roster, a level or a backup.`,
  'link-too-large': () => `The link holds a document larger than the limit of ${MOST}.`,
  'link-damaged': () => 'The link is cut off or damaged. Ask for it again, or for the file.',
  'link-newer': () => 'The link was made by a newer version of Recreo. Update the app.',
  'backup-newer': ({ version }) =>
    `this backup is in format ${version}, from a newer version of Recreo. Update the app.`,
  'backup-bad-line': ({ found }) => `found “${found}”, but expected a whole backed-up document.`,
  'backup-cut-off': () =>
    'the backup is incomplete: expected a last line with “end” and the number of its documents.',
  'backup-too-large': () => `this document is larger than the limit of ${MOST}.`,
  'backup-bad-document': ({ title }) => `the document “${title}” cannot be read.`,
};

const es: Wording<DocumentProblem> = {
  cancelled: () => 'Cancelado. No ha cambiado nada.',
  'storage-full': () => 'No queda sitio para guardar en este dispositivo. Libera espacio.',
  'storage-unavailable': () => 'El almacenamiento del navegador no está disponible.',
  'storage-blocked': () =>
    'Otra pestaña con un Recreo más antiguo está usando el almacenamiento. Ciérrala.',
  'storage-outdated': () =>
    'Un Recreo más nuevo está usando el almacenamiento. Exporta tu trabajo y recarga esta página.',
  'document-missing': () =>
    'Este documento no está en este dispositivo. Su dirección solo sirve donde se creó: para enviarlo, usa «Exportar» o «Compartir un enlace».',
  'document-damaged': () =>
    'Este documento está dañado en el almacenamiento del navegador. Abre su archivo exportado o una copia de seguridad.',
  'document-newer': () => 'Este documento es de una versión más nueva de Recreo. Actualiza la app.',
  'title-invalid': () => `Un título necesita entre 1 y ${LIMITS.nameLength} caracteres.`,
  'file-empty': () => 'Está vacío.',
  'file-unreadable': () => 'El sistema no ha dejado leerlo. Vuelve a elegirlo.',
  'file-not-text': () => 'No es un archivo de texto. Guárdalo como texto o CSV y vuelve a probar.',
  'file-too-large': () => `Supera el límite de ${MOST}.`,
  'file-unknown': ({ found }) =>
    `dice «${found}», pero se esperaba el principio de un torneo, una tabla de resultados, una colección, un nivel o una copia de seguridad.`,
  'link-too-large': () => `El enlace contiene un documento que supera el límite de ${MOST}.`,
  'link-damaged': () => 'El enlace está cortado o dañado. Pídelo otra vez, o pide el archivo.',
  'link-newer': () => 'El enlace es de una versión más nueva de Recreo. Actualiza la app.',
  'backup-newer': ({ version }) =>
    `esta copia usa el formato ${version}, de una versión más nueva de Recreo. Actualiza la app.`,
  'backup-bad-line': ({ found }) => `dice «${found}», pero se esperaba un documento entero.`,
  'backup-cut-off': () =>
    'la copia está incompleta: se esperaba una última línea con «end» y el número de documentos.',
  'backup-too-large': () => `este documento supera el límite de ${MOST}.`,
  'backup-bad-document': ({ title }) => `no se puede leer el documento «${title}».`,
};

const wording = translated({ en, es });

export async function describeProblem(problem: Problem): Promise<string> {
  if (problem.code === 'tool') return wordToolReport(problem.kind, problem.report);
  const sentence = word(wording, problem);
  return 'cause' in problem ? `${sentence} ${await describeProblem(problem.cause)}` : sentence;
}
