import type { CsvProblem } from '../domain/text/csv';
import { translated } from './language';
import type { Wording } from './wording';

export const csvReports = translated<Wording<CsvProblem>>({
  en: {
    'bad-quotes': ({ found }) =>
      `found “${found}”, but a cell that opens with a quotation mark must end with one.`,
    'row-too-long': ({ found }) =>
      `found “${found}”, but expected a row of at most a million characters.`,
  },
  es: {
    'bad-quotes': ({ found }) =>
      `dice «${found}», pero una celda que empieza con comillas debe terminar con comillas.`,
    'row-too-long': ({ found }) =>
      `dice «${found}», pero se esperaba una fila de un millón de caracteres como mucho.`,
  },
});
