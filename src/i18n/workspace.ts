import { number, translated } from './language';

const en = {
  title: 'Document title',
  saving: { done: 'Saved', underWay: 'Saving…', failed: 'In memory only' },
  undo: 'Undo',
  redo: 'Redo',
  inside: 'Inside',
  export: 'Export',
  new: { tournaments: 'New tournament', aliens: 'New roster', levels: 'New level' },
  more: 'More',
  close: 'Close',
  tryAgain: 'Try again',
  share: 'Share',
  shareLink: 'Share a link',
  linkCopied: 'Link copied. The whole document travels inside it.',
  tooLargeForLink: (most: number): string =>
    `This document is too large for a link of ${number(most)} characters. Export it and send the file.`,
  keptInMemory: 'Your work is safe while this page stays open, and Recreo keeps trying to save it.',
  downloadCopy: 'Download a copy',
  split: (title: string): string =>
    `Another tab changed this document at the same time. Both versions are kept: this one is now “${title}”.`,
  salvaged:
    'The latest changes to this document are damaged in storage. This is a copy with all that could be read.',
  help: 'Help and shortcuts',
  tips: [
    'Every change is saved on this device by itself. “Export” gives you a text file to keep or send.',
    '“Inside” shows the data structures behind what you just did, step by step.',
    'You can also drop a file on any page, or paste its text.',
  ],
  shortcutsTitle: 'Shortcuts (⌘ for Ctrl on a Mac)',
  shortcuts: [
    ['Ctrl+Z', 'Undo'],
    ['Ctrl+Shift+Z', 'Redo'],
    ['Ctrl+S', 'Export'],
    ['?', 'This help'],
  ] as [keys: string, action: string][],
};

const es: typeof en = {
  title: 'Título del documento',
  saving: { done: 'Guardado', underWay: 'Guardando…', failed: 'Sin guardar' },
  undo: 'Deshacer',
  redo: 'Rehacer',
  inside: 'Por dentro',
  export: 'Exportar',
  new: { tournaments: 'Nuevo torneo', aliens: 'Nueva colección', levels: 'Nuevo nivel' },
  more: 'Más',
  close: 'Cerrar',
  tryAgain: 'Reintentar',
  share: 'Compartir',
  shareLink: 'Compartir un enlace',
  linkCopied: 'Enlace copiado. El documento entero viaja dentro.',
  tooLargeForLink: (most) =>
    `Este documento no cabe en un enlace de ${number(most)} caracteres. Expórtalo y envía el archivo.`,
  keptInMemory:
    'Tu trabajo está a salvo mientras no cierres esta página, y Recreo sigue intentando guardarlo.',
  downloadCopy: 'Descargar una copia',
  split: (title) =>
    `Otra pestaña ha cambiado este documento a la vez. Se conservan las dos versiones: esta se llama ahora «${title}».`,
  salvaged:
    'Los últimos cambios de este documento están dañados. Esto es una copia con todo lo que se ha podido leer.',
  help: 'Ayuda y atajos',
  tips: [
    'Cada cambio se guarda solo en este dispositivo. «Exportar» te da un archivo de texto para conservar o enviar.',
    '«Por dentro» enseña, paso a paso, las estructuras de datos que hay detrás de lo que acabas de hacer.',
    'También puedes soltar un archivo en cualquier página, o pegar su texto.',
  ],
  shortcutsTitle: 'Atajos (en un Mac, ⌘ en vez de Ctrl)',
  shortcuts: [
    ['Ctrl+Z', 'Deshacer'],
    ['Ctrl+Mayús+Z', 'Rehacer'],
    ['Ctrl+S', 'Exportar'],
    ['?', 'Esta ayuda'],
  ],
};

export const t = translated({ en, es });
