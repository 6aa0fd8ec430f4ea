import { defined } from '../../defined';
import { fail, ok } from '../../result';
import { readHeader } from '../../text/header';
import { excerpt, type Line } from '../../text/lines';
import { tidyName } from '../../text/names';
import { SIDES } from '../constants';
import { drawStage } from '../create';
import { participantSlot, slotKey, type Match, type Slot } from '../match';
import { progressOf, setAside } from '../progress';
import type { TournamentProblem } from '../reports';
import { isStageKind, moduleOf } from '../stages/registry';
import { groupsProblem } from '../stages/round-robin/groups';
import { isElimination, type Stage, type StageKind } from '../stages/stage';
import { isTimetableKey, readTimetable } from '../timetable/lines';
import type { Names, Participant, Tournament } from '../tournament';
import { countProblem, lengthProblem, nameProblem } from '../validation';
import { roundIn, splitFields, splitKey, splitLabel } from './fields';
import { readDetails, readMatch, type MatchDetails } from './match-reader';
import { doubleFixtureNotices, lineReader, onLine, unexpected, type Reading } from './reading';
import { setAsideNotices } from './result-words';
import {
  groupIn,
  readParticipant,
  readSlot,
  readStageLine,
  TEXT_FORMAT,
  TEXT_VERSION,
  type FileNumbers,
} from './text-lines';

type Fault = TournamentProblem | undefined;

function emptyStage(kind: StageKind, id: number): Stage {
  return { ...moduleOf({ kind }).defaults, id, entrants: [], roundCount: 0, matches: [] };
}

/** A tournament as far as it has been read. Each method takes one line and returns its problem. */
class TournamentDraft {
  title: string | undefined;
  readonly tournament: Tournament & { participants: Participant[]; stages: Stage[] } = {
    participants: [],
    stages: [],
  };
  /** Until a heading says otherwise, a file is one round robin. */
  private stage = emptyStage('round-robin', 0);
  private isHeaded = false;
  private given = new Set<string>();
  private groups = new Map<number | string, number>();
  private ties = new Map<number, number>();
  private adjustmentLines: Line[] = [];
  private readonly timetableLines: Line[] = [];
  private details: MatchDetails | undefined;
  private matchCount = 0;
  private readonly ids = new Map<string, number>();
  private readonly names: Names = {
    idOf: (name) => this.ids.get(name),
    nameOf: (id) => defined(this.tournament.participants[id]).name,
  };
  private readonly idOf: FileNumbers = {
    stage: (number) => this.tournament.stages[number - 1]?.id,
    tie: (number) => this.ties.get(number),
  };

  constructor(private readonly version: number) {}

  read(line: Line): Fault {
    const { key, value } = splitKey(line.text);
    const isInRound = this.stage.roundCount > 0;
    // Version 1 has no keys among the matches, so a name there may look like one.
    const hasKeys = this.version > 1 || !isInRound;
    if (this.details) return this.readMatch(line);
    if (hasKeys && key === 'stage') return this.readHeading(line, splitFields(value));
    if (/^round\s+\d+$/i.test(line.text)) return this.readRound(line);
    if (!isInRound) return this.readSetting(line, key, value);
    if (!hasKeys || key !== 'match') return this.readMatch(line);
    const details = readDetails(line, this.names, this.idOf);
    if ('code' in details) return details;
    this.details = details;
    return undefined;
  }

  private readHeading(line: Line, [word = '', name = '', extra]: string[]): Fault {
    const kind = word.toLowerCase();
    if (!isStageKind(kind) || extra) return unexpected(line, 'stage');
    const isBegun =
      this.isHeaded ||
      this.stage.roundCount > 0 ||
      this.given.size + this.groups.size + this.adjustmentLines.length > 0;
    const problem = (isBegun ? this.finishStage() : undefined) ?? lengthProblem(name);
    const id = this.tournament.stages.length;
    this.stage = { ...emptyStage(kind, id), name: name || undefined };
    this.isHeaded = true;
    this.given = new Set();
    this.groups = new Map();
    this.ties = new Map();
    this.adjustmentLines = [];
    return problem ?? countProblem('stages', id + 1);
  }

