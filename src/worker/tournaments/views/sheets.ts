import { inChunks } from '../../../domain/chunks';
import { isOpen } from '../../../domain/tournaments/match-result';
import type { LiveMatch, Progress } from '../../../domain/tournaments/stages/module';
import type { Stage } from '../../../domain/tournaments/stages/stage';
import { bookedSpan, midnightOf } from '../../../domain/tournaments/timetable/clock';
import { matchView, roundView, type MatchView, type RoundView } from './matches';

/** Matches bundled for paper. A long list is printed in parts, so that the preview stays quick. */

const MOST_MATCHES = 1_000;
const SLIPS_ON_A_PAGE = 8;

export interface Printed<Bundle> {
  /** Those of one part, from the `first` that was asked for. */
  readonly bundles: readonly Bundle[];
  readonly total: number;
  readonly perPart: number;
}

function partOf<Item, Bundle>(
  items: readonly Item[],
  largest: number,
  first: number,
  view: (item: Item) => Bundle,
): Printed<Bundle> {
  const perPart = Math.max(1, Math.floor(MOST_MATCHES / Math.max(1, largest)));
  const start = first < items.length ? first : 0;
  return { bundles: items.slice(start, start + perPart).map(view), total: items.length, perPart };
}

/** Every round of every stage. */
export function printedRounds(progress: Progress, first: number): Printed<RoundView> {
  const { stages } = progress.tournament;
  const rounds = stages.flatMap((stage) =>
    Array.from({ length: stage.roundCount }, (_, round): [Stage, number] => [stage, round]),
  );
  const largest = Math.max(...stages.map(({ entrants }) => entrants.length >> 1));
  return partOf(rounds, largest, first, ([stage, round]) => roundView(progress, stage, round));
}

export interface MatchList {
  /** A court, or a participant. */
  readonly name: string;
  readonly matches: readonly MatchView[];
}

export type ListKind = 'courts' | 'teams' | 'slips';

function inOrderOfPlay(progress: Progress): LiveMatch[] {
  const { stages, timetable } = progress.tournament;
  // What has no date comes last, round by round.
  const startOf = ({ match: { booking } }: LiveMatch): number =>
    bookedSpan(timetable, booking)?.from ?? midnightOf(booking?.date ?? '9999-01-01');
  return stages
    .flatMap((stage) => progress.matches(stage))
    .filter(({ state }) => state !== 'unneeded' && state !== 'bye')
    .map((live) => ({ live, start: startOf(live) }))
    .sort((one, other) => one.start - other.start)
    .map(({ live }) => live);
}

const plays = ({ home, away }: LiveMatch, id: number): boolean => home === id || away === id;

export function matchesOf(
  progress: Progress,
  participant: number,
): Record<'past' | 'toCome', MatchView[]> {
  const own = inOrderOfPlay(progress)
    .filter((live) => plays(live, participant))
    .map(({ stage, match }) => matchView(progress, stage, match));
  return {
    past: own.filter(({ result }) => !isOpen(result)),
    toCome: own.filter(({ result }) => isOpen(result)),
  };
}

function listsOf(progress: Progress, kind: ListKind): [string, LiveMatch[]][] {
  const { participants } = progress.tournament;
  const all = inOrderOfPlay(progress);
  if (kind === 'slips')
    return inChunks(
      all.filter(({ result, match }) => isOpen(result) && match.home.kind !== 'unknown'),
      SLIPS_ON_A_PAGE,
    ).map((some) => ['', some]);
  if (kind === 'teams')
    return participants.map(({ id, name }) => [
      name,
      all.filter((live) => plays(live, id) || live.match.booking?.referee === id),
    ]);
  const courts = [...new Set(all.flatMap(({ match }) => match.booking?.place ?? []))];
  return courts
    .sort(new Intl.Collator(undefined, { numeric: true }).compare)
    .map((court) => [court, all.filter(({ match }) => match.booking?.place === court)]);
}

/** A list for each court, for each participant, or for each page of score slips. */
export function printedLists(
  progress: Progress,
  kind: ListKind,
  first: number,
): Printed<MatchList> {
  const lists = listsOf(progress, kind);
  const largest = lists.reduce((most, [, matches]) => Math.max(most, matches.length), 0);
  return partOf(lists, largest, first, ([name, matches]) => ({
    name,
    matches: matches.map(({ stage, match }) => matchView(progress, stage, match)),
  }));
}
