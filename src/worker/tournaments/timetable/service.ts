import { done } from '../../../domain/tournaments/commands/command';
import type { Progress } from '../../../domain/tournaments/stages/module';
import { moveMatch, removeTimetable } from '../../../domain/tournaments/timetable/commands';
import type { Planned } from '../../../domain/tournaments/timetable/plan';
import type { Tournament } from '../../../domain/tournaments/tournament';
import type { Access, Edit, CommandReply, Served } from '../access';
import { timetableGrid } from './grid';
import { bookingOptions, timetableList, timetableSummary } from './views';

export interface TimetableService {
  readonly summary: Served<typeof timetableSummary>;
  readonly grid: Served<typeof timetableGrid>;
  readonly list: Served<typeof timetableList>;
  readonly match: Served<typeof bookingOptions>;

  /** For the planner, which has a worker of its own so that it can be cancelled. */
  copy(): Tournament;
  /** Nothing if the tournament has changed since `copy`: the plan must then be made again. */
  accept(planned: Planned): CommandReply | undefined;
  readonly move: Edit<typeof moveMatch>;
  readonly remove: Edit<typeof removeTimetable>;
}

export function createTimetableService(access: Access): TimetableService {
  let copied: Progress | undefined;
  const commit = access.leagueEdit((_, { change, notices }: Planned) => done(change, notices));
  return {
    summary: access.view(timetableSummary),
    grid: access.view(timetableGrid),
    list: access.view(timetableList),
    match: access.view(bookingOptions),
    copy: () => (copied = access.progress).tournament,
    accept: (planned) => (copied === access.progress ? commit(planned) : undefined),
    move: access.leagueEdit(moveMatch),
    remove: access.leagueEdit(removeTimetable),
  };
}
