import { defined } from '../../../../defined';
import { fail, ok, type Result } from '../../../../result';
import { contentLines, excerpt, firstLines, type Line } from '../../../../text/lines';
import { tidyName } from '../../../../text/names';
import { fromHundredths, TOURNAMENT_LIMITS } from '../../../constants';
import type { TournamentProblem } from '../../../reports';
import { lengthProblem, pointsProblem } from '../../../validation';
import { otherColour, scoreOf, type CardEntry, type Points } from '../card';
import {
  CHESS_POINTS,
  REPORT_FIELDS,
  suggestedRounds,
  SWISS_LIMITS,
  type Colour,
} from '../constants';
import type { SwissNotice, SwissProblem } from '../reports';
import { REPORT_CODES, type TrfEvent, type TrfPlayer } from './layout';
import { readPlayerLine, RESULT_OF, type Meeting, type PlayerLine } from './player-line';
import { isTrueOf, pointsStated } from './points-lines';

/** Other programs' ways to alter pairings or points: acceleration, forbidden pairs, absences. */
const PAIRING_CODES = /^(XX[APSZ]|BB[A-Z]|2[456]0|299)$/;

const POINT_LETTERS = { W: 'win', D: 'draw', L: 'loss' } as const;

/** By a player's line, or by its heading lines when the players' are damaged. */
export function isTrf(text: string): boolean {
  const lines = firstLines(text, 60).map((line) => line.text);
  const has = (pattern: RegExp): boolean => lines.some((line) => pattern.test(line));
  return (
    has(/^001 [ \d]{3}\d [a-z ]{4} \S.{65}/i) || (has(/^012\b/) && has(/^(001\s+\d+\s|XXR \d)/))
  );
}

function roundsProblem(rounds: number): SwissProblem | undefined {
  return rounds > SWISS_LIMITS.rounds ? { code: 'swiss-rounds', least: 1 } : undefined;
}

/** A file as far as it has been read. */
class TrfDraft {
  title = '';
  report: TrfEvent['report'] = {};
  rounds: number | undefined;
  firstColour: Colour | undefined;
  points: Partial<Points> = {};
  readonly players = new Map<number, PlayerLine>();
  readonly keptLines: string[] = [];

  read(line: Line): TournamentProblem | undefined {
    const code = line.text.slice(0, 3).toUpperCase();
    const value = tidyName(line.text.slice(3));
    const unreadable = {
      code: 'trf-setting',
      found: excerpt(line.text),
      line: line.number,
    } as const;
    const field = REPORT_FIELDS.find((each) => REPORT_CODES[each] === code);
    if (code === '001') return this.readPlayer(line);
    if (code === '012' && !this.title) {
      this.title = value;
    } else if (field && !this.report[field]) {
      this.report = { ...this.report, ...(value && { [field]: value }) };
      return lengthProblem(value);
    } else if (code === 'XXR' || code === '142') {
      if (!/^\d*$/.test(value)) return unreadable;
      this.rounds = Number(value) || this.rounds;
      return roundsProblem(Number(value));
    } else if (code === '152' || (code === 'XXC' && /white1|black1/i.test(value))) {
      if (!/^[wb]?$|white1|black1/i.test(value)) return unreadable;
      if (value) this.firstColour = /^w$|white1/i.test(value) ? 'white' : 'black';
    } else if (code === '162') {
      for (const [letter, result] of Object.entries(POINT_LETTERS)) {
        const [, points] = new RegExp(`${letter} *(\\d+(?:\\.\\d+)?)`, 'i').exec(value) ?? [];
        if (points) this.points = { ...this.points, [result]: Number(points) };
      }
      return pointsProblem({ ...CHESS_POINTS, ...this.points });
    } else if (this.keptLines.push(line.text) > SWISS_LIMITS.keptLines) {
      return { code: 'trf-too-many-lines', line: line.number };
    }
    return pointsProblem({ ...CHESS_POINTS, ...pointsStated([line.text]) });
  }

  private readPlayer(line: Line): TournamentProblem | undefined {
    const player = readPlayerLine(line);
    if (!player.ok) return player.problem;
    const { start } = player.value;
    const other = this.players.get(start);
    if (other) return { code: 'trf-same-start', start, line: line.number, otherLine: other.line };
    const limit = TOURNAMENT_LIMITS.participants;
    this.players.set(start, player.value);
    return this.players.size > limit
      ? { code: 'too-many', what: 'participants', limit }
      : roundsProblem(player.value.rounds.length);
  }
}

/** The letters that the two lines of one game can hold. */
const AGREEING = new Set(['10', '01', '==', 'WL', 'LW', 'DD', '+-', '-+', '--', '  ']);

function agree(one: Meeting, other: Meeting): boolean {
  return AGREEING.has(one.letter + other.letter) && (!one.colour || one.colour !== other.colour);
}

