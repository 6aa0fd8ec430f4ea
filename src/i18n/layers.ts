import { count, translated } from './language';

const en = {
  title: 'Check the layers',
  lead: (file: string): string => `Choose what each layer of “${file}” becomes.`,
  layers: 'Layers',
  unnamed: 'Layer with no name',
  holds: {
    tiles: (amount: number): string => count(amount, 'tile', 'tiles'),
    objects: (amount: number): string => count(amount, 'object', 'objects'),
    image: (): string => 'A picture',
  },
  hasShapes: 'with collision shapes',
  hidden: 'hidden',
  leaveOut: 'Leave out',
  leftOut: 'Left out',
  none: 'This map has nothing in its layers.',
  preview: (rows: number, columns: number): string =>
    `Preview: ${count(rows, 'row', 'rows')} × ${count(columns, 'column', 'columns')}`,
  remarks: 'What was changed',
  cancel: 'Cancel',
  open: 'Open',
};

const es: typeof en = {
  title: 'Revisa las capas',
  lead: (file) => `Elige en qué se convierte cada capa de «${file}».`,
  layers: 'Capas',
  unnamed: 'Capa sin nombre',
  holds: {
    tiles: (amount) => count(amount, 'casilla', 'casillas'),
    objects: (amount) => count(amount, 'objeto', 'objetos'),
    image: () => 'Una imagen',
  },
  hasShapes: 'con formas de colisión',
  hidden: 'no visible',
  leaveOut: 'No usar',
  leftOut: 'No se usa',
  none: 'Este mapa no tiene nada en sus capas.',
  preview: (rows, columns) =>
    `Vista previa: ${count(rows, 'fila', 'filas')} × ${count(columns, 'columna', 'columnas')}`,
  remarks: 'Qué se ha cambiado',
  cancel: 'Cancelar',
  open: 'Abrir',
};

export const t = translated({ en, es });
