import { defined } from '../defined';
import type { Match } from './match';
import { headOf, type Stage, type StageHead } from './stages/stage';
import type { Timetable } from './timetable/schema';
import { findMatch, findStage, positionOf, type Participant, type Tournament } from './tournament';

/** Stored as they are, so these shapes are a released format. */
export type Change =
  /** Each takes the place of the match with its id, and stays in that round and tie. */
  | { readonly type: 'matches'; readonly matches: readonly Match[] }
  | { readonly type: 'participant'; readonly participant: Participant }
  | { readonly type: 'participants'; readonly participants: readonly Participant[] }
  /** All of a stage but its matches. */
  | { readonly type: 'stage-head'; readonly head: StageHead }
  /** A splice of the stages, for edits that add, drop or reorder matches. */
  | {
      readonly type: 'stages';
      readonly at: number;
      readonly remove: number;
      readonly insert: readonly Stage[];
    }
  | { readonly type: 'timetable'; readonly timetable?: Timetable | undefined }
  | { readonly type: 'batch'; readonly changes: readonly Change[] };

function replaceMatch(tournament: Tournament, match: Match): Match {
  const { stage, match: before } = defined(findMatch(tournament, match.id));
  stage.matches[positionOf(stage.matches, match.id)] = match;
  return before;
}

export function apply(tournament: Tournament, change: Change): Change {
  const { participants, stages, timetable } = tournament;
  switch (change.type) {
    case 'matches':
      return { ...change, matches: change.matches.map((match) => replaceMatch(tournament, match)) };
    case 'participant': {
      const at = positionOf(participants, change.participant.id);
      const participant = defined(participants[at]);
      tournament.participants = participants.with(at, change.participant);
      return { ...change, participant };
    }
    case 'participants':
      tournament.participants = change.participants;
      return { ...change, participants };
    case 'stage-head': {
      const stage = defined(findStage(tournament, change.head.id));
      tournament.stages = stages.with(stages.indexOf(stage), {
        ...change.head,
        matches: stage.matches,
      });
      return { ...change, head: headOf(stage) };
    }
    case 'stages': {
      const { at, remove, insert } = change;
      // Copied, because later changes edit a stage's matches in place, and this change must stay as it is.
      const own = insert.map((stage) => ({ ...stage, matches: [...stage.matches] }));
      tournament.stages = stages.toSpliced(at, remove, ...own);
      return { ...change, remove: insert.length, insert: stages.slice(at, at + remove) };
    }
    case 'timetable':
      tournament.timetable = change.timetable;
      return { ...change, timetable };
    case 'batch':
      return {
        ...change,
        changes: change.changes.map((each) => apply(tournament, each)).reverse(),
      };
  }
}
