import { groupLetter } from '../../domain/tournaments/constants';
import type { Origin, TieLabel } from '../../domain/tournaments/labels';
import type { Booking } from '../../domain/tournaments/match';
import type { MatchResult, Score, Side } from '../../domain/tournaments/match-result';
import type { Adjustment } from '../../domain/tournaments/stages/stage';
import { number, region } from '../../i18n/language';
import { t } from '../../i18n/tournaments/board';
import { shortDate } from '../../i18n/tournaments/dates';
import { stageName, stageWords } from '../../i18n/tournaments/stages';
import type { MatchView, SideView } from '../../worker/tournaments/views/matches';
import type { StageView, TournamentOverview } from '../../worker/tournaments/views/overview';

/** With a real minus sign, which is as wide as the plus. */
export function figure(value: number): string {
  return number(value).replace('-', '−');
}

export function signed(value: number): string {
  return `${value > 0 ? '+' : ''}${figure(value)}`;
}

export function average(value: number): string {
  return value.toLocaleString(region(), { minimumFractionDigits: 2, maximumFractionDigits: 2 });
}

export function joined(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}

export { stageName };

export function groupName(group: number): string {
  return stageWords.group(groupLetter(group));
}

/** "Quarter-finals". */
export function tieRoundName(tie: TieLabel): string {
  const { bracket, best, worst, lowest } = tie;
  if (bracket === 'winners' || bracket === 'losers') return stageWords.sideRound(tie);
  if (best === 1) return (stageWords.rounds[worst] ?? stageWords.roundOf(worst))[0];
  return worst === best + 1 ? stageWords.forPlace(best) : stageWords.forPlaces(best, lowest);
}

/** "QF 2". */
export function tieName(tie: TieLabel): string {
  const { bracket, best, worst, step, isLastStep, number: ordinal } = tie;
  if (bracket === 'winners' || bracket === 'losers') {
    return isLastStep
      ? tieRoundName(tie)
      : `${stageWords.sideLetters[bracket]}${step}.${ordinal ?? 1}`;
  }
  if (best > 1) return ordinal ? `${tieRoundName(tie)} (${ordinal})` : tieRoundName(tie);
  const [, short] = stageWords.rounds[worst] ?? stageWords.roundOf(worst);
  return worst === 2 ? short : `${short} ${ordinal ?? 1}`;
}

function originText(origin: Origin): string {
  switch (origin.kind) {
    case 'winner':
    case 'loser':
      return stageWords[origin.kind](tieName(origin.tie));
    case 'place': {
      const { place, group, stage } = origin;
      const where = [group === undefined ? '' : groupName(group), stage ? stageName(stage) : ''];
      return stageWords.placeIn(place, where.filter(Boolean).join(', '));
    }
    case 'pool':
      return stageWords.pool(origin.place);
    default:
      return stageWords[origin.kind];
  }
}

/** A name, or "Winner of QF 2" until there is one. */
export function sideText({ name, origin }: Pick<SideView, 'name' | 'origin'>): string {
  return name ?? (origin ? originText(origin) : stageWords.unknown);
}

export function versus({ home, away }: MatchView): string {
  return `${sideText(home)} – ${sideText(away)}`;
}

/** The tie of a match, and which of its matches this is. */
export function tieCaption({ tie }: MatchView, nameOf = tieName): string | undefined {
  if (!tie) return undefined;
  if (tie.label.bracket === 'grand' && tie.leg === 2) return stageWords.secondFinal;
  return joined(
    nameOf(tie.label),
    tie.label.bracket !== 'grand' && tie.leg !== undefined && t.round.leg(tie.leg),
  );
}

/** What a sheet called a round, where that was not its number. */
export function roundLabel(stage: StageView | undefined, round: number): string | undefined {
  return stage && 'roundNames' in stage ? stage.roundNames?.[round] : undefined;
}

export function roundName(stage: StageView | undefined, round: number): string {
  return roundLabel(stage, round) ?? t.round.numbered(round);
}

/** Where a match belongs in the event: "Group A · Round 2", or "QF 1". */
export function matchCaption({ stages }: TournamentOverview, match: MatchView): string {
  const stage = stages.find(({ id }) => id === match.stage);
  const isNamed =
    stage !== undefined &&
    (stage.label.name ?? stage.label.number) !== undefined &&
    stages.length > 1;
  return joined(
    isNamed && stageName(stage.label),
    match.group !== undefined && groupName(match.group),
    match.board
      ? stageWords.board(match.round, match.board)
      : (tieCaption(match) ?? roundName(stage, match.round)),
  );
}

