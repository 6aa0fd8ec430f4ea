import { defined } from '../../defined';
import { groupedBy } from '../../grouped-by';
import { fail, ok, type Result } from '../../result';
import type { TableReading } from '../../tables/table-reader';
import { tidyName } from '../../text/names';
import { apply } from '../changes';
import { editMatch } from '../commands/matches';
import { SIDES, TOURNAMENT_LIMITS } from '../constants';
import { sizeProblem } from '../create';
import { doubleFixtureNotices } from '../files/reading';
import { participantSlot, slotKey } from '../match';
import { isPlayed, opposite, winnerOf, type Side } from '../match-result';
import { progressOf } from '../progress';
import type { TournamentNotice, TournamentProblem } from '../reports';
import { groupsProblem } from '../stages/round-robin/groups';
import type { RoundRobin, Stage } from '../stages/stage';
import type { Tournament } from '../tournament';
import { countProblem, lengthProblem } from '../validation';
import type { AskAboutResults, Fixture } from './fields';
import { buildKnockout, type PlaceFinder } from './knockout';
import { groupName, isGroupTitle, isKnockoutStage, knockoutRound, unknownSide } from './labels';
import { buildLeague, type AwaitingResult, type StageBuilding } from './league';
import { placeholderAt, withTeamsThatPlayed } from './placeholders';
import { listTies } from './ties';

/** Makes stages of a sheet's matches. Seasons, divisions and stages are never summed. */

type Fixtures = readonly Fixture[];

const teamsOf = (fixtures: Fixtures): Set<string> =>
  new Set(fixtures.flatMap(({ home, away }) => [home, away]));

/** One column often holds all of "Group A", "Semi-final" and "Play-offs". */
function withPlainLabels(fixture: Fixture): Fixture {
  const { stage, group, round } = fixture;
  const asRound = [round, stage, group].find((label) => knockoutRound(label) !== undefined);
  if (asRound)
    return { ...fixture, round: asRound, group: '', stage: asRound === stage ? '' : stage };
  if (isGroupTitle(stage)) return { ...fixture, group: group || stage, stage: '' };
  return isGroupTitle(round) && !group ? { ...fixture, group: round, round: '' } : fixture;
}

function loserOf({ result }: Fixture): Side | undefined {
  const { extraTime, shootOut, winner } = (isPlayed(result) ? result.decider : undefined) ?? {};
  const through = [result, extraTime, shootOut]
    .map((each) => each && winnerOf('kind' in each ? each : { kind: 'score', ...each }))
    .find((leader) => leader === 'home' || leader === 'away');
  const side = through ?? winner;
  return side && opposite(side);
}

/**
 * Whether matches that no label calls a knockout are its first rounds all the same: whoever loses
 * never plays again, and every winner does, but for the last of all.
 */
function eliminates(early: Fixtures, later: Fixtures): boolean {
  const left = teamsOf(later);
  let champions = later.length > 0 ? 0 : 1;
  const isConsistent = early.toReversed().every((fixture) => {
    const loser = loserOf(fixture);
    if (!loser || left.has(fixture[loser])) return false;
    const goesOn = left.has(fixture[opposite(loser)]) || champions-- > 0;
    left.add(fixture.home).add(fixture.away);
    return goesOn;
  });
  return isConsistent && early.length >= (later.length > 0 ? 2 : 3);
}

/** A stage's groups in order, or undefined where its labels do not make groups. */
function groupsOf(fixtures: Fixtures, leadsOn: boolean): Map<string, Fixture[]> | undefined {
  const groups = groupedBy(fixtures, ({ group }) => groupName(group) ?? group);
  const teams = [...groups.values()].reduce((sum, each) => sum + teamsOf(each).size, 0);
  const areLettered = fixtures.every(({ group }) => groupName(group));
  const fits = teams === teamsOf(fixtures).size && groups.size <= TOURNAMENT_LIMITS.groups;
  if (groups.size > 1 && !(fits && (areLettered || leadsOn))) return undefined;
  return new Map(
    [...groups].sort(([one], [other]) => one.localeCompare(other, 'en', { numeric: true })),
  );
}

