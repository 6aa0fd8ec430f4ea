import * as v from 'valibot';
import { inChunks } from '../../chunks';
import type { Change } from '../changes';
import { SIDES } from '../constants';
import { matchSchema, type Slot } from '../match';
import { whole } from '../match-result';
import { stageHeadSchema } from '../stages/registry';
import { headOf } from '../stages/stage';
import { timetableSchema } from '../timetable/schema';
import {
  findMatch,
  findParticipant,
  findStage,
  participantSchema,
  type Tournament,
} from '../tournament';

const participants = v.array(participantSchema);
const matches = v.array(matchSchema);
const timetable = v.optional(timetableSchema);

/** The first chunk holds all but the matches, and their number, to tell when some are lost. */
const chunk = v.union([
  v.object({
    head: v.object({ participants, timetable }),
    stages: v.array(v.object({ stage: stageHeadSchema, matchCount: whole })),
  }),
  v.object({ matches }),
]);

export type TournamentChunk = v.InferOutput<typeof chunk>;

const change: v.GenericSchema<unknown, Change> = v.variant('type', [
  v.object({ type: v.literal('matches'), matches }),
  v.object({ type: v.literal('participant'), participant: participantSchema }),
  v.object({ type: v.literal('participants'), participants }),
  v.object({ type: v.literal('stage-head'), head: stageHeadSchema }),
  v.object({
    type: v.literal('stages'),
    at: whole,
    remove: whole,
    insert: v.array(v.intersect([stageHeadSchema, v.object({ matches })])),
  }),
  v.object({ type: v.literal('timetable'), timetable }),
  v.object({ type: v.literal('batch'), changes: v.array(v.lazy(() => change)) }),
]);

export const schema = { chunk, change };

export function snapshot({ stages, ...head }: Tournament): TournamentChunk[] {
  return [
    {
      head: { ...head, participants: [...head.participants] },
      stages: stages.map((stage) => ({ stage: headOf(stage), matchCount: stage.matches.length })),
    },
    ...inChunks(stages.flatMap((stage) => stage.matches)).map((some) => ({ matches: some })),
  ];
}

function pointsAtSomething(tournament: Tournament, slot: Slot): boolean {
  if ('id' in slot) return findParticipant(tournament, slot.id) !== undefined;
  if ('tie' in slot) return findMatch(tournament, slot.tie) !== undefined;
  return !('stage' in slot) || findStage(tournament, slot.stage) !== undefined;
}

export function restore([first, ...rest]: TournamentChunk[]): Tournament {
  if (!first || !('head' in first)) throw new Error('The tournament has lost its first chunk');
  const all = rest.flatMap((each) => ('matches' in each ? each.matches : []));
  let end = 0;
  const stages = first.stages.map(({ stage, matchCount }) => ({
    ...stage,
    matches: all.slice(end, (end += matchCount)),
  }));
  const tournament = { ...first.head, stages };
  const isSound = all.every((match) =>
    SIDES.every((side) => pointsAtSomething(tournament, match[side])),
  );
  if (end !== all.length || !isSound) throw new Error('The matches of the tournament are damaged');
  return tournament;
}
