import { excerpt } from '../../text/lines';
import {
  BEST_OF,
  groupLetter,
  RESULT_KINDS,
  SPORTS,
  TOURNAMENT_LIMITS,
  type Scoring,
} from '../constants';
import { planProblem } from '../create';
import type { NewParticipant } from '../entry-list';
import type { Slot } from '../match';
import type { TournamentProblem } from '../reports';
import type { StageLine } from '../stages/module';
import { moduleOf } from '../stages/registry';
import type { Stage } from '../stages/stage';
import type { Names, Participant } from '../tournament';
import { detailsProblem } from '../validation';
import {
  joinFields,
  labelled,
  splitFields,
  splitKey,
  splitLabel,
  toNumber,
  wordsIn,
} from './fields';

/** How each part of a tournament is spelled in the text file, written and read side by side. */

export const TEXT_FORMAT = 'tournament';
export const TEXT_VERSION = 2;

function scoringLine(
  write: (rules: Scoring) => string | false,
  read: (words: string[]) => Partial<Scoring> | undefined,
): StageLine<Stage> {
  return {
    write: ({ rules }) => [write(rules)].flatMap((value) => (value === false ? [] : [[value]])),
    read(stage, fields) {
      const changed = read(wordsIn(fields));
      return (
        changed !== undefined && ({ ...stage, rules: { ...stage.rules, ...changed } } as Stage)
      );
    },
  };
}

const SCORING_LINES: Record<string, StageLine<Stage>> = {
  results: scoringLine(
    ({ results }) => results,
    ([word]) => RESULT_KINDS.filter((each) => each === word).map((results) => ({ results }))[0],
  ),
  sets: scoringLine(
    ({ results, sport, bestOf }) =>
      (results === 'sets' || sport !== 'tennis' || bestOf !== 3) && `${sport}, best of ${bestOf}`,
    (words) => {
      const sport = SPORTS.find((each) => each === words[0]?.replace('padel', 'tennis'));
      const bestOf = BEST_OF.find((each) => each === toNumber(words.at(-1)));
      return sport && bestOf && { sport, bestOf };
    },
  ),
  'forfeit score': scoringLine(
    ({ forfeitScore }) => String(forfeitScore),
    (words) => ({ forfeitScore: toNumber(words.join(' ')) }),
  ),
};

/** These come first, in the order that version 1 had. */
const LEADING_KEYS = ['legs', 'groups', 'results', 'sets', 'points', 'forfeit score'];

function linesOf(stage: Stage): Map<string, StageLine<Stage>> {
  const lines = Object.entries({ ...SCORING_LINES, ...moduleOf(stage).lines });
  const leading = LEADING_KEYS.flatMap((key) => lines.filter(([each]) => each === key));
  return new Map([...leading, ...lines]);
}

/** A stage's settings, which are given once, or its records, such as adjustments, which repeat. */
export function writeStageLines(
  stage: Stage,
  names: Names,
  which: 'settings' | 'records',
): string[] {
  return [...linesOf(stage)]
    .filter(([, { repeats = false }]) => repeats === (which === 'records'))
    .flatMap(([key, line]) =>
      line.write(stage, names).map((fields) => `${key}: ${joinFields(fields)}`),
    );
}

/** `given` holds the keys of the settings read so far, and gains this one. */
export function readStageLine(
  stage: Stage,
  text: string,
  names: Names,
  given: Set<string>,
): Stage | TournamentProblem {
  const { key, value } = splitKey(text);
  const line = linesOf(stage).get(key);
  if (!line || given.has(key))
    return { code: 'unexpected', found: excerpt(text), expected: 'setting' };
  if (!line.repeats) given.add(key);
  const changed = line.read(stage, splitFields(value), names);
  if (!changed) return { code: 'unexpected', found: excerpt(text), expected: 'setting-value' };
  return 'code' in changed ? changed : (planProblem(changed) ?? changed);
}

export function writeParticipant({
  name,
  withdrawal,
  rating,
  club,
  category,
}: Participant): string {
  const details = [
    ...labelled('rating', rating),
    ...labelled('club', club),
    ...labelled('category', category),
  ];
  return `participant: ${joinFields([name, ...(withdrawal ? [withdrawal] : []), ...details])}`;
}

export function readParticipant(
  text: string,
): (NewParticipant & Pick<Participant, 'withdrawal'>) | TournamentProblem {
  const [name = '', ...fields] = splitFields(splitKey(text).value);
  let participant: NewParticipant & Pick<Participant, 'withdrawal'> = { name };
  for (const [label, value] of fields.filter(Boolean).map(splitLabel)) {
    if (!value && (label === 'void' || label === 'award'))
      participant = { ...participant, withdrawal: label };
    else if (value && label === 'rating') participant = { ...participant, rating: toNumber(value) };
    else if (value && (label === 'club' || label === 'category'))
      participant = { ...participant, [label]: value };
    else return { code: 'unexpected', found: excerpt(text), expected: 'withdrawal' };
  }
  return detailsProblem(participant) ?? participant;
}

const GROUP_LETTERS = Array.from({ length: TOURNAMENT_LIMITS.groups }, (_, group) =>
  groupLetter(group),
);

/** −1 for what is no group's letter. */
export function groupIn(letter: string): number {
  return GROUP_LETTERS.indexOf(letter.toUpperCase());
}

/** A file numbers its stages and its ties from 1, whatever their ids. */
export interface FileNumbers {
  stage(value: number): number | undefined;
  tie(value: number): number | undefined;
}

export function writeSlot(slot: Slot, names: Names, numberOf: FileNumbers): string {
  switch (slot.kind) {
    case 'participant':
      return `participant ${names.nameOf(slot.id)}`;
    case 'winner':
    case 'loser':
      return `${slot.kind} of ${numberOf.tie(slot.tie) ?? 0}`;
    case 'place':
      return `place ${slot.place} of group ${groupLetter(slot.group)} of stage ${numberOf.stage(slot.stage) ?? 0}`;
    case 'rank':
      return `rank ${slot.rank} of stage ${numberOf.stage(slot.stage) ?? 0}`;
    default:
      return slot.kind;
  }
}

/** `idOf` knows only what came earlier in the file, so no slot can depend on itself. */
export function readSlot(text: string, names: Names, idOf: FileNumbers): Slot | undefined {
  const [kind, written] = splitLabel(text);
  const rest = written.replace(/\s+/g, ' ');
  if (kind === 'bye' || kind === 'unknown') return rest ? undefined : { kind };
  if (kind === 'participant') {
    const id = names.idOf(written);
    return id === undefined ? undefined : { kind, id };
  }
  if (kind === 'winner' || kind === 'loser') {
    const tie = idOf.tie(toNumber(/^of (\d+)$/i.exec(rest)?.[1]));
    return tie === undefined ? undefined : { kind, tie };
  }
  const [, position, letter, number] =
    /^([1-9]\d{0,3})(?: of group (\w+))? of stage (\d+)$/i.exec(rest) ?? [];
  const stage = idOf.stage(toNumber(number));
  if (stage === undefined) return undefined;
  if (letter === undefined)
    return kind === 'rank' ? { kind, stage, rank: Number(position) } : undefined;
  return kind === 'place' && groupIn(letter) >= 0
    ? { kind, stage, group: groupIn(letter), place: Number(position) }
    : undefined;
}
