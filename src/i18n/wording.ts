import type { Report } from '../domain/result';
import { translated } from './language';

/** One sentence for each code of a union of problems or notices. */
export type Wording<Reports extends Report> = {
  readonly [Code in Reports['code']]: (report: Reports & { readonly code: Code }) => string;
};

const LINE = translated({ en: 'Line', es: 'Línea' });

/** Words a report, with its line in front when it has one. */
export function word<Reports extends Report>(wording: Wording<Reports>, report: Reports): string {
  const code: Reports['code'] = report.code;
  const sentence = wording[code](report);
  return report.line === undefined ? sentence : `${LINE} ${report.line}: ${sentence}`;
}
