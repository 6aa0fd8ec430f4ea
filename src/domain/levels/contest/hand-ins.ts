import { writeHandIn, type ReceivedHandIn } from '../../hand-in';
import { excerpt } from '../../text/lines';
import { isNameTooLong } from '../../text/names';
import { readRun, writeRun } from '../files/runs';
import { PHYSICS_VERSION } from '../game/constants';
import type { Run } from '../game/run';
import type { Layout } from '../layout';
import { knownWin, ownerKey, withRun, type KeptRun } from '../records';
import { boardKey } from './board-key';

export const UNCOUNTED_CAUSES = [
  'cut-short',
  'other-board',
  'damaged',
  'other-physics',
  'no-win',
  'not-faster',
] as const;

export type UncountedCause = (typeof UNCOUNTED_CAUSES)[number];

/** What was opened at once. */
export interface HandInBatch {
  readonly handIns: readonly ReceivedHandIn[];
  /** The names of the files that could not be read at all. */
  readonly unread: readonly string[];
}

/** A hand-in that is not in the ranking. */
export interface UncountedRun {
  readonly name: string;
  /** Empty for a link that is whole. */
  readonly fileName: string;
  readonly cause: UncountedCause;
}

type Source = Pick<UncountedRun, 'name' | 'fileName'>;

interface CollectedRuns {
  readonly runs: readonly KeptRun[];
  readonly counted: number;
  readonly uncounted: readonly UncountedRun[];
}

/** A line such as `time: 0:01` that someone has typed in. Only the replay gives a result. */
const CLAIM = /^(?!physics\s*:)\p{L}[\p{L} ]*[:=]/iu;

export function writeRunHandIn(
  name: string,
  { physics, steps, keys }: Run,
  layout: Layout,
): string {
  const payload = writeRun({ by: 'player', physics, steps, keys });
  return writeHandIn({ kind: 'levels', key: boardKey(layout), name, payload });
}

function runOf(handIn: ReceivedHandIn, key: string, layout: Layout): KeptRun | UncountedCause {
  const { kind, name, payload, isWhole } = handIn;
  if (!isWhole) return 'cut-short';
  if (kind !== 'levels' || handIn.key.toLowerCase() !== key) return 'other-board';
  const run = readRun(payload.filter((line) => !CLAIM.test(line)));
  if (!run || !name || isNameTooLong(name)) return 'damaged';
  if (run.physics !== PHYSICS_VERSION) return 'other-physics';
  const won = knownWin(run, layout)?.run;
  return won ? { by: 'player', name, ...won } : 'no-win';
}

/** Replays each hand-in on the layout, and keeps it if it is its player's best. */
export function collectRuns(
  kept: readonly KeptRun[],
  handIns: readonly ReceivedHandIn[],
  layout: Layout,
): CollectedRuns {
  const key = boardKey(layout);
  const read = handIns.map((handIn) => ({ handIn, run: runOf(handIn, key, layout) }));
  // Fastest first, so that the slower of two under one name is listed instead of silently replaced.
  const stepsOf = (run: KeptRun | UncountedCause): number =>
    typeof run === 'string' ? 0 : run.steps;
  read.sort((a, b) => stepsOf(a.run) - stepsOf(b.run));

  let runs = kept;
  const uncounted: UncountedRun[] = [];
  const leaveOut = ({ name, fileName }: ReceivedHandIn, cause: UncountedCause): number =>
    uncounted.push({ name: excerpt(name), fileName, cause });
  for (const { handIn, run } of read) {
    if (typeof run === 'string') {
      leaveOut(handIn, run);
      continue;
    }
    runs = withRun(runs, run, layout) ?? runs;
    // A file that is opened a second time still counts.
    const isKept = runs.some((each) => ownerKey(each) === ownerKey(run) && each.keys === run.keys);
    if (!isKept) leaveOut(handIn, 'not-faster');
  }
  return { runs, counted: handIns.length - uncounted.length, uncounted };
}

/** Those of an earlier list that a batch has not brought again, or made up for with a run that counts. */
export function stillUncounted(
  earlier: readonly UncountedRun[],
  { handIns, unread }: HandInBatch,
  uncounted: readonly UncountedRun[],
): UncountedRun[] {
  const arrived = handIns.map(({ name, fileName }) => ({ name: excerpt(name), fileName }));
  const isSame = (one: Source, other: Source): boolean =>
    one.fileName === other.fileName && (one.name === other.name || (!one.name && !!one.fileName));
  const counted = arrived.filter((each) => !uncounted.some((run) => isSame(run, each)));
  const owners = new Set(counted.map(({ name }) => ownerKey({ by: 'player', name })));
  const all = [...arrived, ...unread.map((fileName) => ({ name: '', fileName }))];
  return earlier.filter(
    (run) =>
      !all.some((each) => isSame(run, each)) &&
      // A slower run may be another player's under the same name.
      (run.cause === 'not-faster' || !owners.has(ownerKey({ by: 'player', name: run.name }))),
  );
}
