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

/** A kind's words for the parts of its documents. */
export interface PartWords {
  /** A difference, or what tells a document apart. */
  readonly say: (phrase: Report) => string;
  /** So many of the kind's main things, as in "3 results". */
  readonly things: (amount: number) => string;
}

export function partWords<Phrase extends Report>(words: {
  readonly phrases: Wording<Phrase>;
  readonly things: (amount: number) => string;
}): PartWords {
  // The phrases come from the same kind, so its wording has their codes.
  return { say: (phrase) => word(words.phrases, phrase as Phrase), things: words.things };
}
