import type { InsideTabId } from '../../worker/inside/tab';
import { translated } from '../language';

interface TabText {
  readonly tab: string;
  readonly title: string;
  /** What the structure is, and how to read its drawing. */
  readonly about: string;
  /** What must stay in view to read the drawing. */
  readonly legend?: string;
  /** What to do when there is no operation to show, or no structure. */
  readonly suggestion: string;
}

const en: Record<InsideTabId, TabText> = {
  tree: {
    tab: 'Tree',
    title: 'Splay tree',
    about:
      'Smaller keys go left, larger ones right, and whatever is used rises to the root. Dashed arrows point to the parent.',
    legend: 'Key: times chosen · battles won · total.',
    suggestion: 'Choose an alien, or press a node here and splay it.',
  },
  'hash-table': {
    tab: 'Hash table',
    title: 'Hash table',
    about: 'A name’s hash picks its bucket. Names that share a bucket form a chain.',
    suggestion: 'Look up an alien by name, or add a few and watch the table grow.',
  },
  vector: {
    tab: 'Vector',
    title: 'Vector',
    about: 'The aliens in the order they were added, with room to spare at the end.',
    suggestion: 'Add an alien, or delete one and watch the rest close the gap.',
  },
  queue: {
    tab: 'Queue',
    title: 'Queue',
    about: 'Who is still to come in a guided selection: first in, first out.',
    suggestion: 'Start a guided selection to fill the queue.',
  },
  sort: {
    tab: 'Sort',
    title: 'Sort',
    about: 'Insertion sort ranks up to 20 aliens, and merge sort ranks more.',
    suggestion: 'Start a guided selection to record its sort.',
  },
  race: {
    tab: 'Race',
    title: 'The two sorts, side by side',
    about: 'Both sorts rank the same aliens.',
    suggestion: 'Press play to start the race.',
  },
  matrix: {
    tab: 'Matrix',
    title: 'Orthogonal matrix',
    about:
      'The board itself: a node for every cell. Solid arrows point right and down, dashed ones left and up.',
    suggestion: 'Add a row, delete a column or place an object.',
  },
  list: {
    tab: 'List',
    title: 'Doubly linked list',
    about:
      'The objects waiting to be placed. Solid arrows point to the next one, dashed arrows to the previous.',
    suggestion: 'Load some objects, then place one on the board.',
  },
  game: {
    tab: 'Game',
    title: 'The game’s matrix',
    about:
      'The paused game: everyone is in the cell that holds their centre, and what was collected or stomped is gone.',
    suggestion: 'Play the level and pause it to see any instant.',
  },
  round: {
    tab: 'Round',
    title: 'Who meets whom',
    about: 'The matches of one round.',
    legend: 'Arrows leave the home side. Press a name to see why they meet.',
    suggestion: 'This tournament has no matches.',
  },
  matching: {
    tab: 'Pairing',
    title: 'Matching in a graph',
    about:
      'Players are vertices, and a Swiss round is a matching: edges that share no vertex. Of all the matchings that the rules allow, the blossom method finds the best.',
    legend: 'Each score has a colour, and arrows leave White. Both columns are in order of rank.',
    suggestion: 'The players are not known yet.',
  },
  bracket: {
    tab: 'Bracket',
    title: 'Binary tree',
    about:
      'The entrants are the leaves, and each node holds the winner of its two children. With n leaves it has n − 1 inner nodes, which are the ties, and about log₂ n levels, which are the rounds.',
    legend: 'The root, on the right, is the champion. A bye is a leaf nearer the root.',
    suggestion: 'Enter a result, and watch its winner rise.',
  },
  meetings: {
    tab: 'All rounds',
    title: 'When each pair meets',
    about: 'Everyone against everyone.',
    legend: 'Each cell holds the round of that match. Press one to see why.',
    suggestion: 'This tournament has no matches.',
  },
};

