import { LIMITS } from '../../domain/constants';
import { translated } from '../language';

const en = {
  whoWon: 'Who won? Type your name',
  whoPlays: 'Who plays next? Type your name',
  save: 'Save',
  tooLong: `A name has at most ${LIMITS.nameLength} characters.`,
  addName: 'Add your name',
  notYou: (name: string): string => `Not ${name}?`,
  best: (name: string, time: string): string => `${name}’s best: ${time}`,
  handIn: 'Hand in',
  handInEffect: (name: string, time: string): string =>
    `${name}’s best run, of ${time}. Give the file or the link to whoever shared the level.`,
};

const es: typeof en = {
  whoWon: '¿Quién ha ganado? Escribe tu nombre',
  whoPlays: '¿Quién juega ahora? Escribe tu nombre',
  save: 'Guardar',
  tooLong: `Un nombre tiene como máximo ${LIMITS.nameLength} caracteres.`,
  addName: 'Poner tu nombre',
  notYou: (name) => `¿No eres ${name}?`,
  best: (name, time) => `Mejor tiempo de ${name}: ${time}`,
  handIn: 'Entregar',
  handInEffect: (name, time) =>
    `La mejor partida de ${name}, de ${time}. Dale el archivo o el enlace a quien compartió el nivel.`,
};

export const t = translated({ en, es });
