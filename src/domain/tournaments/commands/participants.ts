import { defined } from '../../defined';
import { fail, ok, type Result } from '../../result';
import { isSameData } from '../../same-data';
import { tidyName } from '../../text/names';
import { leagueReason, SIDES } from '../constants';
import { readEntries, type NewParticipant } from '../entry-list';
import { participantSlot, slotKey, type Slot } from '../match';
import { isDecided } from '../match-result';
import type { TournamentNotice, TournamentProblem } from '../reports';
import { substituted } from '../stages/elimination/bracket';
import type { DrawContext, Progress } from '../stages/module';
import { moduleOf } from '../stages/registry';
import { OUTCOMES_LEAGUE } from '../stages/round-robin/round-robin';
import type { Stage } from '../stages/stage';
import { withoutLeavers } from '../timetable/commands';
import {
  findParticipant,
  isClassic,
  matchIds,
  nextId,
  positionOf,
  sourceOf,
  type Participant,
  type Tournament,
} from '../tournament';
import { countProblem, detailsProblem, nameProblem, similarNameNotices } from '../validation';
import { batch, done, GONE, restage, type Command } from './command';

/** Only what is given changes. A part that is given as undefined or blank is cleared. */
export function editParticipant(
  { tournament }: Progress,
  id: number,
  edit: Partial<Omit<Participant, 'id'>>,
): Command {
  const before = findParticipant(tournament, id);
  if (!before) return GONE;
  if (isClassic(tournament) && Object.keys(edit).some((key) => key !== 'name'))
    return fail({ code: 'league-only' });
  const merged = { ...before, ...edit };
  const tidy = (text = ''): string | undefined => tidyName(text) || undefined;
  const participant = {
    ...merged,
    name: tidyName(merged.name),
    club: tidy(merged.club),
    category: tidy(merged.category),
  };
  const others = new Set(
    tournament.participants.filter((each) => each !== before).map(({ name }) => name),
  );
  const problem = nameProblem(participant.name, others) ?? detailsProblem(participant);
  if (problem) return fail(problem);
  return done(isSameData(participant, before) ? undefined : { type: 'participant', participant });
}

function withResults({ stages }: Tournament): Set<number | string> {
  const played = stages.flatMap(({ matches }) => matches).filter(({ result }) => isDecided(result));
  return new Set(
    played.flatMap((match) =>
      SIDES.flatMap((side) => [slotKey(match[side]), match.playedBy?.[side] ?? -1]),
    ),
  );
}

interface Lineup {
  readonly participants: readonly Participant[];
  /** For each who leaves and has a stand-in, that newcomer's id. */
  readonly standIns: ReadonlyMap<number, number>;
  readonly joining: readonly number[];
  readonly leaving: readonly Participant[];
  /** Whether those who stay, and stand-ins, are in another order, which is their seeding. */
  readonly isReordered: boolean;
}

/** Applies what the list changes from the one `shown`, so that edits made elsewhere since then stay. */
function lineupFor(
  current: readonly Participant[],
  shown: readonly Participant[],
  entries: readonly NewParticipant[],
): Lineup {
  const shownIds = new Map(shown.map(({ name, id }) => [name, id]));
  const byId = new Map(current.map((each) => [each.id, each]));
  const byName = new Map(current.map((each) => [each.name, each]));
  let id = nextId([...current, ...shown]);
  const listed = entries.flatMap(({ name, ...details }): Participant[] => {
    const known = shownIds.has(name) ? byId.get(defined(shownIds.get(name))) : byName.get(name);
    if (known) return [{ ...known, ...details }];
    return shownIds.has(name) ? [] : [{ id: id++, name, ...details }];
  });
  const wasShown = new Set(shownIds.values());
  const participants = [
    ...new Map(
      [...current.filter((each) => !wasShown.has(each.id)), ...listed].map((each) => [
        each.id,
        each,
      ]),
    ).values(),
  ];
  const order = new Map(listed.map((each, at) => [each.id, at]));
  participants.sort(
    (one, other) => (order.get(one.id) ?? listed.length) - (order.get(other.id) ?? listed.length),
  );

  const leaving = current.filter((each) => wasShown.has(each.id) && !order.has(each.id));
  const joining = listed.filter((each) => !byId.has(each.id)).map((each) => each.id);
  const standIns = new Map(
    leaving.slice(0, joining.length).map((each) => [each.id, defined(joining.shift())]),
  );
  const staying = current.flatMap((each) => order.get(standIns.get(each.id) ?? each.id) ?? []);
  const isReordered = staying.some((at, index) => at < (staying[index - 1] ?? 0));
  return { participants, standIns, joining, leaving, isReordered };
}

