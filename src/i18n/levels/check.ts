import type { ExampleId } from '../../domain/levels/examples/constants';
import { count, number, translated } from '../language';

const en = {
  checking: 'Looking for a way to the castle…',
  progress: 'Progress of the check',
  cancel: 'Cancel',
  close: 'Hide the verdict',
  clearable: (seconds: number): string => `A run reaches the castle in ${number(seconds)}\u00a0s.`,
  staysInside: 'The hero stays inside the shaded area.',
  noOrder: 'No order of keys and switches opens the whole way.',
  impossibleCoins: 'The hero stays inside the shaded area, and this level needs every coin.',
  impossible:
    'Even with perfect jumps and bounces, the hero stays inside the shaded area and never gets to the castle.',
  undecided: (row: number, column: number): string =>
    `The search found no run, and no proof that there is none. It got as far as row ${row}, column ${column}. Win the level yourself to settle it.`,
  watch: 'Watch the run',
  race: 'Race the ghost',
  show: 'Show me where',
  longer: 'Search longer',
  /** The kinds' names come in lower case. */
  reasons: {
    'no-opener': (opener: string, gate: string): string => `There is no ${opener} for the ${gate}.`,
    'opener-behind': (opener: string, gate: string): string =>
      `The ${opener} is behind the ${gate}.`,
    'opener-out-of-reach': (opener: string, gate: string): string =>
      `The ${opener} for the ${gate} is out of reach.`,
  },
  coach: {
    label: 'Advice',
    thinking: 'Taking a closer look…',
    ratings: { easy: 'Easy', medium: 'Medium', hard: 'Hard', extreme: 'Very hard' },
    noJumps: 'Easy: it needs no jump.',
    hardest: (rating: string, seconds: number): string =>
      `${rating}: the hardest jump leaves ${number(seconds)}\u00a0s to press.`,
    roomy: (rating: string): string =>
      `${rating}: every jump leaves half a second or more to press.`,
    shortcut: (kind: string): string => `Shortcut: the run did without this ${kind}.`,
    lostCoins: (coins: number): string => `${count(coins, 'coin', 'coins')} cannot be reached.`,
    blocker: (row: number, column: number): string =>
      `An enemy is in the way at row ${row}, column ${column}. With more lives, the castle can be reached.`,
    trap: (row: number, column: number): string =>
      `Trap at row ${row}, column ${column}: the hero can get in, but never out.`,
  },
  fix: {
    start: 'Fix it',
    searching: 'Looking for a small fix…',
    none: 'No fix of a few cells was found.',
    choose: 'Fixes, each proved by a winning run',
    add: (kind: string, cells: number): string => `Add ${kind}${cells > 1 ? ` × ${cells}` : ''}`,
    clear: (cells: number): string => `Clear ${count(cells, 'cell', 'cells')}`,
    apply: 'Apply',
  },
  examples: {
    meadow: { name: 'Sunny Meadow', hint: 'Run, jump and collect your first coins.' },
    hills: { name: 'Goomba Hills', hint: 'Stomp through the valleys or take the high road.' },
    bridges: { name: 'Koopa Bridges', hint: 'Koopas cannot be stomped. Pick your moment.' },
    caves: { name: 'Zigzag Caves', hint: 'Follow the coins down, there and back again.' },
    tower: { name: 'The Watchtower', hint: 'The castle is at the very top.' },
    clouds: { name: 'Sky Islands', hint: 'High jumps, long gaps and nothing below.' },
    toll: { name: 'The Toll Road', hint: 'Each tunnel costs a life. Bring a spare.' },
    fortress: { name: 'The Last Fortress', hint: 'Everything you have learned, all at once.' },
    springs: { name: 'Spring Fever', hint: 'Springs throw you six cells up. Steer in the air!' },
    keys: { name: 'Three Keys', hint: 'Each key opens the door with its colour and shape.' },
    switches: { name: 'On and Off', hint: 'A switch swaps the orange blocks and the purple ones.' },
    crumble: { name: 'Keep Moving', hint: 'Cracked blocks fall apart. A flag lets you continue.' },
    ferries: { name: 'The Ferry', hint: 'Wait for the moving ledge, then ride it.' },
    portals: { name: 'Through the Wall', hint: 'A portal leads to the other one of its colour.' },
    cannons: { name: 'Cannon Alley', hint: 'Cannons fire on a beat. Walls stop their shots.' },
    treasure: {
      name: 'Every Last Coin',
      hint: 'The castle opens with every coin. Bump the bricks!',
    },
  } satisfies Record<ExampleId, { name: string; hint: string }>,
};

const withArticle = (gate: string): string => `${gate.startsWith('puerta') ? 'la' : 'el'} ${gate}`;

