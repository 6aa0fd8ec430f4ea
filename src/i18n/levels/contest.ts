import type { UncountedCause } from '../../domain/levels/contest/hand-ins';
import { MOST_GHOSTS, MOST_WATCHED } from '../../domain/levels/game/constants';
import { count, list, number, translated } from '../language';

const en = {
  shareEffect:
    'The link opens this level ready to play, with no editor. Whoever wins it can hand in a run for your ranking.',
  withGhosts: `Add the ${MOST_GHOSTS} best runs as ghosts, with their names`,
  notPlayable: 'Put Mario and the castle on the board before you share the level.',
  heading: (title: string): string => `Ranking: ${title}`,
  fileName: (title: string): string => `${title} - ranking`,
  back: 'Back to the level',
  use: 'Use the ranking',
  print: 'Print',
  csv: 'Export as CSV',
  seed: 'Seed a tournament',
  watchRace: 'Watch the race',
  about: 'Hand-ins',
  how: 'Drop the files that players hand in on this page, choose them with “Open file”, or paste their links. You can bring them all at once.',
  empty: 'No runs yet. Share the level to play, then bring the runs here.',
  proof:
    'Each run is replayed on this board before it counts. A replay proves that the run wins, not who played it.',
  columns: {
    place: 'Place',
    name: 'Name',
    time: 'Time',
    seconds: 'Seconds',
    coins: 'Coins',
    note: 'Note',
  },
  sameAs: (names: readonly string[]): string => `Same moves as ${list(names)}`,
  others: (amount: number): string => `${number(amount)} others`,
  theComputer: 'the computer',
  marked: 'Same moves as another run',
  computer: (label: string, time: string): string => `${label}: ${time}. It takes no place.`,
  remove: (name: string): string => `Remove ${name}`,
  removed: (name: string): string => `${name} is out of the ranking.`,
  putBack: 'Put back',
  collected: (counted: number, others: number): string =>
    `${count(counted, 'run counts', 'runs count')}.` +
    (others > 0 ? ` ${count(others, 'does', 'do')} not: see “Not counted”.` : ''),
  replaying: (done: number, total: number): string =>
    `Replaying the runs: ${number(done)} of ${number(total)}`,
  fastestRace: `The race shows the ${MOST_WATCHED} fastest runs.`,
  notCounted: 'Not counted',
  clear: 'Clear this list',
  cleared: '“Not counted” is cleared.',
  noName: 'No name',
  inFile: (name: string): string => `In “${name}”`,
  causes: {
    'cut-short': 'it is cut short. Ask for it again.',
    'other-board': 'it was played on another board: another level, or this one before an edit.',
    damaged: 'it is damaged, and cannot be read. Ask for it again.',
    'other-physics': 'it was played in another version of Recreo, with other rules.',
    'no-win': 'its moves do not win this level.',
    'not-faster': 'the ranking has another run under this name, at least as fast.',
  } satisfies Record<UncountedCause, string>,
  rankApart: 'It is another player’s',
  rankedApart: (name: string): string => `The run is in the ranking as ${name}.`,
  setAside: 'Set aside',
  whySetAside: (names: string): string =>
    `${names}: their runs do not win the board as it is now. They are kept, and count again if they do.`,
};

const es: typeof en = {
  shareEffect:
    'El enlace abre este nivel listo para jugar, sin editor. Quien lo gane puede entregar su partida para tu clasificación.',
  withGhosts: `Añadir las ${MOST_GHOSTS} mejores partidas como fantasmas, con sus nombres`,
  notPlayable: 'Pon a Mario y el castillo en el tablero antes de compartir el nivel.',
  heading: (title) => `Clasificación: ${title}`,
  fileName: (title) => `${title} - clasificación`,
  back: 'Volver al nivel',
  use: 'Usar la clasificación',
  print: 'Imprimir',
  csv: 'Exportar como CSV',
  seed: 'Crear un torneo con este orden',
  watchRace: 'Ver la carrera',
  about: 'Entregas',
  how: 'Suelta en esta página los archivos que te entreguen, elígelos con «Abrir archivo» o pega sus enlaces. Puedes traerlos todos a la vez.',
  empty: 'Aún no hay partidas. Comparte el nivel para jugar y trae aquí las entregas.',
  proof:
    'Cada partida se repite en este tablero antes de contar. Repetirla demuestra que gana, no quién la jugó.',
  columns: {
    place: 'Puesto',
    name: 'Nombre',
    time: 'Tiempo',
    seconds: 'Segundos',
    coins: 'Monedas',
    note: 'Nota',
  },
  sameAs: (names) => `Mismos pasos que ${list(names)}`,
  others: (amount) => `otras ${number(amount)} personas`,
  theComputer: 'la máquina',
  marked: 'Mismos pasos que otra partida',
  computer: (label, time) => `${label}: ${time}. No ocupa ningún puesto.`,
  remove: (name) => `Quitar a ${name}`,
  removed: (name) => `${name} ya no está en la clasificación.`,
  putBack: 'Reponer',
  collected: (counted, others) =>
    `${count(counted, 'partida cuenta', 'partidas cuentan')}.` +
    (others > 0 ? ` ${number(others)} no: mira «No cuentan».` : ''),
  replaying: (done, total) => `Repitiendo las partidas: ${number(done)} de ${number(total)}`,
  fastestRace: `En la carrera salen las ${MOST_WATCHED} partidas más rápidas.`,
  notCounted: 'No cuentan',
  clear: 'Vaciar esta lista',
  cleared: 'Se ha vaciado «No cuentan».',
  noName: 'Sin nombre',
  inFile: (name) => `En «${name}»`,
  causes: {
    'cut-short': 'la entrega está cortada. Pídela otra vez.',
    'other-board': 'se jugó en otro tablero: otro nivel, o este antes de un cambio.',
    damaged: 'la entrega está dañada y no se puede leer. Pídela otra vez.',
    'other-physics': 'se jugó en otra versión de Recreo, con otras reglas.',
    'no-win': 'sus pasos no ganan este nivel.',
    'not-faster': 'ya hay otra partida con este nombre, igual de rápida o más.',
  },
  rankApart: 'Es de otra persona',
  rankedApart: (name) => `La partida está en la clasificación como ${name}.`,
  setAside: 'Apartadas',
  whySetAside: (names) =>
    `${names}: sus partidas no ganan el tablero tal como está. Se conservan, y volverán a contar si lo ganan.`,
};

export const t = translated({ en, es });
