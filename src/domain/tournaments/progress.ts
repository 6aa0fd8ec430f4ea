import { defined } from '../defined';
import type { Match, Slot } from './match';
import { CANCELLED, isDecided, isOpen, mirrored, UNPLAYED, type MatchResult } from './match-result';
import { perProgress, type LiveMatch, type Occupant, type Progress } from './stages/module';
import { moduleOf } from './stages/registry';
import type { Stage } from './stages/stage';
import { findMatch, findStage, memoised, type Participant, type Tournament } from './tournament';

/** Who fills a slot, or the ids of those tied across it. */
function holderOf(progress: Progress, slot: Slot): Occupant | readonly number[] {
  if (slot.kind === 'participant') return slot.id;
  if (!('tie' in slot || 'stage' in slot)) return slot.kind === 'bye' ? 'bye' : undefined;
  const { tournament } = progress;
  const stage = defined(
    'tie' in slot ? findMatch(tournament, slot.tie)?.stage : findStage(tournament, slot.stage),
  );
  return moduleOf(stage).holder(stage, slot, progress);
}

/** The entered result, unless others than those who played it now take the sides. */
function standingResult(
  { result, playedBy }: Match,
  home: Occupant,
  away: Occupant,
): MatchResult | undefined {
  if (!playedBy || (playedBy.home === home && playedBy.away === away)) return result;
  return playedBy.home === away && playedBy.away === home ? mirrored(result) : undefined;
}

function forfeitBy(home: boolean, away: boolean): MatchResult {
  if (home && away) return { kind: 'forfeit', by: 'both' };
  return { kind: 'forfeit', by: home ? 'home' : 'away' };
}

const leaversOf = memoised(
  (participants: readonly Participant[]) =>
    new Map(participants.flatMap(({ id, withdrawal }) => (withdrawal ? [[id, withdrawal]] : []))),
);

const liveMatches = perProgress((progress, stage: Stage) =>
  stage.matches.map((match) => progress.live(stage, match)),
);

const isOver = perProgress(
  (progress, stage: Stage) =>
    progress.matches(stage).every(({ result }) => !isOpen(result)) &&
    !moduleOf(stage).goesOn?.(stage, progress),
);

/** Nothing is worked out until it is asked for, and nothing that is worked out is stored. */
export function progressOf(tournament: Tournament): Progress {
  const leavers = leaversOf(tournament.participants);
  const hasLeft = (id: number): boolean => leavers.has(id);

  function holder(slot: Slot): Occupant {
    const found = holderOf(progress, slot);
    return typeof found === 'object' ? undefined : found;
  }

  /** What was entered stays underneath a withdrawal, so a participant can come back. */
  function live(stage: Stage, match: Match): LiveMatch {
    const home = progress.occupant(stage, match.home);
    const away = progress.occupant(stage, match.away);
    const standing = standingResult(match, home, away);
    let result = standing ?? UNPLAYED;
    let state: LiveMatch['state'] = 'ready';
    if (home === undefined || away === undefined) {
      state = 'waiting';
    } else if (home === 'bye' || away === 'bye') {
      state = 'bye';
      if (isOpen(result))
        result = home === away ? CANCELLED : forfeitBy(home === 'bye', away === 'bye');
    } else if (isOpen(result) && (hasLeft(home) || hasLeft(away))) {
      state = 'withdrawal';
      result = forfeitBy(hasLeft(home), hasLeft(away));
    }
    const plain = { stage, match, home, away, result, state, isSetAside: !standing };
    return moduleOf(stage).count?.(plain, progress) ?? plain;
  }

  const progress: Progress = {
    tournament,
    live,
    withdrawalOf: (id) => (typeof id === 'number' ? leavers.get(id) : undefined),
    occupant(stage, slot) {
      if (slot.kind === 'participant') return slot.id;
      const module = moduleOf(stage);
      return 'stage' in slot && module.seat
        ? module.seat(stage, slot, holder, progress)
        : holder(slot);
    },
    matches: (stage) => liveMatches(progress, stage),
    isOver: (stage) => isOver(progress, stage),
    answers: new Map(),
  };
  return progress;
}

/** The ids of the matches whose results no longer stand. */
export function setAside(progress: Progress): number[] {
  return progress.tournament.stages.flatMap((stage) =>
    stage.matches
      .filter((match) => match.playedBy && progress.live(stage, match).isSetAside)
      .map(({ id }) => id),
  );
}

/** The participants whose tie keeps a later stage waiting for a place of this one. */
export function blockingTies(progress: Progress, stage: Stage): (readonly number[])[] {
  const ties = progress.tournament.stages
    .flatMap(({ entrants }) => entrants)
    .map(({ slot }) => 'stage' in slot && slot.stage === stage.id && holderOf(progress, slot))
    .filter((found) => typeof found === 'object');
  return [...new Map(ties.map((tie) => [tie.join(), tie])).values()];
}

/**
 * The round being played: the first with a match to play, unless play has moved on to the next.
 * So neither a match left behind nor one brought forward from a distant round decides it.
 * When only those left behind remain it is the first of them, and at the end the last played.
 */
export function currentRound(progress: Progress, stage: Stage): number {
  const matches = progress.matches(stage);
  const begun = new Set<number>();
  for (const { result, state, match } of matches)
    if (state === 'ready' && isDecided(result)) begun.add(match.round);
  const playing =
    matches.find(
      ({ result, match }) => result.kind === 'unplayed' && !begun.has(match.round + 1),
    ) ??
    matches.find(({ result }) => isOpen(result)) ??
    matches.findLast(({ state }) => state !== 'unneeded');
  return playing?.match.round ?? 0;
}