class EventBuilder {
  readonly stages: Stage[] = [];
  readonly ids = new Map<string, number>();
  readonly notices: TournamentNotice[] = [];
  readonly leftOut: number[] = [];
  readonly awaiting: AwaitingResult[] = [];
  private matchCount = 0;

  private building(labels: readonly string[]): StageBuilding {
    return {
      id: this.stages.length,
      name: tidyName(labels.filter(Boolean).join(' · ')) || undefined,
      idOf: (name) => this.ids.get(name) ?? this.ids.set(name, this.ids.size).size - 1,
      newMatchId: () => this.matchCount++,
      notices: this.notices,
      awaiting: this.awaiting,
    };
  }

  /** Returns how to find a place in the last table that it made. */
  private addLeagues(all: Fixtures, labels: readonly string[], leadsOn: boolean): PlaceFinder {
    const isKnown = (fixture: Fixture): boolean =>
      SIDES.every((side) => !placeholderAt(fixture, side));
    this.leftOut.push(...all.filter((fixture) => !isKnown(fixture)).map(({ line }) => line));
    const parts = groupedBy(all.filter(isKnown), ({ stage }) => stage);
    let names: string[] = [];
    for (const [stage, fixtures] of parts) {
      const own = [...labels, parts.size > 1 ? stage : ''];
      const groups = groupsOf(fixtures, leadsOn);
      names = [...(groups?.keys() ?? [])];
      if (groups) this.stages.push(buildLeague([...groups.values()], this.building(own)));
      for (const [group, some] of groups ? [] : groupedBy(fixtures, (each) => each.group)) {
        this.stages.push(buildLeague([some], this.building([...own, group])));
      }
    }
    const stage = this.stages.length - 1;
    return (name, place) =>
      names.includes(name)
        ? { kind: 'place', stage, group: names.indexOf(name), place }
        : undefined;
  }

  /** The table that all of a bracket's entrants come from feeds it, and so is finished once it has any. */
  private feed(bracket: Stage, leagues: readonly Stage[]): Stage {
    const source = leagues.findLast(({ entrants }) => {
      const keys = new Set(entrants.map(({ slot }) => slotKey(slot)));
      return bracket.entrants.every(({ slot }) => !('id' in slot) || keys.has(slot.id));
    }) as RoundRobin | undefined;
    const isNamed = bracket.entrants.some(({ slot }) => 'id' in slot);
    // With no side known yet, anyone may still take one.
    const candidates =
      source?.entrants ?? [...this.ids.values()].map((id) => ({ slot: participantSlot(id) }));
    const entrants =
      bracket.entrants.length > 1
        ? bracket.entrants
        : candidates.map(({ slot }) => ({ slot, group: 0 }));
    if (!source) return { ...bracket, entrants };
    if (isNamed) this.stages[source.id] = { ...source, isFinished: true };
    return { ...bracket, entrants, feed: { stage: source.id, first: 1, last: entrants.length } };
  }

