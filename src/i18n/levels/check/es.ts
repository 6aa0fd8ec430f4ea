import { number } from '../../language';
import type { en } from './en';

export const es: typeof en = {
  check: 'Comprobar nivel',
  checking: 'Buscando un camino al castillo…',
  progress: 'Avance de la comprobación',
  cancel: 'Cancelar',
  close: 'Cerrar',
  failed: 'La comprobación se detuvo de pronto. Tu nivel está a salvo: inténtalo de nuevo.',
  verdicts: { clearable: 'Superable', impossible: 'Imposible', undecided: 'Sin decidir' },
  clearable: (seconds) => `hay un recorrido que llega al castillo en ${number(seconds)} s.`,
  impossible: 'el héroe no puede llegar al castillo.',
  impossibleWhy: 'Ni con saltos y rebotes perfectos sale de la zona sombreada.',
  undecided: 'no apareció ningún recorrido, ni la prueba de que no exista.',
  furthest: (row, column) =>
    `La búsqueda llegó hasta la fila ${row}, columna ${column}. Gana tú el nivel y saldrás de dudas.`,
  missing: {
    hero: 'Pon al héroe en el tablero y vuelve a comprobar.',
    castle: 'Pon el castillo en el tablero y vuelve a comprobar.',
  },
  watch: 'Ver el recorrido',
  race: 'Retar al fantasma',
  show: 'Ver dónde',
  longer: 'Buscar más tiempo',
  examples: {
    meadow: { name: 'Pradera soleada', hint: 'Corre, salta y recoge tus primeras monedas.' },
    hills: { name: 'Colinas Goomba', hint: 'Cruza los valles a pisotones o ve por lo alto.' },
    bridges: { name: 'Puentes Koopa', hint: 'A los koopas no se les pisa. Elige el momento.' },
    caves: { name: 'Cuevas en zigzag', hint: 'Baja tras las monedas, de ida y de vuelta.' },
    tower: { name: 'La atalaya', hint: 'El castillo está en lo más alto.' },
    clouds: { name: 'Islas del cielo', hint: 'Saltos altos, huecos largos y nada debajo.' },
    toll: { name: 'Camino de peaje', hint: 'Cada túnel cuesta una vida. Lleva una de sobra.' },
    fortress: { name: 'La última fortaleza', hint: 'Todo lo que has aprendido, a la vez.' },
  },
};
