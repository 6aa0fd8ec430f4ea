import { number, translated } from '../language';

const en = {
  print: 'Print',
  range: (from: number, to: number, size: number) =>
    `${number(from)}–${number(to)} of ${number(size)}`,
  earlier: 'Earlier cards',
  later: 'Later cards',
};

const es: typeof en = {
  print: 'Imprimir',
  range: (from, to, size) => `${number(from)}–${number(to)} de ${number(size)}`,
  earlier: 'Cartas anteriores',
  later: 'Cartas siguientes',
};

export const t = translated({ en, es });