  private readSetting(line: Line, key: string, value: string): Fault {
    if (key === 'participant') return this.readParticipant(line);
    if (key === 'entrant' || key === 'qualifier')
      return this.readEntrant(line, key, splitFields(value));
    if (isTimetableKey(key)) return void this.timetableLines.push(line);
    if (key === 'fed by') return this.readFeed(line, value);
    if (key === 'title' && this.title === undefined) {
      this.title = tidyName(value);
      return undefined;
    }
    if (key === 'adjustment') this.adjustmentLines.push(line);
    const stage = readStageLine(this.stage, line.text, this.names, this.given);
    if ('code' in stage) return stage;
    this.stage = stage;
    return undefined;
  }

  private readParticipant(line: Line): Fault {
    const read = readParticipant(line.text);
    if ('code' in read) return read;
    const problem = nameProblem(read.name, this.ids);
    const id = this.ids.size;
    this.ids.set(read.name, id);
    return (
      problem ?? countProblem('participants', this.tournament.participants.push({ ...read, id }))
    );
  }

  private readFeed(line: Line, value: string): Fault {
    const [number = 0, first = 0, last = 0] =
      /^stage\s+(\d+)\s*\|\s*ranks\s+(\d{1,4})-(\d{1,4})$/i.exec(value)?.slice(1).map(Number) ?? [];
    const stage = this.idOf.stage(number);
    if (stage === undefined || first < 1 || last <= first) return unexpected(line, 'earlier-slot');
    this.stage = { ...this.stage, feed: { stage, first, last } };
    return undefined;
  }

  private readEntrant(
    line: Line,
    key: string,
    [who = '', field = 'group A', extra]: string[],
  ): Fault {
    const slot = readSlot(key === 'entrant' ? `participant ${who}` : who, this.names, this.idOf);
    if (!slot)
      return key === 'entrant'
        ? { code: 'unknown-name', name: excerpt(who) }
        : unexpected(line, 'earlier-slot');
    const [label, letter] = splitLabel(field);
    const groups = this.stage.kind === 'round-robin' ? this.stage.groups : 1;
    const group = label === 'group' && !extra ? groupIn(letter) : -1;
    const isRepeated = this.groups.has(slotKey(slot));
    if (group < 0 || group >= groups || isRepeated || !('id' in slot || 'stage' in slot))
      return unexpected(line, 'entrant');
    return this.enter(slot, group);
  }

  private enter(slot: Slot, group: number): Fault {
    this.groups.set(slotKey(slot), group);
    return countProblem(
      isElimination(this.stage) ? 'bracket' : 'participants',
      this.stage.entrants.push({ slot, group }),
    );
  }

  private readRound(line: Line): Fault {
    if (roundIn(line.text) !== this.stage.roundCount) return unexpected(line, 'round-heading');
    this.stage = { ...this.stage, roundCount: this.stage.roundCount + 1 };
    if (this.stage.roundCount > 1) return countProblem('rounds', this.stage.roundCount);
    // With no entrants listed, everyone enters.
    const everyone = this.groups.size === 0 ? this.tournament.participants : [];
    const problem = everyone.map(({ id }) => this.enter(participantSlot(id), 0)).find(Boolean);
    const count = this.groups.size;
    if (count < 2) return { code: 'too-few', count };
    return problem ?? (this.stage.kind === 'round-robin' ? groupsProblem(this.stage) : undefined);
  }

  /** Both sides are entrants of one group, unless the kind of stage has other slots. */
  private sidesProblem(line: Line, match: Pick<Match, 'home' | 'away'>): Fault {
    const groups = SIDES.map((side) => this.groups.get(slotKey(match[side])));
    const stranger = SIDES.find((side, at) => {
      const isEntrantsKind =
        'id' in match[side] || 'stage' in match[side] || this.stage.kind === 'round-robin';
      return groups[at] === undefined && isEntrantsKind;
    });
    if (stranger && 'id' in match[stranger])
      return { code: 'not-in-group', name: this.names.nameOf(match[stranger].id) };
    if (stranger) return unexpected(line, 'match-details');
    return this.stage.kind === 'round-robin' && groups[0] !== groups[1]
      ? { code: 'not-rivals' }
      : undefined;
  }