export function bookingText({ date, time, zone, place }: Booking): string {
  const offset = zone && ` UTC${zone.replace(/\b0|:00$/g, '').replace('-', '−')}`;
  return joined(date && shortDate(date), time && time + (offset ?? ''), place);
}

export function refereeText(
  { participants }: TournamentOverview,
  { referee }: Booking,
): string | undefined {
  const name =
    referee === undefined ? undefined : participants.find(({ id }) => id === referee)?.name;
  return name && t.match.referee(name);
}

function scoreText({ home, away }: Score): string {
  return `${home}–${away}`;
}

/** What stands beside a side's name: its score, its sets, or a sign for a win or a draw. */
export function sideMark({ result, sets, winner }: MatchView, side: Side): string | number {
  const sign = winner === side ? '✓' : winner === 'draw' ? '=' : '';
  return (result.kind === 'score' ? result : sets)?.[side] ?? sign;
}

/** The figures of a result, as they are typed. */
export function figuresText(result: MatchResult): string {
  const scores = result.kind === 'sets' ? result.sets : result.kind === 'score' ? [result] : [];
  return scores.map(({ home, away }) => `${home}-${away}`).join(' ');
}

/** A result in words. Nothing for a score, which speaks for itself, or a match not played. */
export function resultText(match: Pick<MatchView, 'home' | 'away' | 'result'>): string | undefined {
  const { result } = match;
  switch (result.kind) {
    case 'postponed':
    case 'cancelled':
      return t.match[result.kind];
    case 'forfeit':
      return result.by === 'both'
        ? t.match.bothForfeit
        : t.match.forfeits(sideText(match[result.by]));
    case 'outcome':
      return result.winner === 'draw' ? t.match.draw : t.match.wins(sideText(match[result.winner]));
    case 'sets':
      return result.retired && t.match.retires(sideText(match[result.retired]));
    default:
      return undefined;
  }
}

/** Why a match is not to be played, when that is not a result that someone entered. */
export function stateText(match: MatchView): string | undefined {
  switch (match.state) {
    case 'withdrawal':
      return joined(resultText(match), t.match.byWithdrawal);
    case 'bye':
      return t.match.byBye;
    case 'unneeded':
      return stageWords.notNeeded;
    default:
      return match.tie?.label.bracket === 'grand' &&
        match.tie.leg === 2 &&
        match.state === 'waiting'
        ? stageWords.ifNeeded
        : undefined;
  }
}

/** How a tie was settled, where the score of this match does not tell. */
export function deciderText(match: MatchView): string {
  const { result, tie } = match;
  const { extraTime, shootOut, winner } = ('decider' in result ? result.decider : undefined) ?? {};
  const aggregate = tie?.leg === 2 ? tie.aggregate : undefined;
  return joined(
    aggregate && t.match.aggregate(scoreText(aggregate)),
    extraTime && t.match.extraTime(scoreText(extraTime)),
    shootOut && t.match.shootOut(scoreText(shootOut)),
    (winner ?? aggregate) && tie?.through && t.match.through(sideText(match[tie.through])),
  );
}

/** All that a match's own controls cannot show. */
export function remarkText(match: MatchView, showsOutcome: boolean): string {
  const { result, setAside, isDoubtful } = match;
  return joined(
    stateText(match) ?? (!(showsOutcome && result.kind === 'outcome') && resultText(match)),
    deciderText(match),
    isDoubtful && t.match.doubtful,
    setAside &&
      t.match.setAside(`${setAside.home} ${figuresText(setAside.result) || '–'} ${setAside.away}`),
  );
}

/** Only where the rounds of one table divide into legs as they were drawn. */
export function legText(stage: StageView, round: number): string | undefined {
  if (stage.kind !== 'round-robin' || stage.legs === 1 || stage.groups > 1) return undefined;
  const { length } = stage.entrants;
  const roundsPerLeg = length - 1 + (length % 2);
  return stage.roundCount === stage.legs * roundsPerLeg
    ? t.round.leg(Math.floor(round / roundsPerLeg) + 1)
    : undefined;
}

export function adjustmentText(
  { participants }: TournamentOverview,
  adjustment: Adjustment,
): string {
  const { participant, points, reason } = adjustment;
  return `${participants.find(({ id }) => id === participant)?.name ?? ''}: ${signed(points)} (${reason})`;
}
