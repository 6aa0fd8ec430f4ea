import { ok, type Result } from '../../domain/result';
import type { Change } from '../../domain/tournaments/changes';
import * as commands from '../../domain/tournaments/commands';
import { writeCalendar } from '../../domain/tournaments/files/icalendar';
import type { FileLanguage } from '../../domain/tournaments/files/result-words';
import { writeResultsCsv, writeStandingsCsv } from '../../domain/tournaments/files/tables-csv';
import type { MatchResult } from '../../domain/tournaments/match-result';
import { raceOf, type Race } from '../../domain/tournaments/race/race';
import type { Notice, Problem } from '../../domain/tournaments/reports';
import { hasRegularLegs } from '../../domain/tournaments/schedule';
import { standings, type Standing } from '../../domain/tournaments/standings';
import type {
  Adjustment,
  Booking,
  MatchId,
  Settings,
  Tournament,
  Withdrawal,
} from '../../domain/tournaments/tournament';
import type { OpenDocument } from '../documents/open-document';
import * as views from './views';

/** What a command has to tell the user, or why it was refused. */
export type Reply = Result<readonly Notice[], Problem>;

/** Rounds and participants count from 0. Without `lastRound`, a table takes in every result. */
export interface TournamentService {
  overview(): views.Overview;
  round(round: number): views.RoundView;
  rounds(first: number, count: number): views.RoundView[];
  standings(lastRound?: number): Standing[];
  explanations(lastRound?: number): views.Explanation[];
  crossTable(top: number, left: number, size: number): views.CrossTable;
  positions(): views.PositionLine[];
  race(): Race;
  hasRegularLegs(): boolean;

  resultsCsv(language: FileLanguage): string;
  standingsCsv(language: FileLanguage, lastRound?: number): string;
  calendar(roundWord: string): string;

  /** `continues` is for a further keystroke of the same score, which is undone with the rest. */
  setResult(id: MatchId, result: MatchResult, continues?: boolean): Reply;
  setBooking(id: MatchId, booking: Booking): Reply;
  fillDates(plan: commands.DatePlan): Reply;
  setLineup(names: string): Reply;
  rename(participant: number, name: string): Reply;
  withdraw(participant: number, withdrawal?: Withdrawal): Reply;
  addAdjustment(adjustment: Adjustment): Reply;
  removeAdjustment(index: number): Reply;
  configure(settings: Partial<Settings>, legs?: number): Reply;
  turnIntoLeague(): Reply;
}

export function createService(document: OpenDocument<Tournament, Change>): TournamentService {
  function view<Args extends unknown[], View>(
    read: (tournament: Tournament, ...args: Args) => View,
  ): (...args: Args) => View {
    return (...args) => read(document.state, ...args);
  }

  function carryOut(command: commands.Command, group?: symbol): Reply {
    if (!command.ok) return command;
    document.commit(command.value.change, { group });
    return ok(command.value.notices);
  }

  function edit<Args extends unknown[]>(
    command: (tournament: Tournament, ...args: Args) => commands.Command,
  ): (...args: Args) => Reply {
    return (...args) => carryOut(command(document.state, ...args));
  }

  let entry = Symbol('result');

  return {
    overview: view(views.overview),
    round: view(views.roundView),
    rounds: (first, count) =>
      document.state.rounds
        .slice(first, first + count)
        .map((_, step) => views.roundView(document.state, first + step)),
    standings: view(standings),
    explanations: view(views.explanations),
    crossTable: view(views.crossTable),
    positions: view(views.positions),
    race: view(raceOf),
    hasRegularLegs: view(hasRegularLegs),

    resultsCsv: view(writeResultsCsv),
    standingsCsv: view(writeStandingsCsv),
    calendar: (roundWord) =>
      writeCalendar(document.state, {
        title: document.title,
        roundWord,
        now: new Date().toISOString(),
      }),

    setResult(id, result, continues) {
      if (!continues) entry = Symbol('result');
      return carryOut(commands.setResult(document.state, id, result), entry);
    },
    setBooking: edit(commands.setBooking),
    fillDates: edit(commands.fillDates),
    setLineup: edit(commands.setLineup),
    rename: edit(commands.rename),
    withdraw: edit(commands.withdraw),
    addAdjustment: edit(commands.addAdjustment),
    removeAdjustment: edit(commands.removeAdjustment),
    configure: edit(commands.configure),
    turnIntoLeague: edit(commands.turnIntoLeague),
  };
}