const es: typeof en = {
  tree: {
    tab: 'Árbol',
    title: 'Árbol splay',
    about:
      'Las claves menores van a la izquierda, las mayores a la derecha, y lo que se usa sube a la raíz. Las flechas discontinuas apuntan al padre.',
    legend: 'Clave: veces elegido · batallas ganadas · total.',
    suggestion: 'Elige un alien, o pulsa aquí un nodo y súbelo a la raíz.',
  },
  'hash-table': {
    tab: 'Tabla hash',
    title: 'Tabla hash',
    about: 'El hash de un nombre decide su cubeta. Los que comparten cubeta forman una cadena.',
    suggestion: 'Busca un alien por su nombre, o añade varios y mira cómo crece la tabla.',
  },
  vector: {
    tab: 'Vector',
    title: 'Vector',
    about: 'Los aliens en el orden en que se añadieron, con sitio de sobra al final.',
    suggestion: 'Añade un alien, o elimina uno y mira cómo los demás cierran el hueco.',
  },
  queue: {
    tab: 'Cola',
    title: 'Cola',
    about: 'Los que faltan por salir en la selección guiada: el primero en entrar sale primero.',
    suggestion: 'Empieza una selección guiada para llenar la cola.',
  },
  sort: {
    tab: 'Orden',
    title: 'Ordenamiento',
    about: 'Hasta 20 aliens se ordenan por inserción; si hay más, por mezcla.',
    suggestion: 'Empieza una selección guiada para grabar cómo se ordena.',
  },
  race: {
    tab: 'Carrera',
    title: 'Los dos ordenamientos, lado a lado',
    about: 'Los dos métodos ordenan los mismos aliens.',
    suggestion: 'Reproduce los pasos para dar la salida.',
  },
  matrix: {
    tab: 'Matriz',
    title: 'Matriz ortogonal',
    about:
      'El propio tablero: un nodo por casilla. Las flechas continuas van a la derecha y abajo; las discontinuas, a la izquierda y arriba.',
    suggestion: 'Añade una fila, elimina una columna o coloca un objeto.',
  },
  list: {
    tab: 'Lista',
    title: 'Lista doblemente enlazada',
    about:
      'Los objetos que esperan su turno. Las flechas continuas van al siguiente; las discontinuas, al anterior.',
    suggestion: 'Carga unos objetos y coloca uno en el tablero.',
  },
  game: {
    tab: 'Partida',
    title: 'Matriz de la partida',
    about:
      'La partida en pausa: cada uno está en la casilla donde cae su centro, y ya no está lo recogido ni lo aplastado.',
    suggestion: 'Juega el nivel y ponlo en pausa para ver cualquier instante.',
  },
  round: {
    tab: 'Jornada',
    title: 'Quién juega con quién',
    about: 'Los partidos de una jornada.',
    legend: 'Las flechas salen del local. Pulsa un nombre para ver el porqué.',
    suggestion: 'Este torneo no tiene partidos.',
  },
  matching: {
    tab: 'Emparejamiento',
    title: 'Emparejamiento en un grafo',
    about:
      'Los jugadores son vértices, y una ronda del suizo es un emparejamiento: aristas que no comparten vértice. De todos los que permiten las reglas, el algoritmo de Edmonds encuentra el mejor.',
    legend:
      'Cada puntuación tiene un color, y las flechas salen de las blancas. Las dos columnas van por orden de clasificación.',
    suggestion: 'Aún no se sabe quién juega.',
  },
  bracket: {
    tab: 'Cuadro',
    title: 'Árbol binario',
    about:
      'Los participantes son las hojas, y cada nodo guarda al ganador de sus dos hijos. Con n hojas tiene n − 1 nodos internos, que son los cruces, y unos log₂ n niveles, que son las rondas.',
    legend: 'La raíz, a la derecha, es el campeón. Un exento es una hoja más cercana a la raíz.',
    suggestion: 'Anota un resultado y mira cómo sube quien gana.',
  },
  meetings: {
    tab: 'Todas las jornadas',
    title: 'Cuándo se cruza cada pareja',
    about: 'Todos contra todos.',
    legend: 'Cada casilla da la jornada de ese partido. Pulsa una para ver el porqué.',
    suggestion: 'Este torneo no tiene partidos.',
  },
};

export const tabs = translated({ en, es });