/** A stand-in takes over the matches and bookings of whoever they replace. */
function relisted(
  before: Stage,
  lineup: Lineup,
  joining: readonly number[],
  context: DrawContext,
): Result<Stage, TournamentProblem> {
  const gone = new Set(lineup.leaving.map(({ id }) => id));
  const standIn = (slot: Slot): Slot =>
    'id' in slot ? participantSlot(lineup.standIns.get(slot.id) ?? slot.id) : slot;
  const entrants = before.entrants.map((entrant) => ({ ...entrant, slot: standIn(entrant.slot) }));
  const seated = { ...before, entrants, matches: substituted(before.matches, standIn) };
  const stage = moduleOf(before).withoutPlayers?.(seated, gone, lineup.standIns) ?? seated;
  const staying = entrants
    .map(({ slot }) => slot)
    .filter((slot) => !('id' in slot && gone.has(slot.id)));
  const slots = [...staying, ...joining.map(participantSlot)];
  if (slots.length < 2) return fail({ code: 'too-few', count: slots.length });
  const isKept = joining.length === 0 && staying.length === entrants.length;
  const isFed = sourceOf(stage) !== undefined;
  if (isKept && (isFed || !lineup.isReordered)) return ok(stage);
  const position = (slot: Slot): number =>
    'id' in slot && !isFed ? positionOf(lineup.participants, slot.id) : 0;
  return moduleOf(stage).relist(
    stage,
    slots.sort((one, other) => position(one) - position(other)),
    context,
  );
}

/** Who plays, as a box of names that began with those `shown`. Newcomers join the first stage. */
export function setLineup(
  { tournament }: Progress,
  text: string,
  shown = tournament.participants,
  isConfirmed = false,
): Command {
  const entries = readEntries(text, new Set(shown.map(({ name }) => name)));
  if (!entries.ok) return entries;
  const lineup = lineupFor(tournament.participants, shown, entries.value);
  const { participants } = lineup;
  if (isSameData(participants, tournament.participants)) return done();
  const played = withResults(tournament);
  if (isClassic(tournament) && played.size > 0) return fail({ code: 'already-started' });
  const needed = lineup.leaving.find(({ id }) => played.has(id));
  const problem = needed
    ? ({ code: 'has-results', name: needed.name } as const)
    : countProblem('participants', participants.length);
  if (problem) return fail(problem);

  const notices: TournamentNotice[] = similarNameNotices(participants);
  const reason = isClassic(tournament) ? leagueReason(participants.length, false) : undefined;
  if (reason) notices.unshift({ code: 'league', reason });
  const context = {
    tournament: { ...tournament, participants },
    newMatchId: matchIds(tournament.stages),
  };
  const stages: Stage[] = [];
  for (const [index, each] of tournament.stages.entries()) {
    const before = reason ? { ...each, ...OUTCOMES_LEAGUE, matches: [], entrants: [] } : each;
    const joining = reason ? participants.map(({ id }) => id) : lineup.joining;
    const stage = relisted(before, lineup, index === 0 ? joining : [], context);
    if (!stage.ok) return stage;
    stages.push(stage.value);
  }
  const { timetable, stages: kept } = withoutLeavers({ ...tournament, participants, stages });
  const command = restage(tournament, kept, isConfirmed);
  if (!command.ok) return command;
  const isBooked = tournament.stages.some(({ matches }) => matches.some(({ booking }) => booking));
  if (isBooked && lineup.joining.length > 0) notices.push({ code: 'unbooked-matches' });
  const changes = [command.value.change, timetable && ({ type: 'timetable', timetable } as const)];
  return done(batch({ type: 'participants', participants }, ...changes), notices);
}
