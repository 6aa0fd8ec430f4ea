import type * as v from 'valibot';
import type { Result } from '../../result';
import type { FileLanguage } from '../files/result-words';
import type { Match, Slot } from '../match';
import type { MatchResult } from '../match-result';
import type { TournamentProblem } from '../reports';
import type { Names, Tournament, Withdrawal } from '../tournament';
import type { Entrant, PlanOf, Stage } from './stage';

/** Who fills a slot: a participant's id, `bye` when nobody ever will, or undefined until it is known. */
export type Occupant = number | 'bye' | undefined;

/** A match as it stands now. */
export interface LiveMatch {
  readonly stage: Stage;
  readonly match: Match;
  readonly home: Occupant;
  readonly away: Occupant;
  /** As it counts. */
  readonly result: MatchResult;
  /**
   * Only a `ready` match takes a result. One is `waiting` for a side, settled by a `withdrawal` or
   * a `bye`, or `unneeded`, as a second final can be.
   */
  readonly state: 'ready' | 'waiting' | 'withdrawal' | 'bye' | 'unneeded';
  /** Whether it holds a result that no longer stands, because others now take its sides. */
  readonly isSetAside: boolean;
}

/** Participants' ids from first to last. Those in one tier share a place. */
export type Tiers = readonly (readonly number[])[];

/** The tournament as its results make it. It remembers its answers, so a change needs a new one. */
export interface Progress {
  readonly tournament: Tournament;
  /** Who fills a slot of this stage. */
  occupant(stage: Stage, slot: Slot): Occupant;
  withdrawalOf(occupant: Occupant): Withdrawal | undefined;
  live(stage: Stage, match: Match): LiveMatch;
  matches(stage: Stage): readonly LiveMatch[];
  isOver(stage: Stage): boolean;
  /** The answers so far of each function made by `perProgress`. */
  readonly answers: Map<unknown, Map<object, unknown>>;
}

/** Remembers what `compute` gives for a stage or a match, for as long as the progress holds. */
export function perProgress<Key extends object, Value>(
  compute: (progress: Progress, key: Key) => Value,
): (progress: Progress, key: Key) => Value {
  return (progress, key) => {
    const known = progress.answers.get(compute) ?? new Map<object, unknown>();
    if (known.size === 0) progress.answers.set(compute, known);
    if (!known.has(key)) known.set(key, compute(progress, key));
    return known.get(key) as Value;
  };
}

export type NewMatch = Pick<Match, 'id' | 'round' | 'home' | 'away'>;

export interface DrawContext {
  /** With the participants, and the earlier stages, as they will be. */
  readonly tournament: Tournament;
  readonly newMatchId: () => number;
}

/** One kind of `key: field | field` line under a stage's heading in the text file. */
export interface StageLine<Some extends Stage> {
  /** The fields of each line to write. */
  write(stage: Some, names: Names): (string | number | undefined)[][];
  /** The stage with this line taken in, or false when its value cannot be read. */
  read(stage: Some, fields: readonly string[], names: Names): Some | TournamentProblem | false;
  readonly repeats?: boolean;
}

/** All that is particular to one kind of stage. */
export interface StageModule<Some extends Stage> {
  /** Its stored shape, without the matches. */
  readonly schema: v.VariantOptions<'kind'>[number] &
    v.GenericSchema<unknown, Omit<Some, 'matches'>>;
  /** What a file means by this kind when it gives no setting. */
  readonly defaults: PlanOf<Some>;
  readonly lines: Readonly<Record<string, StageLine<Some>>>;
  /** It pairs each round from the results of the one before. Until then, its sides are unknown. */
  readonly pairsByRound?: boolean;
  /** Its matches need no referee from among the participants. */
  readonly hasArbiter?: boolean;
  /** What is wrong with its settings, if anything. */
  problem(stage: PlanOf<Some>): TournamentProblem | undefined;

  /** Seeds the entrants and makes the matches. */
  draw(
    plan: PlanOf<Some>,
    id: number,
    entrants: readonly Slot[],
    context: DrawContext,
  ): Result<Some, TournamentProblem>;
  /** The stage with these entrants instead, keeping every result. Those who leave have none. */
  relist(
    stage: Some,
    entrants: readonly Slot[],
    context: DrawContext,
  ): Result<Some, TournamentProblem>;

  /** Forgets its records of those who are `gone`, or passes them to their stand-ins. */
  withoutPlayers?(
    stage: Some,
    gone: ReadonlySet<number>,
    standIns: ReadonlyMap<number, number>,
  ): Some;
  /** Those between whom a match can be added. */
  sidesToAdd?(stage: Some): readonly Entrant[];
  /** The stage with one more match. A kind whose rounds follow from its sides ignores the round. */
  withMatch?(stage: Some, match: NewMatch): Result<Some, TournamentProblem>;
  /** Checks and completes a stage whose rounds came from a file. */
  afterReading?(stage: Some, context: DrawContext): Result<Some, TournamentProblem>;

  /** Everyone's place, once the stage is over. */
  tiers(stage: Some, progress: Progress): Tiers;
  /** Standings under headings of its own, for a spreadsheet. Without it, only its places are listed. */
  standingsRows?(
    stage: Some,
    progress: Progress,
    language: FileLanguage,
    lastRound?: number,
  ): (string | number)[][];
  /** Who fills a slot that points into this stage, or the ids of those tied across it. */
  holder(stage: Some, slot: Slot, progress: Progress): Occupant | readonly number[];
  /** The slots for a range of ranks, for a later stage. Without it they are plain `rank` slots. */
  qualifiers?(stage: Some, first: number, last: number): Slot[];

  /** Who takes an entrant's slot here, where that is not simply its holder. */
  seat?(stage: Some, slot: Slot, holder: (slot: Slot) => Occupant, progress: Progress): Occupant;
  /** Corrects how a match counts. */
  count?(live: LiveMatch, progress: Progress): LiveMatch;
  /** Why a ready match cannot take this result. */
  resultProblem?(
    stage: Some,
    match: Match,
    result: MatchResult,
    progress: Progress,
  ): TournamentProblem | undefined;
  /** From 1, where the matches of a round are played on numbered boards. */
  boardNumber?(stage: Some, match: Match): number;
  /** Whether there is more to play although every match is settled. */
  goesOn?(stage: Some, progress: Progress): boolean;
}

/** Who is at a place, from 1, or all those tied across it. */
export function holderAt(tiers: Tiers, place: number): Occupant | readonly number[] {
  let passed = 0;
  const tier = tiers.find(({ length }) => (passed += length) >= place);
  if (!tier) return 'bye';
  return tier.length === 1 ? tier[0] : tier;
}

/** A line that holds one of a few words. */
export function choiceLine<Some extends Stage, Key extends keyof Some>(
  key: Key,
  choices: Readonly<Record<string, Some[Key]>>,
): StageLine<Some> {
  return {
    write: (stage) => [[Object.keys(choices).find((word) => choices[word] === stage[key])]],
    read: (stage, [word = '']) =>
      Object.hasOwn(choices, word.toLowerCase()) && {
        ...stage,
        [key]: choices[word.toLowerCase()],
      },
  };
}
