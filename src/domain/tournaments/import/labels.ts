import { wordsOf } from '../../tables/sheet';

/** What people write for rounds, groups and sides that are no team, in English and Spanish. */

const plain = (label: string): string => wordsOf(label).join(' ');

const ROUND_WORD =
  '(?:round|rd|r|match ?day|md|(?:game|match) ?week|gw|week|wk|day|jornada|jor|j|ronda|semana|fecha|spieltag|giornata|journee)';
const ROUND = new RegExp(
  `^(?:${ROUND_WORD} )?(?:n |no |num )?(\\d{1,4})(?: (?:st|nd|rd|th|a|o|era|ra|da))?(?: ${ROUND_WORD})?$`,
);

/** The number, from 1, of a label that is a round's. A date or a year is no such label. */
export function roundNumber(label: string): number | undefined {
  const number = Number(ROUND.exec(plain(label.replace(/\.0$/, '')))?.[1]);
  return number >= 1 && number < 1_000 ? number : undefined;
}

/** Rounds of a knockout by how far they are from the final. The first that matches counts. */
const DEPTHS: readonly (readonly [RegExp, number | 'third' | 'early'])[] = [
  [/\b(third|3 rd|3 er|tercer|tercero|bronze|bronce)\b|\b3 (o |er )?(y |and )?4\b/, 'third'],
  [/\b(semi ?final(s|es)?|semis|sf)\b/, 1],
  [/\b(quarter ?finals?|quarters|cuartos|qf)\b/, 2],
  [/\b(octavos|eighth ?finals?)\b/, 3],
  [/\bdieciseisavos\b/, 4],
  [/\btreintaidosavos\b/, 5],
  [/\b(elimination|preliminary|qualifying|previa|play ?in|wild ?card)\b/, 'early'],
  [/\bfinal\b( \d+)?( (ida|vuelta|leg \d|\d (st|nd) leg|first leg|second leg|replay))?$/, 0],
];

export type KnockoutRound = (typeof DEPTHS)[number][1];

export function knockoutRound(label: string): KnockoutRound | undefined {
  const text = plain(label);
  const size =
    Number(/\b(?:round of|last|ronda de) (\d+)\b/.exec(text)?.[1]) ||
    2 * Number(/^1\/(2|4|8|16|32|64)(?![\d/-])/.exec(label)?.[1]);
  if (size) return Math.max(0, Math.ceil(Math.log2(size)) - 1);
  if (/^(fase|ronda|phase|stage) final$/.test(text)) return undefined;
  return DEPTHS.find(([pattern]) => pattern.test(text))?.[1];
}

/** Whether a stage's name says that its losers are out. */
export function isKnockoutStage(label: string): boolean {
  return /\b(play ?offs?|knock ?outs?|ko|eliminatorias?|liguilla|finals|fase final|cuadro)\b/.test(
    plain(label),
  );
}

/** "Group A", "Grupo 2" and "B" give `a`, `2` and `b`. */
export function groupName(label: string): string | undefined {
  return /^(?:(?:group|grupo|pool|gr|poule) )?(\p{L}|\d{1,2})$/u.exec(plain(label))?.[1];
}

export function isGroupTitle(label: string): boolean {
  return /^(group|grupo|pool|poule) /.test(plain(label)) && groupName(label) !== undefined;
}

/** Not a team: the other side rests. */
export function isRest(side: string): boolean {
  return /^(bye|rests?|libre|descansa|descanso|exento)\s*(:|$)/i.test(side);
}

/** A side that is not known yet, with whatever its words say of where it will come from. */
export type UnknownSide =
  | { readonly kind: 'unknown' }
  | { readonly kind: 'winner' | 'loser'; readonly number: number | undefined }
  | { readonly kind: 'place'; readonly group: string; readonly place: number };

const UNKNOWN =
  /^(|tb[acd]|n n|to be (announced|confirmed|decided|determined)|(por|a) (definir|confirmar|determinar))$/;
const TIE =
  '(?:match|game|partido|semi|semifinal|semi final|quarter ?final|cuartos|octavos|llave|play ?off|[a-z]{1,2})';
const FROM_TIE = new RegExp(
  `^(?:(winner|ganador|vencedor|sieger)|loser|perdedor|verlierer)(?: (?:of|de|del|la))*(?: ${TIE})?(?: (\\d+))?$`,
);
const PLACES = [
  /^(winners?|ganador|campeon|primero|first)$/,
  /^(runners? up|segundo|second)$/,
  /^(tercero|third)$/,
];

export function unknownSide(side: string): UnknownSide | undefined {
  const text = plain(side);
  if (text ? UNKNOWN.test(text) : /^[-–—?]+$/.test(side)) return { kind: 'unknown' };
  const [, rank = '', group] =
    /^(.+?)(?: (?:st|nd|rd|th|o|ro|do))?(?: place| puesto)?(?: (?:in|of|de|del))? (?:group|grupo) (\p{L}|\d{1,2})$/u.exec(
      text,
    ) ?? [];
  const place = Number(rank) || PLACES.findIndex((pattern) => pattern.test(rank)) + 1;
  if (group && place > 0) return { kind: 'place', group, place };
  const tie = FROM_TIE.exec(text);
  if (!tie) return undefined;
  return { kind: tie[1] ? 'winner' : 'loser', number: tie[2] ? Number(tie[2]) : undefined };
}
