import type { WindowNote } from '../../domain/structures/drawing/drawing';
import type { TabContent } from '../../worker/inside/tab';
import { count, number, translated } from '../language';
import { tabs } from './tabs';

type Note = NonNullable<WindowNote['note']>;

const headings: Record<NonNullable<TabContent['heading']>['name'], string> = {
  add: 'Add',
  edit: 'Edit',
  delete: 'Delete',
  'look-up': 'Look up',
  choose: 'Choose',
  use: 'Use',
  win: 'Count a win',
  select: 'Guided selection',
  splay: 'Splay',
  load: 'Load objects',
  place: 'Place',
  'take-off': 'Take off the board',
  move: 'Move',
  resize: 'Resize the board',
  race: 'Insertion sort against merge sort',
  schedule: 'The pairing rule',
};

const en = {
  tabs,
  headings,
  panel: 'Data structures',
  structure: 'Structure',
  close: 'Hide the structures',
  fullScreen: 'Full screen',
  showTool: 'Show the tool beside it',
  drawing: 'Drawing…',
  cancel: 'Cancel',
  stopped: { failed: 'The drawing could not be made.', cancelled: 'The drawing was cancelled.' },
  retry: 'Try again',
  canvas: 'Drawing. Arrow keys move it; plus, minus and zero zoom it.',
  find: 'Find a node',
  notFound: (name: string) => `Nothing here is called “${name}”.`,
  zoomIn: 'Enlarge the drawing',
  zoomOut: 'Shrink the drawing',
  fit: 'Fit the drawing',
  outline: 'Text outline',
  empty: 'empty',
  leftOut: 'more, left out',
  save: 'Save the drawing',
  saveAs: { svg: 'Save as SVG', png: 'Save as PNG', dot: 'Save all as DOT' },
  windowOnly: (most: number) =>
    `The picture holds only the part in view: the whole has over ${number(most)} boxes. DOT holds it all.`,
  preparing: 'Preparing the file…',
  moveWindow: {
    left: 'Move the window left',
    up: 'Move the window up',
    down: 'Move the window down',
    right: 'Move the window right',
  },
  splay: 'Splay this node',
  notSplayed: {
    'at-root': (name: string) => `${name} is already the root, so nothing rotates.`,
    gone: (name: string) => `${name} is no longer in the tree.`,
  },
  example: 'Try it with seven aliens',
  exampleTitle: 'Seven aliens',
  back: 'Step back',
  forward: 'Step forward',
  play: 'Run the steps',
  pause: 'Stop the steps',
  speed: 'Playback rate',
  step: 'Step',
  before: 'Before',
  after: 'After',
  stepOf: (step: number, steps: number) => `${number(step)} of ${number(steps)}`,
  dropped: (steps: number) =>
    `This was a long one: only its last steps were kept, leaving out ${count(steps, 'step', 'steps')}.`,
  round: 'Round to explain',
  roundNumber: (round: number) => `Round ${round}`,
  pseudocode: 'Pseudocode',
  cost: 'Cost',
  windowNotes: {
    range: (from, to, total, hidden) => `Showing ${from}–${to} of ${total}; ${hidden} left out.`,
    nodes: (shown, total) => `Showing ${shown} of ${total} nodes; ⋯ leads to the rest.`,
    area: (top, bottom, rows, left, right, columns) =>
      `Showing rows ${top}–${bottom} of ${rows} and columns ${left}–${right} of ${columns}.`,
    keys: (shown, total) => `Showing ${shown} of ${total} keys; ⋯ leads to the rest.`,
    vertices: (shown, total) =>
      `Showing ${shown} of ${total} vertices. Find one to see its neighbours.`,
    sample: (racing, size) => `Racing the first ${racing} of ${size}.`,
  } as Record<Note['code'], (...numbers: string[]) => string>,
};

