import { translated } from './language';

const en = {
  kinds: {
    tournaments: 'Tournament',
    aliens: 'Roster',
    levels: 'Level',
    games: 'Game',
    workbench: 'Structure',
    assignments: 'Assignment',
  },
  openFile: 'Open file',
  opening: 'Opening',
  library: 'Library',
  backupReminder: { none: 'No backup', old: 'Old backup' },
  recent: 'Recent work',
  messages: 'Messages',
  dismiss: 'Dismiss',
  readAll: 'Read it all',
  closeDialog: 'Close this window',
  offline: { preparing: 'Getting ready…', ready: 'Ready offline', unavailable: 'Online only' },
  updateReady: 'A new version of Recreo is ready. Updating reloads this page and keeps your work.',
  update: 'Update',
  install: 'Install the app',
  leaveUnsaved: 'Your latest changes are not saved and will be lost. Leave anyway?',
  workerDied: 'Some background work stopped unexpectedly. Check your last change and try again.',
  unexpected: (cause: string): string => `Something went wrong: ${cause}`,
};

const es: typeof en = {
  kinds: {
    tournaments: 'Torneo',
    aliens: 'Colección',
    levels: 'Nivel',
    games: 'Juego',
    workbench: 'Estructura',
    assignments: 'Tarea',
  },
  openFile: 'Abrir archivo',
  opening: 'Abriendo',
  library: 'Biblioteca',
  backupReminder: { none: 'Sin copia', old: 'Copia vieja' },
  recent: 'Lo más reciente',
  messages: 'Mensajes',
  dismiss: 'Descartar',
  readAll: 'Leerlo todo',
  closeDialog: 'Cerrar esta ventana',
  offline: { preparing: 'Preparando…', ready: 'Listo sin conexión', unavailable: 'Solo en línea' },
  updateReady:
    'Hay una versión nueva de Recreo. Al actualizar se recarga la página y no pierdes nada.',
  update: 'Actualizar',
  install: 'Instalar la app',
  leaveUnsaved: 'Tus últimos cambios no están guardados y se perderán. ¿Salir de todos modos?',
  workerDied: 'Una tarea se ha detenido de pronto. Revisa tu último cambio y vuelve a intentarlo.',
  unexpected: (cause) => `Algo ha fallado: ${cause}`,
};

export const t = translated({ en, es });
