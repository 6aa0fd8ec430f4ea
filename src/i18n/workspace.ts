import { translated } from './language';

const en = {
  title: 'Document title',
  saving: {
    done: 'Saved',
    typing: 'Editing…',
    underWay: 'Saving…',
    failed: 'In memory only',
    binned: 'In the bin',
  },
  removed: {
    binned: 'This document is in the bin.',
    erased:
      'This document is no longer on this device: it was deleted, or the site’s data was cleared. It lasts only while this page stays open.',
  },
  keep: 'Keep it',
  undo: 'Undo',
  redo: 'Redo',
  inside: 'Inside',
  export: 'Export',
  new: {
    tournaments: 'New tournament',
    aliens: 'New roster',
    levels: 'New level',
    games: 'New game',
    workbench: 'New structure',
    assignments: 'New assignment',
  },
  more: 'More',
  close: 'Close',
  combineWith: 'Combine with…',
  versions: 'Earlier versions',
  tryAgain: 'Try again',
  keptInMemory: 'Your work is safe while this page stays open, and Recreo keeps trying to save it.',
  downloadCopy: 'Download a copy',
  split: (title: string): string =>
    `Another tab changed this document at the same time. Both versions are kept: this one is now “${title}”.`,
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
  saving: {
    done: 'Guardado',
    typing: 'Editando…',
    underWay: 'Guardando…',
    failed: 'Sin guardar',
    binned: 'En la papelera',
  },
  removed: {
    binned: 'Este documento está en la papelera.',
    erased:
      'Este documento ya no está en este dispositivo: se ha eliminado, o se han borrado los datos del sitio. Solo durará mientras no cierres esta página.',
  },
  keep: 'Conservarlo',
  undo: 'Deshacer',
  redo: 'Rehacer',
  inside: 'Por dentro',
  export: 'Exportar',
  new: {
    tournaments: 'Nuevo torneo',
    aliens: 'Nueva colección',
    levels: 'Nuevo nivel',
    games: 'Nuevo juego',
    workbench: 'Nueva estructura',
    assignments: 'Nueva tarea',
  },
  more: 'Más',
  close: 'Cerrar',
  combineWith: 'Combinar con…',
  versions: 'Versiones anteriores',
  tryAgain: 'Reintentar',
  keptInMemory:
    'Tu trabajo está a salvo mientras no cierres esta página, y Recreo sigue intentando guardarlo.',
  downloadCopy: 'Descargar una copia',
  split: (title) =>
    `Otra pestaña ha cambiado este documento a la vez. Se conservan las dos versiones: esta se llama ahora «${title}».`,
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