function entryFor(
  player: PlayerLine,
  round: number,
  lines: readonly PlayerLine[],
  positions: ReadonlyMap<number, number>,
): Result<CardEntry, SwissProblem> {
  const ours = player.rounds[round] ?? { kind: 'absent', worth: 'zero' };
  if (ours.kind !== 'meeting') return ok(ours);
  const place = { line: player.line, round: round + 1 };
  const opponent = positions.get(ours.opponent) ?? -1;
  const other = lines[opponent];
  if (!other || other === player)
    return fail({ code: 'trf-no-opponent', start: ours.opponent, ...place });
  const theirs = other.rounds[round];
  if (theirs?.kind !== 'meeting' || theirs.opponent !== player.start || !agree(ours, theirs)) {
    return fail({
      code: 'trf-disagree',
      name: player.name,
      other: other.name,
      otherLine: other.line,
      ...place,
    });
  }
  // A forfeit may have no colours, and they never count.
  const unstated = player.start < other.start ? 'white' : 'black';
  return ok({
    kind: '+-'.includes(ours.letter) ? 'forfeit' : 'game',
    opponent,
    colour: ours.colour ?? (theirs.colour ? otherColour(theirs.colour) : unstated),
    result: RESULT_OF[ours.letter],
    ...('WDL'.includes(ours.letter) && { unrated: true }),
  });
}

/** Without a line for it, the colour that the first player to be paired had in round 1. */
function firstColourOf(players: readonly TrfPlayer[]): Colour {
  const entries = players.flatMap(({ card: [first] }) =>
    first && first.kind !== 'absent' ? [first] : [],
  );
  const at = entries.findIndex((entry) => entry.kind === 'game');
  const entry = entries[at];
  if (entry?.kind !== 'game') return 'white';
  return at % 2 === 0 ? entry.colour : otherColour(entry.colour);
}

/** Some programs count the announced absences in the points, and some do not. */
function pointsNotices(lines: readonly PlayerLine[], { players, points }: TrfEvent): SwissNotice[] {
  const wrong = lines.flatMap(({ line, name, points: written }, at) => {
    const { card, announced } = defined(players[at]);
    const ahead = announced.map((worth): CardEntry => ({ kind: 'absent', worth: worth ?? 'zero' }));
    const [earned = 0, ...later] = [0, 1, ahead.length].map((rounds) =>
      fromHundredths(scoreOf([...card, ...ahead.slice(0, rounds)], points)),
    );
    const isRight =
      written === undefined || [earned, ...later].some((each) => Math.abs(each - written) < 0.06);
    return isRight ? [] : [{ line, name, written, earned }];
  });
  return wrong
    .slice(0, 1)
    .map((first) => ({ code: 'trf-points', ...first, others: wrong.length - 1 }));
}

export function readTrf(
  text: string,
): Result<{ event: TrfEvent; starts: number[]; notices: SwissNotice[] }, TournamentProblem> {
  const draft = new TrfDraft();
  let last = 1;
  for (const line of contentLines(text)) {
    const problem = draft.read(line);
    last = line.number;
    if (problem) return fail({ line: last, ...problem });
  }
  const lines = [...draft.players.values()].sort((one, other) => one.start - other.start);
  if (lines.length < 2) return fail({ code: 'too-few', count: lines.length, line: last });
  const positions = new Map(lines.map(({ start }, at) => [start, at]));
  const paired = Math.max(
    ...lines.map(
      ({ rounds }) => rounds.findLastIndex((round) => round && round.kind !== 'absent') + 1,
    ),
  );

  const players: TrfPlayer[] = [];
  for (const line of lines) {
    const card: CardEntry[] = [];
    for (let round = 0; round < paired; round++) {
      const entry = entryFor(line, round, lines, positions);
      if (!entry.ok) return entry;
      card.push(entry.value);
    }
    const announced = line.rounds
      .slice(paired)
      .map((round) => (round?.kind === 'absent' ? round.worth : undefined));
    players.push({
      name: line.name,
      rating: line.rating,
      personal: line.personal,
      card,
      announced,
    });
  }

  const { title, report, keptLines } = draft;
  const points = { ...CHESS_POINTS, ...pointsStated(keptLines), ...draft.points };
  // A report sent for rating has no round count, because the event is over.
  const written = Math.max(...lines.map(({ rounds }) => rounds.length));
  const assumed = paired > 0 ? written : suggestedRounds(players.length);
  const rounds = Math.max(draft.rounds ?? assumed, paired);
  const firstColour = draft.firstColour ?? firstColourOf(players);
  const event = { title, report, rounds, firstColour, points, players, keptLines };

  const notices = pointsNotices(lines, event);
  if (rounds !== draft.rounds) notices.push({ code: 'trf-rounds-assumed', rounds });
  const unapplied = keptLines.filter((line) => !isTrueOf(line, points));
  const codes = [...new Set(unapplied.map((line) => line.slice(0, 3)))].filter((code) =>
    PAIRING_CODES.test(code),
  );
  if (codes.length > 0) notices.push({ code: 'trf-not-applied', codes });
  return ok({ event, starts: [...positions.keys()], notices });
}