  /** One season of one division: its tables, then its brackets. */
  addCompetition(fixtures: Fixtures, labels: readonly string[], ask: AskAboutResults): void {
    const isLabelled = ({ round, stage }: Fixture): boolean =>
      knockoutRound(round) !== undefined || isKnockoutStage(stage);
    const [labelled, others] = [
      fixtures.filter(isLabelled),
      fixtures.filter((each) => !isLabelled(each)),
    ];
    const couldBeKnockout = others.every(({ group }) => !group) && eliminates(others, labelled);
    const hasMatchdays = others.some(({ round }) => /^(j|matchday|week)/i.test(round));
    const choices = hasMatchdays ? ['league', 'knockout'] : ['knockout', 'league'];
    const isAllKnockout =
      couldBeKnockout && (labelled.length > 0 || ask({ code: 'shape', choices }) === 'knockout');
    const brackets = [
      ...groupedBy(isAllKnockout ? fixtures : labelled, ({ stage }) =>
        isAllKnockout ? '' : stage,
      ),
    ].map(([stage, own]) => ({ stage, own, ties: listTies(own) }));
    const series = brackets.flatMap(({ own, ties, stage }) =>
      ties ? [] : own.map((each) => ({ ...each, stage: stage || each.round })),
    );
    const first = this.stages.length;
    const findPlace = this.addLeagues(
      [...(isAllKnockout ? [] : others), ...series],
      labels,
      brackets.length > 0,
    );
    const leagues = this.stages.slice(first);
    for (const { stage, ties } of brackets) {
      if (ties)
        this.stages.push(
          this.feed(buildKnockout(ties, this.building([...labels, stage]), findPlace), leagues),
        );
    }
  }
}

/** The first limit that the matches pass, at the line where they do. */
function limitProblem(fixtures: Fixtures): TournamentProblem | undefined {
  const teams = new Set<string>();
  for (const [at, { home, away, line, season, division, stage, group }] of fixtures.entries()) {
    const problem =
      (home === away && !unknownSide(home)
        ? { code: 'plays-itself' as const, name: home }
        : undefined) ??
      countProblem('matches', at + 1) ??
      countProblem('participants', teams.add(home).add(away).size) ??
      lengthProblem([season, division, stage, group].filter(Boolean).join(' · '));
    if (problem) return { ...problem, line };
  }
  return undefined;
}

function stageProblem(stage: Stage): TournamentProblem | undefined {
  if (stage.entrants.length < 2) return { code: 'too-few', count: stage.entrants.length };
  return stage.kind === 'round-robin'
    ? groupsProblem(stage)
    : countProblem('bracket', stage.entrants.length);
}

/** Enters them in order of play, as an organiser would, and tells of those whose sides stay unknown. */
function enterResults(state: Tournament, awaiting: readonly AwaitingResult[]): TournamentNotice[] {
  const lines: number[] = [];
  for (const { id, line, result } of awaiting) {
    const edited = result && editMatch(progressOf(state), id, { result });
    if (!edited?.ok) lines.push(line);
    else if (edited.value.change) apply(state, edited.value.change);
  }
  const [line] = lines.sort((a, b) => a - b);
  return line === undefined
    ? []
    : [{ code: 'result-without-sides', line, others: lines.length - 1 }];
}

export function buildEvent(
  written: Fixtures,
  ask: AskAboutResults,
): Result<TableReading<Tournament, TournamentNotice>, TournamentProblem> {
  const fixtures = withTeamsThatPlayed(written.map(withPlainLabels));
  const excess = limitProblem(fixtures);
  if (excess) return fail(excess);
  const varying = (['season', 'division'] as const).filter(
    (field) => new Set(fixtures.map((each) => each[field])).size > 1,
  );
  const builder = new EventBuilder();
  for (const own of groupedBy(
    fixtures,
    ({ season, division }) => `${season}\n${division}`,
  ).values()) {
    builder.addCompetition(
      own,
      varying.map((field) => defined(own[0])[field]),
      ask,
    );
  }

  const { stages, leftOut } = builder;
  const problem =
    stages.length === 0
      ? { code: 'no-matches' as const }
      : (stages.map(stageProblem).find(Boolean) ?? sizeProblem(stages));
  if (problem) return fail({ ...problem, line: fixtures.at(-1)?.line });
  const state = { participants: [...builder.ids].map(([name, id]) => ({ id, name })), stages };
  const notices = [...new Map(builder.notices.map((notice) => [notice.code, notice])).values()];
  notices.push(...enterResults(state, builder.awaiting));
  return ok({ state, notices: [...notices, ...doubleFixtureNotices(state)], leftOut });
}
