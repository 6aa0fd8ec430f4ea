import { defined } from '../../defined';
import { SIDES } from '../constants';
import { booked, participantSlot, slotKey, type Match, type Slot, type Stake } from '../match';
import {
  isDecided,
  isOpen,
  isPlayed,
  mirrored,
  opposite,
  UNPLAYED,
  type MatchResult,
  type Side,
} from '../match-result';
import { knockout } from '../stages/elimination/knockout';
import { winnerOver } from '../stages/elimination/ties';
import type { StageOf } from '../stages/stage';
import type { Fixture } from './fields';
import type { UnknownSide } from './labels';
import { scoringFor, type StageBuilding } from './league';
import { placeholderAt, wasPlayed } from './placeholders';
import type { ListedTie } from './ties';

/** Builds a bracket from its ties, joining each to the next by who went through. */

type Knockout = StageOf<'knockout'>;

interface Joined extends ListedTie {
  readonly id: number;
  /** Of each leg, told with the first leg's home side first. */
  results: MatchResult[];
  readonly slots: Partial<Record<Side, Slot>>;
  /** The sheet does not say which of several earlier ties leads to one of its sides. */
  isGuessed?: boolean;
}

/** Finds the slot of a place in the stage before, such as "2nd in Group B". */
export type PlaceFinder = (group: string, place: number) => Slot | undefined;

const isTurned = (leg: Fixture, first: Fixture): boolean =>
  leg !== first && (leg.home === first.away || leg.away === first.home);

/** The sheet has them in a later round, so they went through, even if it does not say how. */
function sendThrough(stage: Knockout, tie: Joined, side: Side): void {
  const winner = winnerOver(stage, tie.results);
  const last = defined(tie.results.at(-1));
  if (winner === undefined) {
    tie.results = tie.results.map((result) =>
      isOpen(result) ? { kind: 'outcome', winner: side } : result,
    );
  } else if (winner === 'level' && isPlayed(last)) {
    tie.results = tie.results.with(-1, { ...last, decider: { ...last.decider, winner: side } });
  }
}

/** A side that has played before comes from that tie. Returns the outlets that are taken. */
function joinNames(
  stage: Knockout,
  ties: readonly Joined[],
  idOf: StageBuilding['idOf'],
): Set<string | number> {
  const taken = new Set<string | number>();
  const lastOf = new Map<string, readonly [Joined, Side]>();
  for (const tie of ties) {
    for (const side of SIDES) {
      const name = defined(tie.fixtures[0])[side];
      if (placeholderAt(defined(tie.fixtures[0]), side)) continue;
      const [before, played] = lastOf.get(name) ?? [];
      let slot = participantSlot(idOf(name));
      if (before && played) {
        sendThrough(stage, before, tie.isForThird ? opposite(played) : played);
        slot = {
          kind: winnerOver(stage, before.results) === played ? 'winner' : 'loser',
          tie: before.id,
        };
      }
      taken.add(slotKey(slot));
      tie.slots[side] = slot;
      lastOf.set(name, [tie, side]);
    }
  }
  return taken;
}

/** A side that is not known comes from a tie of the round before that leads nowhere yet. */
function joinUnknown(
  ties: readonly Joined[],
  taken: Set<string | number>,
  findPlace: PlaceFinder,
): void {
  function slotFor(tie: Joined, origin: UnknownSide): Slot | undefined {
    if (origin.kind === 'place') return findPlace(origin.group, origin.place);
    const kind = tie.isForThird || origin.kind === 'loser' ? 'loser' : 'winner';
    const outlets = ties
      .filter(({ depth }) => depth === tie.depth + 1)
      .map(({ id }): Slot => ({ kind, tie: id }));
    const numbered = 'number' in origin ? outlets[(origin.number ?? 0) - 1] : undefined;
    const isFree = (slot: Slot): boolean => !taken.has(slotKey(slot));
    if (numbered && isFree(numbered)) return numbered;
    const free = outlets.filter(isFree);
    if (free.length > 1) tie.isGuessed = true;
    return free[0];
  }
  for (const tie of ties) {
    for (const side of SIDES) {
      const origin = placeholderAt(defined(tie.fixtures[0]), side);
      const slot = origin && slotFor(tie, origin);
      if (!slot || taken.has(slotKey(slot))) continue;
      taken.add(slotKey(slot));
      tie.slots[side] = slot;
    }
  }
}

function stakeOf({ depth, isForThird }: Pick<ListedTie, 'depth' | 'isForThird'>): Stake {
  return isForThird
    ? { bracket: 'main', best: 3, worst: 4 }
    : { bracket: 'main', best: 1, worst: 2 ** (depth + 1) };
}

