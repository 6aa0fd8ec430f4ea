import { writeHeader } from '../../text/header';
import { tidyName } from '../../text/names';
import { nameOf, type Tournament } from '../tournament';
import { writeResult } from './result-words';

export const LEAGUE_FORMAT = 'tournament';
export const LEAGUE_VERSION = 1;

/** Joins fields with bars, dropping the empty ones at the end. */
function fields(...values: readonly (string | number | undefined)[]): string {
  const texts = values.map((value) => String(value ?? '').replace(/[\\|]/g, '\\$&'));
  return texts.slice(0, texts.findLastIndex(Boolean) + 1).join(' | ');
}

export function writeLeague(tournament: Tournament, title: string): string {
  const { settings, participants, adjustments, rounds } = tournament;
  const { win, draw, loss } = settings.points;
  const name = (participant: number): string => nameOf(tournament, participant);
  const lines = [
    writeHeader(LEAGUE_FORMAT, LEAGUE_VERSION),
    `title: ${tidyName(title)}`,
    `legs: ${tournament.legs}`,
    `results: ${settings.scores ? 'scores' : 'outcomes'}`,
    `points: ${win} ${draw} ${loss}`,
    `forfeit score: ${settings.forfeitScore}`,
    `rank by: ${settings.rankBy}`,
    `tie-breaks: ${settings.tieBreaks.join(' ')}`,
    '',
    ...participants.map((each) => `participant: ${fields(each.name, each.withdrawal)}`),
    ...adjustments.map(
      ({ participant, points, round, reason }) =>
        `adjustment: ${fields(name(participant), points, `round ${round + 1}`, reason)}`,
    ),
    ...rounds.flatMap((round, index) => [
      '',
      `round ${index + 1}`,
      ...round.map(({ home, away, result, booking: { date, time, place } = {} }) =>
        fields(name(home), writeResult(result, 'en'), name(away), date, time, place),
      ),
    ]),
    '',
    'end',
  ];
  return lines.map((line) => `${line.trimEnd()}\n`).join('');
}
