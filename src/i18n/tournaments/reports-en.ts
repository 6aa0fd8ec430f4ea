import { LIMITS } from '../../domain/constants';
import type { CsvProblem } from '../../domain/text/csv';
import { CLASSIC_MAX, MAX_LEGS, TOURNAMENT_LIMITS } from '../../domain/tournaments/constants';
import type { Expectation, Notice, Problem } from '../../domain/tournaments/reports';
import { count, number } from '../language';
import type { Wording } from '../wording';
import { longDate } from './dates';

const EXPECTED: Record<Expectation, string> = {
  'participant-count': 'the number of participants',
  'complete-rounds': 'the number of complete rounds',
  name: 'a participant’s name',
  'classic-match': 'a match: two participant numbers, and the result if it was played',
  'classic-result': 'the result 3 0, 0 3 or 1 1',
  'file-end': 'the end of the file',
  'league-header': '“recreo tournament 1”',
  setting: 'a participant, an adjustment, a setting not given before, or “round 1”',
  'setting-value': 'one of the values that this setting takes',
  withdrawal: 'a name, followed by “| void” or “| award” for a withdrawal',
  adjustment: 'an adjustment such as “Ana | -3 | round 1 | the reason”, in a round that exists',
  'round-heading': 'the next round in order',
  'league-match': 'a match such as “Ana | 2-1 | Bruno”',
  'league-result': 'a score such as 2-1, “v”, or a result such as “draw” or “postponed”',
  'end-line': 'the closing line “end”. The file seems to be cut short',
  'results-header':
    'the columns “Home” and “Away”, with “Score” or with “Home score” and “Away score”',
  score: 'a score such as 2-1. A spreadsheet may have turned it into a date: two columns are safer',
  date: 'a date such as 2026-03-14',
  time: 'a time such as 16:30',
  json: 'valid JSON',
};

const LEAGUE_REASONS = {
  odd: 'With an odd number this is a league: one participant rests each round.',
  many: `With more than ${CLASSIC_MAX} participants this is a league.`,
  scores: 'With scores this is a league.',
  'out-of-order': 'The results are not in round order, so this is a league.',
};

const NUMBERS = {
  score: `A score is a whole number from 0 to ${TOURNAMENT_LIMITS.score}.`,
  points: `Points go from 0 to ${TOURNAMENT_LIMITS.points}, with up to two decimals. A win is worth more than a loss, and a draw no more than a win and no less than a loss.`,
  adjustmentPoints: `An adjustment is a number other than 0, with up to two decimals and at most ${number(TOURNAMENT_LIMITS.adjustmentPoints)} either way.`,
  legs: `A league has 1 to ${MAX_LEGS} legs.`,
};

export const reportsEn: Wording<Exclude<Problem | Notice, CsvProblem>> = {
  'blank-name': () => 'A name cannot be blank.',
  'blank-reason': () => 'Give a reason for the adjustment.',
  'too-long': ({ found }) =>
    `“${found}” is too long: the limit is ${LIMITS.nameLength} characters.`,
  'repeated-name': ({ found }) => `“${found}” is there twice. Every name must be different.`,
  'too-few': (report) =>
    `A tournament needs at least 2 participants, and this has ${report.count}.`,
  'odd-count': (report) =>
    `Found ${report.count} participants, but a classic file has an even number.`,
  'too-many': ({ what, limit }) => `Too many ${what}: the limit is ${number(limit)}.`,
  'bad-number': ({ what }) => NUMBERS[what],
  'round-locked': ({ round, home, away }) =>
    `Finish round ${round} first: ${home} – ${away} has no result.`,
  'later-results': () =>
    'This result can be corrected but not cleared, because a later round has results.',
  'leg-has-results': () => 'A leg that has results cannot be removed. Clear them first.',
  'already-started': () => 'Participants can be added or removed only until the first result.',
  'league-only': () => 'That needs a league. Turn this tournament into one first.',
  'irregular-legs': () => 'This schedule is not a single round robin, so legs cannot be added.',
  'bad-date': () => 'Check the date, the time and the interval: one of them is not possible.',
  gone: () => 'The tournament has just changed. Please try again.',
  unexpected: ({ found, expected }) =>
    `${found ? `Found “${found}”` : 'The file ends here'}, but expected ${EXPECTED[expected]}.`,
  'missing-matches': ({ found, expected }) =>
    `Lines are missing: the file ends after ${count(found, 'match', 'matches')}, but expected ${number(expected)}.`,
  'out-of-range': (report) =>
    `Found participant ${report.found}, but expected a number from 1 to ${report.count}.`,
  'plays-itself': ({ name }) =>
    `${name} is on both sides. A match needs two different participants.`,
  'unknown-name': ({ name }) => `“${name}” is not one of the participants listed above.`,
  'twice-in-round': ({ name, round }) =>
    `${name} plays twice in round ${round}. Everyone plays once in a round.`,
  'repeated-pair': ({ home, away, firstLine }) =>
    `${home} and ${away} meet twice: they already met on line ${firstLine}. Each pair meets once.`,
  'uneven-legs': ({ rounds, legs }) =>
    `Found ${count(rounds, 'round', 'rounds')}, which cannot make ${legs} equal legs.`,
  'mixed-dates': ({ found, other }) =>
    `“${found}” and the earlier “${other}” put day and month in opposite orders. Use one order throughout.`,
  'newer-version': ({ version }) =>
    `This file is from a newer version of Recreo (format ${version}). Update the app to open it.`,
  'no-matches': () => 'The file has no matches.',
  'missing-side': () => 'This match lacks a name. Expected both the home and the away side.',

  league: ({ reason }) => LEAGUE_REASONS[reason],
  'round-count': ({ stated, actual }) =>
    `The file says ${count(stated, 'complete round', 'complete rounds')}, but its results make ${actual}. The results stand.`,
  'rounds-inferred': ({ rounds }) =>
    `The file gives no rounds, so a new one starts whenever someone would play twice: ${number(rounds)} in all.`,
  'rounds-renumbered': ({ rounds }) =>
    `The rounds were numbered in the order they appear: ${number(rounds)} in all.`,
  'day-first': ({ found, date }) =>
    `The dates could be day first or month first. They were read day first: ${found} is ${longDate(date)}. If that is wrong, write them as year-month-day and open the file again.`,
  'plays-twice': ({ name, round }) =>
    `${name} plays twice in round ${round}. The matches are kept as given.`,
  'similar-names': ({ name, other }) =>
    `“${other}” and “${name}” look alike, but count as two participants. If they are one, correct the spelling and start again.`,
  'merged-names': ({ name, other }) => `“${other}” and “${name}” were read as one participant.`,
  'no-year': ({ found }) =>
    `Dates without a year, such as “${found}”, were left out. The matches are all there.`,
  'bookings-cleared': () =>
    'The schedule is new, so the dates, places and postponements of the old one are gone. Undo brings them back.',
};
