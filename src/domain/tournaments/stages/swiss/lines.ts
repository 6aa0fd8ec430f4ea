import { excerpt } from '../../../text/lines';
import {
  labelled,
  roundIn,
  splitLabel,
  toNumber,
  wordsIn,
  type FieldValue,
} from '../../files/fields';
import type { TournamentProblem } from '../../reports';
import type { Names } from '../../tournament';
import { isWhole, lengthProblem } from '../../validation';
import { choiceLine, type StageLine } from '../module';
import { rulingLine } from '../round-robin/lines';
import type { Swiss } from '../stage';
import {
  ABSENCES,
  COLOUR_RULES,
  COLOURS,
  PAIRING_RULES,
  PERSONAL_FIELDS,
  SWISS_LIMITS,
  SWISS_TIE_BREAKS,
  type ReportField,
} from './constants';
import type { Reason } from './pairing/pair-round';
import type { RejectedOpponent } from './pairing/reasons';

function oneOf<Word extends string>(words: readonly Word[], text = ''): Word | undefined {
  return words.find((word) => word === text.toLowerCase());
}

const unknownName = (name: string): TournamentProblem => ({
  code: 'unknown-name',
  name: excerpt(name),
});

interface Place {
  readonly round: number;
  readonly participant: number;
}

/** A line that starts `round 3 | Ana`. */
function roundLine(
  write: (stage: Swiss, names: Names) => (readonly [Place, ...FieldValue[]])[],
  read: (
    stage: Swiss,
    place: Place,
    rest: readonly string[],
    names: Names,
  ) => Swiss | TournamentProblem | false,
): StageLine<Swiss> {
  return {
    repeats: true,
    write: (stage, names) =>
      write(stage, names).map(([{ round, participant }, ...rest]) => [
        `round ${round + 1}`,
        names.nameOf(participant),
        ...rest,
      ]),
    read(stage, [heading = '', name = '', ...rest], names) {
      const [round = Infinity, participant] = [roundIn(heading), names.idOf(name)];
      if (participant === undefined) return unknownName(name);
      return round < SWISS_LIMITS.rounds && read(stage, { round, participant }, rest, names);
    },
  };
}

function reportLine(field: ReportField): StageLine<Swiss> {
  return {
    write: ({ report }) => (report[field] ? [[report[field]]] : []),
    read: (stage, [text = '']) =>
      lengthProblem(text) ?? { ...stage, report: { ...stage.report, [field]: text } },
  };
}

function writeReason(
  { score, group, whiteLeads, colours, refusal }: Reason,
  names: Names,
): string[] {
  const detail = refusal?.rule === 'met' ? refusal.round + 1 : refusal?.colour;
  return [
    `higher ${whiteLeads ? 'white' : 'black'}`,
    `scores ${score} ${group}`,
    `colours ${colours}`,
    ...labelled('not', refusal && names.nameOf(refusal.opponent)),
    ...labelled('because', refusal && [refusal.rule, detail].join(' ').trim()),
  ];
}

function readRefusal(opponent: number, text: string): RejectedOpponent | undefined {
  const [word, detail] = wordsIn([text]);
  const [round, colour] = [roundIn(`round ${detail ?? ''}`), oneOf(COLOURS, detail)];
  if (word === 'met') return round === undefined ? undefined : { opponent, rule: word, round };
  if (word === 'same-colour') return colour && { opponent, rule: word, colour };
  const rule = oneOf(PAIRING_RULES, word);
  return rule && { opponent, rule, ...(colour && { colour }) };
}

function readReason(fields: readonly string[], names: Names): Reason | undefined {
  const parts = new Map(fields.map(splitLabel));
  const [score = NaN, group = NaN] = wordsIn([parts.get('scores') ?? '']).map(toNumber);
  const [higher, colours] = [
    oneOf(COLOURS, parts.get('higher')),
    oneOf(COLOUR_RULES, parts.get('colours')),
  ];
  const opponent = names.idOf(parts.get('not') ?? '');
  const refusal =
    opponent === undefined ? undefined : readRefusal(opponent, parts.get('because') ?? '');
  if (!higher || !colours || !(score >= group) || parts.size !== (refusal ? 5 : 3))
    return undefined;
  return { score, group, whiteLeads: higher === 'white', colours, ...(refusal && { refusal }) };
}

