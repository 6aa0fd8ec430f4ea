import { count, number } from '../language';
import type { en } from './en';

export const es: typeof en = {
  untitled: 'Mi nivel',
  play: 'Jugar',
  missing: {
    hero: 'Falta Mario en el tablero. Elige la casilla donde empieza.',
    castle: 'Falta el castillo en el tablero. Elige una casilla para ponerlo.',
  },

  palette: 'Qué colocar',
  fromList: 'De la lista',
  toolsLabel: 'Herramienta',
  tools: {
    brush: 'Pincel',
    rectangle: 'Rectángulo',
    fill: 'Rellenar',
    eraser: 'Borrador',
    select: 'Seleccionar y mover',
    pan: 'Mover la vista',
    stamp: 'Pegar',
  },

  board: {
    label: 'Tablero',
    keys: 'Las flechas mueven el cursor. Espacio o Intro usa la herramienta, y Supr borra.',
    size: (rows, columns) =>
      `${count(rows, 'fila', 'filas')} × ${count(columns, 'columna', 'columnas')}`,
    cell: (row, column, content) => `Fila ${row}, columna ${column}: ${content}`,
    empty: 'vacía',
    add: { row: 'Añadir fila', column: 'Añadir columna' },
    zoomIn: 'Acercar',
    zoomOut: 'Alejar',
    fit: 'Ver todo el tablero',
    minimap: 'Mapa del nivel',
    lines: 'Filas y columnas',
    settings: 'Ajustes del nivel',
    seeMatrix: 'Ver la matriz',
  },

  selection: {
    label: 'Selección',
    hint: 'Arrástrala para moverla',
    copy: 'Copiar',
    cut: 'Cortar',
    erase: 'Borrar la selección',
    done: 'Quitar la selección',
    copied: (objects) => `${count(objects, 'objeto copiado', 'objetos copiados')}.`,
    nothingToCopy: 'En la selección no hay nada que copiar.',
  },

  list: {
    title: 'Lista de objetos',
    see: 'Ver',
    seeLinks: 'Ver la lista',
    kind: 'Tipo',
    name: 'Nombre',
    optional: 'Opcional',
    quantity: 'Cantidad',
    add: 'Añadir',
    take: 'Sacar los objetos como',
    takes: { queue: 'Cola', stack: 'Pila' },
    next: { queue: 'Siguiente: el primero', stack: 'Siguiente: el último' },
    nextHint: 'Arrástralo al tablero o pulsa una casilla.',
    empty: 'La lista está vacía. Añade objetos aquí y colócalos uno a uno.',
    objects: 'Objetos, del primero al último',
    rename: (position, kind) => `Nombre del objeto ${number(position)}, ${kind}`,
    delete: (position, name) => `Eliminar el objeto ${number(position)}, ${name}`,
    summary: 'Quedan en la lista',
  },

  examples: {
    firstSteps: 'Pinta un poco de suelo, pon a Mario y el castillo, y pulsa Jugar.',
    title: 'Ejemplos',
    offer: 'Ver ejemplos',
    open: 'Abrir un ejemplo',
  },

  help: {
    tips: [
      'Elige un objeto de la paleta y pinta. Coloca a Mario y el castillo, y pulsa Jugar.',
      'O carga primero la lista de objetos. Cada vez que pulses una casilla se coloca el siguiente: el primero si es una cola, el último si es una pila.',
      'Los botones + de los bordes del tablero añaden una fila o una columna. En «Filas y columnas» puedes insertar muchas a la vez o eliminar una por su número.',
      'Todo lo que borras vuelve a la lista, con su nombre.',
      'Con dos dedos mueves y acercas el tablero. Con el ratón, usa la rueda, Ctrl + rueda para acercar y el botón derecho para borrar.',
    ],
    shortcuts: [
      ['P', 'Jugar'],
      ['1 – 8, L', 'Colocar un tipo, o de la lista'],
      ['B, R, F, E', 'Pincel, rectángulo, rellenar, borrador'],
      ['S, H, V', 'Seleccionar, mover la vista, pegar'],
      ['← ↑ → ↓', 'Mover el cursor por el tablero'],
      ['Inicio, Fin, RePág, AvPág', 'Saltar por la fila'],
      ['Espacio, Intro', 'Usar la herramienta; mantener para arrastrar'],
      ['Mayús + flechas', 'Seleccionar'],
      ['Ctrl + A, C, X, V', 'Seleccionar todo, copiar, cortar, pegar'],
      ['Supr', 'Borrar la selección o la casilla'],
      ['Esc', 'Cancelar o quitar la selección'],
      ['+, −, 0', 'Acercar, alejar, ver todo'],
    ],
  },
};
