import { isSameData } from '../../../../same-data';
import { tidyName } from '../../../../text/names';
import { fromHundredths } from '../../../constants';
import { scoreOf, type CardEntry } from '../card';
import { CHESS_POINTS, REPORT_FIELDS } from '../constants';
import { ABSENCE_LETTERS, COLUMNS, REPORT_CODES, RESULT_LETTERS, ROUND_WIDTH } from './layout';
import type { TrfColumn, TrfEvent, TrfPlayer } from './layout';
import { isPointsLine, pointsStated } from './points-lines';

const LEFT_ALIGNED: readonly string[] = ['name', 'federation', 'birthDate'] satisfies TrfColumn[];

function writeRound(entry: CardEntry | undefined): string {
  if (!entry) return ' '.repeat(ROUND_WIDTH);
  if (entry.kind === 'bye') return '  0000 - U';
  if (entry.kind === 'absent') return `  0000 - ${ABSENCE_LETTERS[entry.worth]}`;
  const { kind, opponent, colour, result, unrated } = entry;
  let letter = result ? RESULT_LETTERS[unrated ? 'unrated' : 'rated'][result] : ' ';
  if (kind === 'forfeit') letter = result === 'win' ? '+' : '-';
  return `  ${String(opponent + 1).padStart(4)} ${colour === 'white' ? 'w' : 'b'} ${letter}`;
}

/** The column is four wide, so a hundred points or more lose their decimal. */
function writePoints(points: number): string {
  return points.toFixed(points < 100 ? 1 : 0).padStart(4);
}

function playerLine(
  player: TrfPlayer,
  numbers: Pick<Record<TrfColumn, string>, 'start' | 'points' | 'rank'>,
): string {
  const fields: Partial<Record<string, string>> = {
    ...player.personal,
    ...numbers,
    name: player.name,
    rating: player.rating ? String(player.rating) : '',
  };
  const characters = Array.from('001'.padEnd(COLUMNS.rank[1]));
  for (const [column, [first, last]] of Object.entries(COLUMNS)) {
    const text = Array.from(fields[column] ?? '').slice(0, last - first + 1);
    characters.splice(
      LEFT_ALIGNED.includes(column) ? first - 1 : last - text.length,
      text.length,
      ...text,
    );
  }
  const ahead = player.announced.map(
    (worth): CardEntry | undefined => worth && { kind: 'absent', worth },
  );
  return characters.join('') + [...player.card, ...ahead].map(writeRound).join('');
}

/** `ranks` has each player's place in the standings. */
export function writeTrf(event: TrfEvent, ranks: readonly number[]): string {
  const { players, points, keptLines } = event;
  const isChess = (['win', 'draw', 'loss'] as const).every(
    (each) => points[each] === CHESS_POINTS[each],
  );
  // Other programs' points go out of date with the rules, and the count of players with a late entry.
  const hasSamePoints = isSameData(points, { ...points, ...pointsStated(keptLines) });
  const kept = keptLines
    .filter((line) => hasSamePoints || !isPointsLine(line))
    .map((line) => (/^062\s+\d+$/.test(line) ? `062 ${players.length}` : line));
  const isHeading = (line: string): boolean => /^[01]\d2\b/.test(line);
  const headings = [
    `012 ${tidyName(event.title)}`,
    ...REPORT_FIELDS.flatMap((field) =>
      event.report[field] ? `${REPORT_CODES[field]} ${event.report[field]}` : [],
    ),
    ...kept.filter(isHeading),
    ...(isChess
      ? []
      : [
          `162  W${writePoints(points.win)}    D${writePoints(points.draw)}    L${writePoints(points.loss)}`,
        ]),
  ].sort((one, other) => Number(one.slice(0, 3)) - Number(other.slice(0, 3)));
  const lines = [
    ...headings,
    ...players.map((player, at) =>
      playerLine(player, {
        start: String(at + 1),
        points: writePoints(fromHundredths(scoreOf(player.card, points))),
        rank: String(ranks[at] ?? ''),
      }),
    ),
    ...kept.filter((line) => !isHeading(line)),
    `XXR ${event.rounds}`,
    `XXC ${event.firstColour}1`,
  ];
  return lines.map((line) => `${line.trimEnd()}\n`).join('');
}
