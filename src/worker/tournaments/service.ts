import type { Change } from '../../domain/tournaments/changes';
import { fillDates } from '../../domain/tournaments/commands/dates';
import { addMatch, editMatch } from '../../domain/tournaments/commands/matches';
import { editParticipant, setLineup } from '../../domain/tournaments/commands/participants';
import * as stages from '../../domain/tournaments/commands/stages';
import * as tables from '../../domain/tournaments/commands/tables';
import type * as Sheets from '../../domain/tournaments/files/tables-csv';
import type { FileLanguage } from '../../domain/tournaments/files/result-words';
import { legsOf } from '../../domain/tournaments/stages/round-robin/fixtures';
import type { Tournament } from '../../domain/tournaments/tournament';
import type { OpenDocument } from '../session/open-document';
import { Access, type Edit, type Served, type ServedByStage } from './access';
import type { PlaceInView } from './displays';
import type { HallPage } from './hall/page';
import { createSwissService, type SwissService } from './swiss/service';
import { createTimetableService, type TimetableService } from './timetable/service';
import {
  allMatches,
  bracketView,
  entrantViews,
  matchOptions,
  roundView,
  sidesToAdd,
} from './views/matches';
import { overview } from './views/overview';
import { matchesOf, printedLists, printedRounds } from './views/sheets';
import { crossTable, explanations, groupViews, positions, raceView } from './views/tables';

/** A calendar's sequence numbers are the seconds since then, which fit its 32 bits until 2094. */
const SEQUENCE_START = Date.UTC(2026, 0);

const loadSheets = (): Promise<typeof Sheets> =>
  import('../../domain/tournaments/files/tables-csv');

type Lazy<View> = View extends (...args: infer Args) => infer Value
  ? (...args: Args) => Promise<Value>
  : never;

/** Stages, matches and participants go by their ids. Rounds and groups count from 0. */
export interface TournamentService {
  readonly overview: Served<typeof overview>;
  readonly round: ServedByStage<typeof roundView>;
  readonly matches: Served<typeof allMatches>;
  readonly matchesOf: Served<typeof matchesOf>;
  readonly match: Served<typeof matchOptions>;
  readonly entrants: ServedByStage<typeof entrantViews>;
  readonly sidesToAdd: ServedByStage<typeof sidesToAdd>;
  readonly bracket: ServedByStage<typeof bracketView>;
  readonly tables: ServedByStage<typeof groupViews>;
  readonly explanations: ServedByStage<typeof explanations>;
  readonly crossTable: ServedByStage<typeof crossTable>;
  readonly positions: ServedByStage<typeof positions>;
  readonly race: ServedByStage<typeof raceView>;
  /** How often everyone meets, if that is the same for all. */
  legs(stage: number): number | undefined;

  readonly printedRounds: Served<typeof printedRounds>;
  readonly printedLists: Served<typeof printedLists>;
  readonly timetable: TimetableService;
  hall(): Promise<HallPage[]>;

  readonly resultsCsv: Lazy<Served<typeof Sheets.writeResultsCsv>>;
  readonly standingsCsv: Lazy<Served<typeof Sheets.writeStandingsCsv>>;
  workbook(language: FileLanguage, captions: Sheets.Captions): Promise<Blob>;
  calendar(captions: Sheets.Captions): Promise<string>;

  /** The page says what it is showing, so that Inside can follow it. */
  showing(place: PlaceInView): void;
  shown(): PlaceInView | undefined;

  readonly editMatch: Edit<typeof editMatch>;
  readonly editParticipant: Edit<typeof editParticipant>;
  readonly setLineup: Edit<typeof setLineup>;
  readonly addMatch: Edit<typeof addMatch>;
  readonly fillDates: Edit<typeof fillDates>;
  readonly turnIntoLeague: Edit<typeof stages.turnIntoLeague>;
  readonly configure: Edit<typeof stages.configure>;
  readonly addStage: Edit<typeof stages.addStage>;
  readonly removeStage: Edit<typeof stages.removeStage>;
  readonly redrawStage: Edit<typeof stages.redrawStage>;
  readonly addAdjustment: Edit<typeof tables.addAdjustment>;
  readonly removeAdjustment: Edit<typeof tables.removeAdjustment>;
  readonly settleTie: Edit<typeof tables.settleTie>;
  readonly unsettleTie: Edit<typeof tables.unsettleTie>;
  readonly regroup: Edit<typeof tables.regroup>;
  readonly completeSeason: Edit<typeof tables.completeSeason>;

  readonly swiss: SwissService;
}

export function createService(document: OpenDocument<Tournament, Change>): TournamentService {
  const access = new Access(document);
  let sequence = 0;
  let place: PlaceInView | undefined;

  return {
    overview: access.view(overview),
    round: access.stageView(roundView),
    matches: access.view(allMatches),
    matchesOf: access.view(matchesOf),
    match: access.view(matchOptions),
    entrants: access.stageView(entrantViews),
    sidesToAdd: access.stageView(sidesToAdd),
    bracket: access.stageView(bracketView),
    tables: access.kindView('round-robin', groupViews),
    explanations: access.kindView('round-robin', explanations),
    crossTable: access.kindView('round-robin', crossTable),
    positions: access.kindView('round-robin', positions),
    race: access.kindView('round-robin', raceView),
    legs: access.kindView('round-robin', (_, stage) => legsOf(stage)),

    printedRounds: access.view(printedRounds),
    printedLists: access.view(printedLists),
    timetable: createTimetableService(access),
    hall: async () => (await import('./hall/pages')).hallPages(access.progress),

    resultsCsv: async (...args) => (await loadSheets()).writeResultsCsv(access.progress, ...args),
    standingsCsv: async (...args) =>
      (await loadSheets()).writeStandingsCsv(access.progress, ...args),
    async workbook(language: FileLanguage, captions: Sheets.Captions): Promise<Blob> {
      const { workbookSheets } = await loadSheets();
      const sheets = workbookSheets(access.progress, language, captions, document.title);
      return (await import('../transfer/write-workbook')).writeWorkbook(sheets);
    },
    async calendar(captions) {
      const { writeCalendar } = await import('../../domain/tournaments/files/icalendar');
      const now = new Date();
      sequence = Math.max(sequence + 1, Math.floor((now.getTime() - SEQUENCE_START) / 1_000));
      return writeCalendar(access.progress, {
        id: document.id,
        title: document.title,
        captions,
        now: now.toISOString(),
        sequence,
      });
    },

    showing(shown: PlaceInView): void {
      place = shown;
      document.refresh();
    },
    shown: () => place,

    editMatch: access.edit(editMatch),
    editParticipant: access.edit(editParticipant),
    setLineup: access.edit(setLineup),
    turnIntoLeague: access.edit(stages.turnIntoLeague),
    addMatch: access.leagueEdit(addMatch),
    fillDates: access.leagueEdit(fillDates),
    configure: access.leagueEdit(stages.configure),
    addStage: access.leagueEdit(stages.addStage),
    removeStage: access.leagueEdit(stages.removeStage),
    redrawStage: access.leagueEdit(stages.redrawStage),
    addAdjustment: access.leagueEdit(tables.addAdjustment),
    removeAdjustment: access.leagueEdit(tables.removeAdjustment),
    settleTie: access.leagueEdit(tables.settleTie),
    unsettleTie: access.leagueEdit(tables.unsettleTie),
    regroup: access.leagueEdit(tables.regroup),
    completeSeason: access.edit(tables.completeSeason),

    swiss: createSwissService(access),
  };
}
