import { count, translated } from '../language';

const en = {
  play: 'Play',
  continue: 'Continue',
  by: (author: string): string => `A game by ${author}`,
  map: 'Map',
  titleScreen: 'Title screen',
  levels: 'Levels',
  coins: 'Coins',
  time: 'Time',
  level: (place: number): string => `Level ${place}`,
  wonOf: (won: number, all: number): string => `${won} of ${all}`,
  won: (coins: number, time: string): string =>
    `Won, with ${count(coins, 'coin', 'coins')} in ${time}`,
  toPlay: 'To play',
  locked: 'Locked',
  total: (won: number, all: number, coins: number, time: string): string =>
    `In all: ${won} of ${count(all, 'level', 'levels')}, ${count(coins, 'coin', 'coins')}, ${time}.`,
  nextLevel: 'Next level',
  seeEnding: 'See the ending',
  theEnd: 'The end!',
  finished: (title: string, author: string): string =>
    `You won every level of “${title}”${author && `, by ${author}`}.`,
  startOver: 'Start over',
  startedOver: 'This device’s progress in the game is erased.',
  undo: 'Undo that',
  progressNotSaved: 'Your progress lasts only while this page stays open.',
  back: 'Back',
  keep: 'Keep',
  kept: (title: string): string => `“${title}” is in your Library.`,
  notKept: 'This device could not store it. Keep the link.',
  editCopy: 'Edit a copy',
  noLink: 'This page plays a level or a game that someone has shared. Open or paste their link.',
  home: 'Go to Recreo',
};

const es: typeof en = {
  play: 'Jugar',
  continue: 'Continuar',
  by: (author) => `Un juego de ${author}`,
  map: 'Mapa',
  titleScreen: 'Portada',
  levels: 'Niveles',
  coins: 'Monedas',
  time: 'Tiempo',
  level: (place) => `Nivel ${place}`,
  wonOf: (won, all) => `${won} de ${all}`,
  won: (coins, time) => `Superado, con ${count(coins, 'moneda', 'monedas')} en ${time}`,
  toPlay: 'Por jugar',
  locked: 'Cerrado',
  total: (won, all, coins, time) =>
    `En total: ${won} de ${count(all, 'nivel', 'niveles')}, ${count(coins, 'moneda', 'monedas')}, ${time}.`,
  nextLevel: 'Siguiente nivel',
  seeEnding: 'Ver el final',
  theEnd: '¡Fin!',
  finished: (title, author) =>
    `Has superado todos los niveles de «${title}»${author && `, de ${author}`}.`,
  startOver: 'Empezar de cero',
  startedOver: 'Se ha borrado el progreso de este juego en este dispositivo.',
  undo: 'Recuperarlo',
  progressNotSaved: 'Tu progreso solo durará mientras esta página siga abierta.',
  back: 'Volver',
  keep: 'Quedármelo',
  kept: (title) => `«${title}» está en tu Biblioteca.`,
  notKept: 'Este dispositivo no ha podido guardarlo. Conserva el enlace.',
  editCopy: 'Editar una copia',
  noLink:
    'Esta página sirve para jugar un nivel o un juego que alguien ha compartido. Abre o pega su enlace.',
  home: 'Ir a Recreo',
};

export const t = translated({ en, es });
