import { fail } from '../../../result';
import { isSameData } from '../../../same-data';
import { tidyName } from '../../../text/names';
import { batch, done, GONE, replaceStage, type Command } from '../../commands/command';
import { editParticipant } from '../../commands/participants';
import { planProblem } from '../../create';
import type { NewParticipant } from '../../entry-list';
import { participantSlot } from '../../match';
import { matchIds, nextId } from '../../tournament';
import {
  countProblem,
  detailsProblem,
  isWhole,
  lengthProblem,
  nameProblem,
  similarNameNotices,
} from '../../validation';
import type { Progress } from '../module';
import { headOf, type Swiss } from '../stage';
import { withEmptyBoards } from './boards';
import type { Points } from './card';
import { REPORT_FIELDS, type Absence, type ReportField } from './constants';
import { pairedRounds, swissEvent } from './event';
import { swiss } from './swiss';

/** Who plays, in what order, and by what rules. */

function changeHead(before: Swiss, stage: Swiss): Command {
  return isSameData(stage, before) ? done() : done({ type: 'stage-head', head: headOf(stage) });
}

/** Whoever has left is away from every round that is still to be paired. */
export type Presence = 'here' | 'left' | Absence;

/** For a round to come, or for what an absence from an earlier round is worth. */
export function setPresence(
  progress: Progress,
  stage: Swiss,
  participant: number,
  round: number,
  presence: Presence,
): Command {
  const { cards, startOf, players } = swissEvent(progress, stage);
  const start = startOf.get(participant) ?? -1;
  const player = players[start];
  if (!player || !isWhole(round, 0, stage.roundCount - 1)) return GONE;
  const entry = cards[start]?.[round];
  if (entry && entry.kind !== 'absent') return fail({ code: 'swiss-is-paired', name: player.name });

  const worth = presence === 'here' || presence === 'left' ? undefined : presence;
  const isIt = (each: Swiss['absences'][number]): boolean =>
    each.round === round && each.participant === participant;
  const others = stage.absences.filter((each) => !isIt(each));
  const absences = worth ? [...others, { round, participant, worth }] : others;
  const isKept = stage.absences.find(isIt)?.worth === worth;
  const withdrawal = presence === 'left' ? (player.withdrawal ?? 'award') : undefined;
  const leaving = entry ? done() : editParticipant(progress, participant, { withdrawal });
  if (!leaving.ok) return leaving;
  return done(
    batch(
      leaving.value.change,
      isKept ? undefined : { type: 'stage-head', head: headOf({ ...stage, absences }) },
    ),
  );
}

/** A late entry has no points for the rounds that they missed, until `setPresence` gives them some. */
export function addPlayer({ tournament }: Progress, stage: Swiss, entry: NewParticipant): Command {
  const tidy = (text = ''): string | undefined => tidyName(text) || undefined;
  const id = nextId(tournament.participants);
  const player = {
    id,
    name: tidyName(entry.name),
    rating: entry.rating,
    club: tidy(entry.club),
    category: tidy(entry.category),
  };
  const participants = [...tournament.participants, player];
  const problem =
    nameProblem(player.name, new Set(tournament.participants.map(({ name }) => name))) ??
    detailsProblem(player) ??
    countProblem('participants', participants.length);
  if (problem) return fail(problem);
  const slots = [...stage.entrants.map(({ slot }) => slot), participantSlot(id)];
  const context = {
    tournament: { ...tournament, participants },
    newMatchId: matchIds(tournament.stages),
  };
  const joined = swiss.relist(stage, slots, context);
  const command = joined.ok ? replaceStage(tournament, joined.value) : joined;
  if (!command.ok) return command;
  return done(
    batch({ type: 'participants', participants }, command.value.change),
    similarNameNotices(participants),
  );
}

/** Moves a player to a position in the start order, from 0. */
export function moveInStartOrder(
  progress: Progress,
  stage: Swiss,
  participant: number,
  to: number,
): Command {
  const { players, startOf, isWaiting } = swissEvent(progress, stage);
  if (pairedRounds(stage) > 0) return fail({ code: 'swiss-started' });
  if (isWaiting) return fail({ code: 'swiss-entrants-unknown' });
  const from = startOf.get(participant);
  if (from === undefined || !isWhole(to, 0, players.length - 1)) return GONE;
  if (from === to) return done();
  const entrants = players.map(({ slot }) => ({ slot, group: 0 }));
  entrants.splice(to, 0, ...entrants.splice(from, 1));
  return changeHead(stage, { ...stage, entrants, startOrder: 'listed' });
}

type Setting =
  'name' | 'rounds' | 'startOrder' | 'firstColour' | 'showsColours' | 'tieBreaks' | 'clubsApart';

/** Only what is given changes. */
export type SwissEdit = Partial<Pick<Swiss, Setting> & Points & Record<ReportField, string>>;

export function configureSwiss(
  { tournament }: Progress,
  before: Swiss,
  edit: SwissEdit,
  isConfirmed = false,
): Command {
  const { win, draw, loss, city, firstDay, lastDay, arbiter, ...settings } = {
    ...before.points,
    ...before.report,
    ...edit,
  };
  const facts = { city, firstDay, lastDay, arbiter };
  const report = Object.fromEntries(
    REPORT_FIELDS.map((field) => [field, tidyName(facts[field] ?? '')] as const).filter(
      ([, text]) => text,
    ),
  );
  const name = tidyName(settings.name ?? before.name ?? '') || undefined;
  const stage = { ...before, ...settings, name, points: { win, draw, loss }, report };
  const paired = pairedRounds(before);
  if (stage.rounds !== undefined && stage.rounds < paired)
    return fail({ code: 'swiss-rounds', least: paired });
  if (paired > 0 && stage.startOrder !== before.startOrder) return fail({ code: 'swiss-started' });
  const problem = planProblem(stage) ?? Object.values(report).map(lengthProblem).find(Boolean);
  if (problem) return fail(problem);
  if (stage.rounds === before.rounds) return changeHead(before, stage);
  return replaceStage(tournament, withEmptyBoards(stage, matchIds(tournament.stages)), isConfirmed);
}