  private readMatch(line: Line): Fault {
    const { details = {}, stage } = this;
    this.details = undefined;
    const match = readMatch(line, details, stage, this.names);
    if ('code' in match) return match;
    const id = this.matchCount++;
    // A tie has two matches at most, and both come before any that waits for it.
    const isSpent = (other: Match): boolean =>
      other.follows === match.follows ||
      SIDES.some((side) => 'tie' in other[side] && other[side].tie === match.follows);
    const added = { ...match, id, round: stage.roundCount - 1 };
    if (
      match.follows !== undefined &&
      [...stage.matches, { ...added, follows: undefined }].some(isSpent)
    ) {
      return unexpected(line, 'match-details');
    }
    if (details.tie !== undefined) this.ties.set(details.tie, id);
    stage.matches.push(added);
    return this.sidesProblem(line, match) ?? countProblem('matches', this.matchCount);
  }

  finishTimetable(): Fault {
    if (this.timetableLines.length === 0) return undefined;
    const read = readTimetable(this.timetableLines, this.names);
    if ('code' in read) return read;
    this.tournament.timetable = read;
    return undefined;
  }

  /** What can only be checked at the end of a stage. A headed one that gives no rounds is drawn. */
  finishStage(): Fault {
    const { tournament } = this;
    let { stage } = this;
    if (this.details) return { code: 'missing-side' };
    if (this.isHeaded && stage.roundCount === 0) {
      const listed = stage.entrants.length > 0 ? stage.entrants.map(({ slot }) => slot) : undefined;
      // A copy, because more participants may be listed later and a list's ids are looked up once.
      const context = {
        tournament: { ...tournament, participants: [...tournament.participants] },
        newMatchId: () => this.matchCount++,
      };
      const drawn = drawStage(stage, stage.id, context, listed);
      if (!drawn.ok) return drawn.problem;
      stage = drawn.value;
    }
    const context = { tournament, newMatchId: () => this.matchCount++ };
    const completed = moduleOf(stage).afterReading?.(stage, context) ?? ok(stage);
    if (!completed.ok) return completed.problem;
    stage = completed.value;
    if (stage.matches.length === 0) return { code: 'no-matches' };
    tournament.stages.push(stage);
    if (stage.kind !== 'round-robin') return undefined;
    const { legs, roundCount: rounds, adjustments } = stage;
    if (this.version === 1 && rounds % legs !== 0) return { code: 'uneven-legs', rounds, legs };
    const late = this.adjustmentLines[adjustments.findIndex(({ round }) => round >= rounds)];
    return late && unexpected(late, 'adjustment');
  }
}

export function readText(text: string): Reading {
  const next = lineReader(text);
  const header = next();
  const version = readHeader(header.text, TEXT_FORMAT);
  if (version === undefined) return fail(unexpected(header, 'league-header'));
  if (version > TEXT_VERSION) return fail({ code: 'newer-version', line: header.number, version });

  const draft = new TournamentDraft(version);
  let line = next();
  // The last line is what tells a whole file from one that was cut short.
  for (; line.text.toLowerCase() !== 'end'; line = next()) {
    const problem = line.text
      ? onLine(line.number, draft.read(line))
      : unexpected(line, 'end-line');
    if (problem) return fail(problem);
  }
  const problem = draft.finishStage() ?? draft.finishTimetable();
  if (problem) return fail({ line: line.number, ...problem });
  const extra = next();
  if (extra.text) return fail(unexpected(extra, 'file-end'));

  const { title, tournament: state } = draft;
  const notices = [
    ...doubleFixtureNotices(state),
    ...setAsideNotices(state, setAside(progressOf(state))),
  ];
  return ok({ state, notices, ...(title && { title }) });
}