/** A Swiss stage's own lines in the text file. */
export const lines: Record<string, StageLine<Swiss>> = {
  rounds: {
    write: ({ rounds }) => (rounds === undefined ? [] : [[rounds]]),
    read: (stage, [rounds]) => ({ ...stage, rounds: toNumber(rounds) }),
  },
  points: {
    write: ({ points }) => [[`${points.win} ${points.draw} ${points.loss}`]],
    read(stage, fields) {
      const [win = NaN, draw = NaN, loss = NaN, extra] = wordsIn(fields).map(toNumber);
      return extra === undefined && { ...stage, points: { win, draw, loss } };
    },
  },
  'tie-breaks': {
    write: ({ tieBreaks }) => [[tieBreaks.join(' ')]],
    read(stage, fields) {
      const words = wordsIn(fields);
      const tieBreaks = [...new Set(words)].flatMap((word) => oneOf(SWISS_TIE_BREAKS, word) ?? []);
      return tieBreaks.length === words.length && { ...stage, tieBreaks };
    },
  },
  'start order': choiceLine('startOrder', { rating: 'rating', listed: 'listed' }),
  'first colour': choiceLine('firstColour', { white: 'white', black: 'black' }),
  colours: choiceLine('showsColours', { shown: true, hidden: false }),
  'clubs apart': {
    write: ({ clubsApart }) => (clubsApart > 0 ? [[clubsApart]] : []),
    read: (stage, [rounds]) => ({ ...stage, clubsApart: toNumber(rounds) }),
  },
  city: reportLine('city'),
  'first day': reportLine('firstDay'),
  'last day': reportLine('lastDay'),
  arbiter: reportLine('arbiter'),

  ruling: rulingLine(),
  absent: roundLine(
    ({ absences }) => absences.map((absence) => [absence, absence.worth]),
    (stage, place, [word = 'zero']) => {
      const worth = oneOf(ABSENCES, word);
      return (
        worth !== undefined && { ...stage, absences: [...stage.absences, { ...place, worth }] }
      );
    },
  ),
  bye: roundLine(
    ({ byes }) => byes.map((bye) => [bye, ...labelled('by', bye.by)]),
    (stage, place, [field = '']) => {
      const by = oneOf(['rules', 'hand'], splitLabel(field)[1]);
      return (!field || by !== undefined) && { ...stage, byes: [...stage.byes, { ...place, by }] };
    },
  ),
  why: roundLine(
    ({ pairings }, names) =>
      pairings.map(({ round, white, black, reason }) => [
        { round, participant: white },
        names.nameOf(black),
        ...(reason ? writeReason(reason, names) : ['by hand']),
      ]),
    (stage, { round, participant: white }, [name = '', ...rest], names) => {
      const [black, reason] = [names.idOf(name), readReason(rest, names)];
      if (black === undefined) return unknownName(name);
      const isRead = reason !== undefined || rest.join().toLowerCase() === 'by hand';
      return isRead && { ...stage, pairings: [...stage.pairings, { round, white, black, reason }] };
    },
  ),

  unrated: roundLine(
    ({ trf }) => trf.unrated.map((place) => [place]),
    (stage, place) => ({ ...stage, trf: { ...stage.trf, unrated: [...stage.trf.unrated, place] } }),
  ),
  'trf player': {
    repeats: true,
    write: ({ trf }, names) =>
      trf.players.map((player) => [
        names.nameOf(player.participant),
        ...PERSONAL_FIELDS.map((field) => player[field]),
      ]),
    read(
      stage,
      [name = '', sex = '', title = '', federation = '', fideId = '', birthDate = ''],
      names,
    ) {
      const participant = names.idOf(name);
      if (participant === undefined) return unknownName(name);
      const players = [
        ...stage.trf.players,
        { participant, sex, title, federation, fideId, birthDate },
      ];
      return { ...stage, trf: { ...stage.trf, players } };
    },
  },
  'trf number': {
    repeats: true,
    write: ({ trf }, names) =>
      (trf.starts ?? []).map(({ participant, start }) => [names.nameOf(participant), start]),
    read(stage, [name = '', number], names) {
      const [participant, start] = [names.idOf(name), toNumber(number)];
      if (participant === undefined) return unknownName(name);
      const starts = [...(stage.trf.starts ?? []), { participant, start }];
      return isWhole(start, 1, Infinity) && { ...stage, trf: { ...stage.trf, starts } };
    },
  },
  'trf line': {
    repeats: true,
    write: ({ trf }) => trf.lines.map((line) => [line]),
    read(stage, fields) {
      if (stage.trf.lines.length >= SWISS_LIMITS.keptLines) return { code: 'trf-too-many-lines' };
      return { ...stage, trf: { ...stage.trf, lines: [...stage.trf.lines, fields.join(' | ')] } };
    },
  },
};