const es: typeof en = {
  tabs,
  headings: {
    add: 'Añadir',
    edit: 'Editar',
    delete: 'Eliminar',
    'look-up': 'Buscar',
    choose: 'Elegir',
    use: 'Usar',
    win: 'Sumar una victoria',
    select: 'Selección guiada',
    splay: 'Subir a la raíz',
    load: 'Cargar objetos',
    place: 'Colocar',
    'take-off': 'Quitar del tablero',
    move: 'Mover',
    resize: 'Cambiar el tamaño',
    race: 'Inserción contra mezcla',
    schedule: 'La regla de emparejamiento',
  },
  panel: 'Estructuras de datos',
  structure: 'Estructura',
  close: 'Ocultar las estructuras',
  fullScreen: 'Pantalla completa',
  showTool: 'Mostrar la herramienta al lado',
  drawing: 'Dibujando…',
  cancel: 'Cancelar',
  stopped: { failed: 'No se pudo hacer el dibujo.', cancelled: 'Se canceló el dibujo.' },
  retry: 'Reintentar',
  canvas: 'Dibujo. Las flechas lo mueven; más, menos y cero cambian su tamaño.',
  find: 'Buscar un nodo',
  notFound: (name) => `Aquí nada se llama «${name}».`,
  zoomIn: 'Ampliar el dibujo',
  zoomOut: 'Reducir el dibujo',
  fit: 'Ajustar el dibujo',
  outline: 'Esquema en texto',
  empty: 'vacío',
  leftOut: 'más, sin mostrar',
  save: 'Guardar el dibujo',
  saveAs: { svg: 'Guardar como SVG', png: 'Guardar como PNG', dot: 'Guardar todo como DOT' },
  windowOnly: (most) =>
    `La imagen solo lleva la parte visible: el total pasa de ${number(most)} cajas. El DOT lo lleva todo.`,
  preparing: 'Preparando el archivo…',
  moveWindow: {
    left: 'Mover la ventana a la izquierda',
    up: 'Subir la ventana',
    down: 'Bajar la ventana',
    right: 'Mover la ventana a la derecha',
  },
  splay: 'Subir a la raíz',
  notSplayed: {
    'at-root': (name) => `${name} ya es la raíz, así que no hay nada que rotar.`,
    gone: (name) => `${name} ya no está en el árbol.`,
  },
  example: 'Probar con siete aliens',
  exampleTitle: 'Siete aliens',
  back: 'Retroceder un paso',
  forward: 'Avanzar un paso',
  play: 'Reproducir los pasos',
  pause: 'Detener los pasos',
  speed: 'Ritmo de reproducción',
  step: 'Paso',
  before: 'Antes',
  after: 'Después',
  stepOf: (step, steps) => `${number(step)} de ${number(steps)}`,
  dropped: (steps) =>
    `Fue una operación larga: solo se conservan los últimos pasos, y se omite lo anterior (${count(steps, 'paso', 'pasos')}).`,
  round: 'Jornada que se explica',
  roundNumber: (round) => `Jornada ${round}`,
  pseudocode: 'Pseudocódigo',
  cost: 'Costo',
  windowNotes: {
    range: (from, to, total, hidden) => `Se ve ${from}–${to} de ${total}; ${hidden} sin mostrar.`,
    nodes: (shown, total) => `Se ven ${shown} de ${total} nodos; ⋯ lleva a los demás.`,
    area: (top, bottom, rows, left, right, columns) =>
      `Se ven las filas ${top}–${bottom} de ${rows} y las columnas ${left}–${right} de ${columns}.`,
    keys: (shown, total) => `Se ven ${shown} de ${total} claves; ⋯ lleva a las demás.`,
    vertices: (shown, total) =>
      `Se ven ${shown} de ${total} vértices. Busca uno para ver sus vecinos.`,
    sample: (racing, size) => `Corren los ${racing} primeros de ${size}.`,
  },
};

export const t = translated({ en, es });

export function wordNote({ code, numbers }: Note): string {
  return t.windowNotes[code](...numbers.map((each) => number(each)));
}
