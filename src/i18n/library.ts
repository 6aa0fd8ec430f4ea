import type { Restored } from '../worker/documents/backup';
import { count, translated } from './language';

const en = {
  show: 'Show',
  documents: 'Documents',
  bin: 'Bin',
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
  pasteHint: 'Paste the text of a tournament, a roster or a level',
  pastedText: 'Pasted text',
  open: 'Open',
  opening: 'Opening…',
  cancel: 'Cancel',
  notOpened: (name: string): string => `“${name}” was not opened.`,
  openInItsTool:
    'Storage is not working, and this file is too large to carry to another page. Go to its tool and open it there.',
  backUp: 'Back up everything',
  backingUp: 'Backing up…',
  backupName: 'Recreo backup',
  noBackup: 'No backup yet',
  lastBackup: (moment: string): string => `Last backup: ${moment}`,
  persistent: 'Your work is only on this device, and the browser has agreed to keep it.',
  notPersistent: 'Your work is only on this device, and the browser may clear it to make room.',
  howToRestore: 'To restore a backup, use “Open file”; it overwrites nothing.',
  leftOut: (documents: number): string =>
    `The backup leaves out ${count(documents, 'document', 'documents')} that could not be read.`,
  restored: ({ added, copied, unchanged }: Restored): string =>
    `Backup restored: ${added} added, ${copied} back as a copy, ${unchanged} already here.`,
};

const es: typeof en = {
  show: 'Mostrar',
  documents: 'Documentos',
  bin: 'Papelera',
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
  pasteHint: 'Pega el texto de un torneo, una colección o un nivel',
  pastedText: 'Texto pegado',
  open: 'Abrir',
  opening: 'Abriendo…',
  cancel: 'Cancelar',
  notOpened: (name) => `No se ha abierto «${name}».`,
  openInItsTool:
    'El almacenamiento no funciona y este archivo es demasiado grande para llevarlo a otra página. Ve a su herramienta y ábrelo allí.',
  backUp: 'Copia de seguridad de todo',
  backingUp: 'Copiando…',
  backupName: 'Copia de Recreo',
  noBackup: 'Aún no has hecho ninguna copia',
  lastBackup: (moment) => `Última copia: ${moment}`,
  persistent: 'Tu trabajo solo está en este dispositivo, y el navegador ha aceptado conservarlo.',
  notPersistent:
    'Tu trabajo solo está en este dispositivo, y el navegador puede borrarlo si le falta sitio.',
  howToRestore: 'Para restaurar una copia, usa «Abrir archivo»; no sobrescribe nada.',
  leftOut: (documents) =>
    `La copia no incluye ${count(documents, 'documento ilegible', 'documentos ilegibles')}.`,
  restored: ({ added, copied, unchanged }) =>
    `Copia restaurada. Añadidos: ${added}; recuperados como copia: ${copied}; ya estaban: ${unchanged}.`,
};

export const t = translated({ en, es });
