import { writeHeader } from '../../text/header';
import { tidyName } from '../../text/names';
import { groupLetter, SIDES } from '../constants';
import type { Match } from '../match';
import type { Side } from '../match-result';
import { progressOf } from '../progress';
import type { Progress } from '../stages/module';
import { moduleOf } from '../stages/registry';
import type { Stage } from '../stages/stage';
import { writeTimetable } from '../timetable/lines';
import { namesIn, type Names, type Tournament } from '../tournament';
import { joinFields, labelled } from './fields';
import { writeResult } from './result-words';
import {
  TEXT_FORMAT,
  TEXT_VERSION,
  writeParticipant,
  writeSlot,
  writeStageLines,
  type FileNumbers,
} from './text-lines';

interface Writing {
  readonly progress: Progress;
  readonly names: Names;
  readonly numberOf: FileNumbers;
}

/** What the line of the match itself has no room for. */
function detailsOf(match: Match, { names, numberOf }: Writing): string[] {
  const { stake, follows, playedBy, booking } = match;
  const isNamed = (side: Side): boolean =>
    'id' in match[side] && (playedBy?.[side] ?? match[side].id) === match[side].id;
  return [
    ...(stake
      ? [`tie ${numberOf.tie(match.id) ?? 0}`, `${stake.bracket} ${stake.best}-${stake.worst}`]
      : []),
    ...labelled('follows', follows === undefined ? undefined : numberOf.tie(follows)),
    ...SIDES.filter((side) => !isNamed(side)).map(
      (side) => `${side} ${writeSlot(match[side], names, numberOf)}`,
    ),
    ...labelled('minutes', booking?.minutes),
    ...(booking?.pinned ? ['pinned'] : []),
    ...labelled(
      'referee',
      booking?.referee === undefined ? undefined : names.nameOf(booking.referee),
    ),
    ...labelled('utc', booking?.zone),
  ];
}

/** The names beside a result are of those who played it, whoever takes the sides by now. */
function matchLines(stage: Stage, match: Match, writing: Writing): string[] {
  const [home, away] = SIDES.map((side) => {
    const id = match.playedBy?.[side] ?? writing.progress.occupant(stage, match[side]);
    return typeof id === 'number' ? writing.names.nameOf(id) : '?';
  });
  const { date, time, place } = match.booking ?? {};
  const line = joinFields([
    home,
    writeResult(match.result, 'en', stage.rules.results),
    away,
    date,
    time,
    place,
  ]);
  const details = detailsOf(match, writing);
  return [
    ...(details.length > 0 ? [`match: ${joinFields(details)}`] : []),
    line.replace(/^((?:match|stage)\s*):/i, '$1\\:'),
  ];
}

function roundLines(stage: Stage, writing: Writing): string[] {
  const rounds = Array.from({ length: stage.roundCount }, (_, round) => ['', `round ${round + 1}`]);
  const { pairsByRound } = moduleOf(stage);
  for (const match of stage.matches) {
    // The reader puts back the empty boards of a round that is not paired.
    if (pairsByRound && match.home.kind === 'unknown' && !match.booking) continue;
    rounds[match.round]?.push(...matchLines(stage, match, writing));
  }
  return rounds.flat();
}

/** Nothing when everyone enters, in the order of the list. */
function entrantLines({ entrants }: Stage, { progress, names, numberOf }: Writing): string[] {
  const { participants } = progress.tournament;
  const isGrouped = entrants.some(({ group }) => group > 0);
  const isEveryone =
    entrants.length === participants.length &&
    entrants.every(({ slot }, at) => 'id' in slot && slot.id === participants[at]?.id);
  if (isEveryone && !isGrouped) return [];
  return entrants.map(({ slot, group }) => {
    const [key, who] =
      'id' in slot
        ? ['entrant', names.nameOf(slot.id)]
        : ['qualifier', writeSlot(slot, names, numberOf)];
    return `${key}: ${joinFields([who, isGrouped ? `group ${groupLetter(group)}` : undefined])}`;
  });
}

export function writeText(tournament: Tournament, title: string): string {
  const { stages } = tournament;
  const ties = stages.flatMap(({ matches }) => matches.filter(({ stake }) => stake));
  const tieNumbers = new Map(ties.map(({ id }, at) => [id, at + 1]));
  const names = namesIn(tournament);
  const numberOf: FileNumbers = {
    stage: (id) => stages.findIndex((stage) => stage.id === id) + 1,
    tie: (id) => tieNumbers.get(id),
  };
  const writing = { progress: progressOf(tournament), names, numberOf };
  const participants = [
    '',
    ...tournament.participants.map(writeParticipant),
    ...writeTimetable(tournament.timetable, names),
  ];

  const settings = (stage: Stage): string[] => writeStageLines(stage, names, 'settings');
  const body = (stage: Stage): string[] => [
    ...entrantLines(stage, writing),
    ...writeStageLines(stage, names, 'records'),
    ...roundLines(stage, writing),
  ];
  const section = (stage: Stage): string[] => [
    '',
    `stage: ${joinFields([stage.kind, stage.name])}`,
    ...(stage.feed
      ? [
          `fed by: stage ${numberOf.stage(stage.feed.stage) ?? 0} | ranks ${stage.feed.first}-${stage.feed.last}`,
        ]
      : []),
    ...settings(stage),
    ...body(stage),
  ];
  // A plain league needs no heading, and so reads as it did in version 1.
  const [only] = stages.length === 1 ? stages : [];
  const lines = [
    writeHeader(TEXT_FORMAT, TEXT_VERSION),
    `title: ${tidyName(title)}`,
    ...(only?.kind === 'round-robin' && !only.name
      ? [...settings(only), ...participants, ...body(only)]
      : [...participants, ...stages.flatMap(section)]),
    '',
    'end',
  ];
  return lines.map((line) => `${line.trimEnd()}\n`).join('');
}
