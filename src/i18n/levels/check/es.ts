import { number } from '../../language';
import type { en } from './en';

export const es: typeof en = {
  check: 'Comprobar nivel',
  checking: 'Buscando un camino al castillo…',
  progress: 'Avance de la comprobación',
  cancel: 'Cancelar',
  close: 'Ocultar el veredicto',
  failed: 'La comprobación se detuvo de pronto. Tu nivel está a salvo: inténtalo de nuevo.',
  verdicts: { clearable: 'Superable', impossible: 'Imposible', undecided: 'Sin decidir' },
  clearable: (seconds) => `Hay un recorrido que llega al castillo en ${number(seconds)} s.`,
  impossible:
    'Ni con saltos y rebotes perfectos puede el héroe salir de la zona sombreada y llegar al castillo.',
  undecided: (row, column) =>
    `No apareció ningún recorrido, ni la prueba de que no exista. La búsqueda llegó hasta la fila ${row}, columna ${column}. Gana tú el nivel y saldrás de dudas.`,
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
