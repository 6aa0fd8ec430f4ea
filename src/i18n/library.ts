import type { Backup } from '../worker/transfer/backup';
import type { Restored } from '../worker/transfer/restore';
import { count, list, translated } from './language';

const inEnglishQuotes = (titles: readonly string[]): string =>
  list(titles.map((title) => `“${title}”`));
const inSpanishQuotes = (titles: readonly string[]): string =>
  list(titles.map((title) => `«${title}»`));

/** The sentence about these things, or nothing when there are none. */
function ifAny<Item>(items: readonly Item[], sentence: (items: readonly Item[]) => string): string {
  return items.length > 0 ? sentence(items) : '';
}

const en = {
  show: 'Show',
  documents: 'Documents',
  bin: 'Bin',
  search: 'Search',
  tool: 'Kind of document',
  everyTool: 'Every kind',
  nothingFound: 'Nothing here matches.',
  origin: (file: string): string => (file ? `from “${file}”` : 'from a link'),
  export: (title: string): string => `Export ${title}`,
  libraryIsEmpty: 'Nothing here yet. Whatever you make or open is kept here by itself.',
  binIsEmpty: 'The bin is empty.',
  damaged: 'A damaged document that cannot be read',
  actionsFor: (title: string): string => `Actions for ${title}`,
  rename: 'Rename',
  newName: 'New name',
  duplicate: 'Duplicate',
  delete: 'Delete',
  movedToBin: (title: string): string => `“${title}” is in the bin.`,
  undo: 'Undo',
  restore: 'Restore',
  erase: (title: string): string => `Delete for ever: ${title}`,
  confirmErase: (title: string): string => `Delete “${title}” for ever? This cannot be undone.`,
  pasteText: 'Paste text',
  pasteHint: 'Paste the text of a document, or a link that someone sent you',
  pastedText: 'Pasted text',
  open: 'Open',
  opening: 'Opening…',
  cancel: 'Cancel',
  notOpened: (name: string): string => `“${name}” was not opened.`,
  severalOpened: (files: number): string =>
    `${files} files were opened. This is the last; the others are in the Library.`,
  noRecipient:
    'What these hand-ins answer is not in the Library. Open that level or assignment first, then the hand-ins.',
  cutHandIn: (name: string): string =>
    `The hand-in ${name && `“${name}” `}is cut short. Ask for it again.`,
  nthLink: (place: number, lead: string): string => `Link ${place}${lead && ` · ${lead}`}`,
  tooManyHandIns: 'Go to the level or assignment that these hand-ins answer, and open them there.',
  aboutFile: (name: string, notice: string): string => `“${name}”: ${notice}`,
  partialCopy: (title: string): string =>
    `The latest changes to “${title}” are damaged in storage. The copy has all that could be read.`,
  openInItsTool:
    'Storage is not working, and this file is too large to carry to another page. Go to its tool and open it there.',
  backUp: 'Back up everything',
  backingUp: 'Backing up…',
  backupName: 'Recreo backup',
  noBackup: 'No backup yet',
  lastBackup: (moment: string, wasShared: boolean): string =>
    `Last backup: ${wasShared ? 'shared' : 'download started'} ${moment}`,
  persistent: 'Your work is only on this device, and the browser has agreed to keep it.',
  notPersistent: 'Your work is only on this device, and the browser may clear it to make room.',
  howToRestore: 'To restore a backup, use “Open file”; it overwrites nothing.',
  notWhole: ({ partial, leftOut }: Backup): string[] => [
    ifAny(
      partial,
      () =>
        `The backup lacks the latest changes to ${inEnglishQuotes(partial)}, which are damaged in storage.`,
    ),
    ifAny(
      leftOut,
      () =>
        `The backup leaves out what could not be read: ${inEnglishQuotes(leftOut.map((title) => title || 'A damaged document'))}.`,
    ),
  ],
  restored: ({ added, copied, unchanged, ...rest }: Restored): string[] => [
    `Backup restored: ${added} added, ${copied} back as a copy, ${unchanged} already here.`,
    ifAny(rest.outOfBin, (titles) => `Back from the bin: ${inEnglishQuotes(titles)}.`),
    ifAny(rest.intoBin, (titles) => `In the bin, as when backed up: ${inEnglishQuotes(titles)}.`),
    ...rest.renamed.map(({ from, to }) => `The older “${from}” is now “${to}”.`),
    ifAny(
      rest.problems,
      ({ length }) => `${count(length, 'part was', 'parts were')} not restored.`,
    ),
  ],
};