/** A sheet that stops short of its final gets the ties that are missing, so that nobody is champion early. */
function laterTies(
  ties: readonly Joined[],
  taken: Set<string | number>,
  firstRound: number,
  newId: () => number,
): Match[] {
  const added: Match[] = [];
  let waiting: Slot[] = [];
  const final = ties.find(({ depth, isForThird }) => depth === 0 && !isForThird);
  for (let depth = ties[0]?.depth ?? 0; !final && depth > 0; depth--) {
    const winners = ties
      .filter((tie) => tie.depth === depth)
      .map(({ id }): Slot => ({ kind: 'winner', tie: id }));
    const sides = [...waiting, ...winners.filter((slot) => !taken.has(slotKey(slot)))];
    waiting = [];
    for (let at = 0; at < sides.length; at += 2) {
      const [id, round] = [newId(), firstRound + (ties[0]?.depth ?? 0) - depth];
      const stake = stakeOf({ depth: depth - 1, isForThird: false });
      added.push({
        id,
        round,
        home: defined(sides[at]),
        away: sides[at + 1] ?? { kind: 'unknown' },
        result: UNPLAYED,
        stake,
      });
      waiting.push({ kind: 'winner', tie: id });
    }
  }
  return added;
}

function matchesOf(
  tie: Joined,
  round: number,
  { idOf, newMatchId, awaiting }: StageBuilding,
): Match[] {
  const first = defined(tie.fixtures[0]);
  return tie.fixtures.map((fixture, leg) => {
    const [one, other] = leg === 0 ? SIDES : SIDES.toReversed();
    const [home, away] = [one, other].map(
      (side): Slot => tie.slots[defined(side)] ?? { kind: 'unknown' },
    ) as [Slot, Slot];
    const isKnown = SIDES.every((side) => !placeholderAt(first, side));
    const told = defined(tie.results[leg]);
    const result = isKnown || !isDecided(told) ? (leg === 0 ? told : mirrored(told)) : UNPLAYED;
    const isRecorded = isDecided(result) && !('id' in home && 'id' in away);
    const match: Match = {
      ...(leg === 0 ? { id: tie.id, stake: stakeOf(tie) } : { id: newMatchId(), follows: tie.id }),
      ...{ round: round + leg, home, away, result },
      ...(isRecorded && {
        playedBy: { home: idOf(first[defined(one)]), away: idOf(first[defined(other)]) },
      }),
    };
    if (!isKnown && wasPlayed(fixture)) {
      const own = leg === 0 ? told : mirrored(told);
      awaiting.push({ id: match.id, line: fixture.line, result: tie.isGuessed ? undefined : own });
    }
    return booked(match, fixture.booking);
  });
}

export function buildKnockout(
  listed: readonly ListedTie[],
  building: StageBuilding,
  findPlace: PlaceFinder,
): Knockout {
  const hasLegs = (ties: readonly ListedTie[]): boolean =>
    ties.some(({ fixtures }) => fixtures.length > 1);
  const stage: Knockout = {
    ...knockout.defaults,
    id: building.id,
    name: building.name,
    rules: scoringFor(listed.flatMap(({ fixtures }) => fixtures)),
    legs: hasLegs(listed) ? 2 : 1,
    singleFinal: !hasLegs(listed.filter(({ depth }) => depth === 0)),
    playOffs: listed.some(({ isForThird }) => isForThird) ? 'third' : 'none',
    entrants: [],
    roundCount: 0,
    matches: [],
  };
  const ties = listed.map((tie): Joined => {
    const results = tie.fixtures.map((leg) =>
      isTurned(leg, defined(tie.fixtures[0])) ? mirrored(leg.result) : leg.result,
    );
    return { ...tie, id: building.newMatchId(), results, slots: {} };
  });
  const taken = joinNames(stage, ties, building.idOf);
  joinUnknown(ties, taken, findPlace);

  const matches: Match[] = [];
  const nextRound = (): number => matches.reduce((next, { round }) => Math.max(next, round + 1), 0);
  for (const depth of new Set(ties.map((tie) => tie.depth))) {
    const round = nextRound();
    matches.push(
      ...ties
        .filter((tie) => tie.depth === depth)
        .flatMap((tie) => matchesOf(tie, round, building)),
    );
  }
  const added = laterTies(ties, taken, nextRound(), building.newMatchId);
  if (added.length > 0) building.notices.push({ code: 'bracket-completed', count: added.length });
  const all = [...matches, ...added].sort((one, other) => one.round - other.round);
  const rounds = [...new Set(all.map(({ round }) => round))];
  const slots = ties
    .flatMap(({ slots: own }) => Object.values(own))
    .filter((slot) => !('tie' in slot));
  return {
    ...stage,
    entrants: slots.map((slot) => ({ slot, group: 0 })),
    roundCount: rounds.length,
    matches: all.map((match) => ({ ...match, round: rounds.indexOf(match.round) })),
  };
}