const es: typeof en = {
  checking: 'Buscando un camino al castillo…',
  progress: 'Avance de la comprobación',
  cancel: 'Cancelar',
  close: 'Ocultar el veredicto',
  clearable: (seconds) => `Hay un recorrido que llega al castillo en ${number(seconds)}\u00a0s.`,
  staysInside: 'El héroe no sale de la zona sombreada.',
  noOrder: 'Ningún orden de llaves y palancas abre todo el camino.',
  impossibleCoins: 'El héroe no sale de la zona sombreada, y este nivel exige todas las monedas.',
  impossible:
    'Ni con saltos y rebotes perfectos puede el héroe salir de la zona sombreada y llegar al castillo.',
  undecided: (row, column) =>
    `No apareció ningún recorrido, ni la prueba de que no exista. La búsqueda llegó hasta la fila ${row}, columna ${column}. Gana tú el nivel y saldrás de dudas.`,
  watch: 'Ver el recorrido',
  race: 'Retar al fantasma',
  show: 'Ver dónde',
  longer: 'Buscar más tiempo',
  reasons: {
    'no-opener': (opener, gate) => `No hay ninguna ${opener} para ${withArticle(gate)}.`,
    'opener-behind': (opener, gate) => `La ${opener} está tras ${withArticle(gate)}.`,
    'opener-out-of-reach': (opener, gate) =>
      `No se llega a la ${opener} para ${withArticle(gate)}.`,
  },
  coach: {
    label: 'Consejos',
    thinking: 'Mirándolo con más calma…',
    ratings: { easy: 'Fácil', medium: 'Normal', hard: 'Difícil', extreme: 'Muy difícil' },
    noJumps: 'Fácil: no hace falta saltar.',
    hardest: (rating, seconds) =>
      `${rating}: el peor salto deja ${number(seconds)}\u00a0s para pulsar.`,
    roomy: (rating) => `${rating}: cada salto deja medio segundo o más para pulsar.`,
    shortcut: (kind) => `Atajo: el recorrido no necesitó esta ${kind}.`,
    lostCoins: (coins) => `No se puede llegar a ${count(coins, 'moneda', 'monedas')}.`,
    blocker: (row, column) =>
      `Un enemigo corta el paso en la fila ${row}, columna ${column}. Con más vidas, se llega al castillo.`,
    trap: (row, column) =>
      `Trampa en la fila ${row}, columna ${column}: se entra, pero no se sale.`,
  },
  fix: {
    start: 'Arreglarlo',
    searching: 'Buscando un arreglo pequeño…',
    none: 'No apareció ningún arreglo de pocas casillas.',
    choose: 'Arreglos, cada uno probado con un recorrido que gana',
    add: (kind, cells) => `Poner ${kind}${cells > 1 ? ` × ${cells}` : ''}`,
    clear: (cells) => `Vaciar ${count(cells, 'casilla', 'casillas')}`,
    apply: 'Aplicar',
  },
  examples: {
    meadow: { name: 'Pradera soleada', hint: 'Corre, salta y recoge tus primeras monedas.' },
    hills: { name: 'Colinas Goomba', hint: 'Cruza los valles a pisotones o ve por lo alto.' },
    bridges: { name: 'Puentes Koopa', hint: 'A los koopas no se les pisa. Elige el momento.' },
    caves: { name: 'Cuevas en zigzag', hint: 'Baja tras las monedas, de ida y de vuelta.' },
    tower: { name: 'La atalaya', hint: 'El castillo está en lo más alto.' },
    clouds: { name: 'Islas del cielo', hint: 'Saltos altos, huecos largos y nada debajo.' },
    toll: { name: 'Camino de peaje', hint: 'Cada túnel cuesta una vida. Lleva una de sobra.' },
    fortress: { name: 'La última fortaleza', hint: 'Todo lo que has aprendido, a la vez.' },
    springs: {
      name: 'A saltos',
      hint: 'Los resortes te lanzan seis casillas. ¡Muévete en el aire!',
    },
    keys: { name: 'Tres llaves', hint: 'Cada llave abre la puerta de su color y su forma.' },
    switches: {
      name: 'Enciende y apaga',
      hint: 'La palanca alterna los bloques naranjas y los morados.',
    },
    crumble: {
      name: 'No te pares',
      hint: 'Los bloques rajados se deshacen. El banderín te deja continuar.',
    },
    ferries: { name: 'El transbordador', hint: 'Espera a la plataforma móvil y súbete.' },
    portals: { name: 'A través del muro', hint: 'Cada portal lleva al otro de su color.' },
    cannons: {
      name: 'Paso de cañones',
      hint: 'Los cañones disparan a compás. Las paredes frenan las balas.',
    },
    treasure: {
      name: 'Hasta la última moneda',
      hint: 'El castillo se abre con todas las monedas. ¡Rompe los ladrillos!',
    },
  },
};

export const t = translated({ en, es });