const es: typeof en = {
  show: 'Mostrar',
  documents: 'Documentos',
  bin: 'Papelera',
  search: 'Buscar',
  tool: 'Tipo de documento',
  everyTool: 'Todos los tipos',
  nothingFound: 'No hay nada que coincida.',
  origin: (file) => (file ? `de «${file}»` : 'de un enlace'),
  export: (title) => `Exportar ${title}`,
  libraryIsEmpty: 'Aún no hay nada. Todo lo que crees o abras se guardará aquí solo.',
  binIsEmpty: 'La papelera está vacía.',
  damaged: 'Un documento dañado que no se puede leer',
  actionsFor: (title) => `Acciones de ${title}`,
  rename: 'Cambiar el nombre',
  newName: 'Nombre nuevo',
  duplicate: 'Duplicar',
  delete: 'Eliminar',
  movedToBin: (title) => `«${title}» está en la papelera.`,
  undo: 'Deshacer',
  restore: 'Recuperar',
  erase: (title) => `Eliminar para siempre: ${title}`,
  confirmErase: (title) => `¿Eliminar «${title}» para siempre? No se puede deshacer.`,
  pasteText: 'Pegar texto',
  pasteHint: 'Pega el texto de un documento o un enlace que te hayan enviado',
  pastedText: 'Texto pegado',
  open: 'Abrir',
  opening: 'Abriendo…',
  cancel: 'Cancelar',
  notOpened: (name) => `No se ha abierto «${name}».`,
  severalOpened: (files) =>
    `Se han abierto ${files} archivos. Este es el último; los demás están en la Biblioteca.`,
  noRecipient:
    'El nivel o la tarea a la que responden estas entregas no está en la Biblioteca. Ábrelo primero, y luego las entregas.',
  cutHandIn: (name) => `La entrega ${name && `«${name}» `}está cortada. Pídela otra vez.`,
  nthLink: (place, lead) => `Enlace ${place}${lead && ` · ${lead}`}`,
  tooManyHandIns: 'Ve al nivel o a la tarea a la que responden estas entregas y ábrelas allí.',
  aboutFile: (name, notice) => `«${name}»: ${notice}`,
  partialCopy: (title) =>
    `Los últimos cambios de «${title}» están dañados. La copia tiene todo lo que se ha podido leer.`,
  openInItsTool:
    'El almacenamiento no funciona y este archivo es demasiado grande para llevarlo a otra página. Ve a su herramienta y ábrelo allí.',
  backUp: 'Copia de seguridad de todo',
  backingUp: 'Copiando…',
  backupName: 'Copia de Recreo',
  noBackup: 'Aún no has hecho ninguna copia',
  lastBackup: (moment, wasShared) =>
    `Última copia: ${wasShared ? 'compartida' : 'descarga iniciada'} el ${moment}`,
  persistent: 'Tu trabajo solo está en este dispositivo, y el navegador ha aceptado conservarlo.',
  notPersistent:
    'Tu trabajo solo está en este dispositivo, y el navegador puede borrarlo si le falta sitio.',
  howToRestore: 'Para restaurar una copia, usa «Abrir archivo»; no sobrescribe nada.',
  notWhole: ({ partial, leftOut }) => [
    ifAny(
      partial,
      () =>
        `A la copia le faltan los últimos cambios de ${inSpanishQuotes(partial)}, que están dañados.`,
    ),
    ifAny(
      leftOut,
      () =>
        `La copia no incluye lo que no se ha podido leer: ${inSpanishQuotes(leftOut.map((title) => title || 'Un documento dañado'))}.`,
    ),
  ],
  restored: ({ added, copied, unchanged, ...rest }) => [
    `Copia restaurada. Añadidos: ${added}; recuperados como copia: ${copied}; ya estaban: ${unchanged}.`,
    ifAny(rest.outOfBin, (titles) => `De vuelta de la papelera: ${inSpanishQuotes(titles)}.`),
    ifAny(
      rest.intoBin,
      (titles) => `En la papelera, como al hacer la copia: ${inSpanishQuotes(titles)}.`,
    ),
    ...rest.renamed.map(
      ({ from, to }) => `La versión más antigua de «${from}» se llama ahora «${to}».`,
    ),
    ifAny(rest.problems, ({ length }) => `Sin restaurar: ${count(length, 'parte', 'partes')}.`),
  ],
};

export const t = translated({ en, es });
