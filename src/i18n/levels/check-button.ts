import { translated } from '../language';

const en = {
  check: 'Check level',
  failed: 'The check stopped unexpectedly. Your level is safe: try again.',
  verdicts: { clearable: 'Clearable', impossible: 'Impossible', undecided: 'Undecided' },
  fixed: 'Fixed. One undo takes it back.',
};

const es: typeof en = {
  check: 'Comprobar nivel',
  failed: 'La comprobación se detuvo de pronto. Tu nivel está a salvo: inténtalo de nuevo.',
  verdicts: { clearable: 'Superable', impossible: 'Imposible', undecided: 'Sin decidir' },
  fixed: 'Arreglado. Se deshace en un solo paso.',
};

export const checkButton = translated({ en, es });
