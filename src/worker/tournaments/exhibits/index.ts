import type { Tournament } from '../../../domain/tournaments/tournament';
import type { OpenDocument } from '../../documents/open-document';
import type { Exhibit, Exhibition, Visit } from '../../inside/exhibit';
import type { ExhibitId } from '../../inside/view';
import { drawMeetings } from './meetings';
import { drawRound } from './round';
import { ScheduleStory } from './story';

/** A schedule is a formula, not a linked structure: its steps are its matches. */
export function createExhibits(
  document: OpenDocument<Tournament, unknown>,
  _service: object,
  { terms }: Visit,
): Exhibition {
  const exhibit = (id: ExhibitId, draw: typeof drawRound): Exhibit => ({
    id,
    scene(at, viewpoint) {
      const schedule = new ScheduleStory(document.state, at);
      return { drawing: draw(schedule, viewpoint, terms), story: schedule.story() };
    },
  });
  return { exhibits: [exhibit('round', drawRound), exhibit('meetings', drawMeetings)] };
}
