import { writeHandIn, type ReceivedHandIn } from '../../hand-in';
import { excerpt } from '../../text/lines';
import { isNameTooLong, withCopyNumber, withoutCopyNumber } from '../../text/names';
import { readRun, writeRun } from '../files/runs';
import { PHYSICS_VERSION } from '../game/constants';
import type { Run } from '../game/run';
import type { Layout } from '../layout';
import { knownWin, leadersOf, ownerKey, withRun, type KeptRun } from '../records';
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
  /** Empty for a link that is whole, and for a run that was in the ranking until it was beaten. */
  readonly fileName: string;
  readonly cause: UncountedCause;
  /** Of one that wins but is not its name's fastest. It may be another player's, so it is kept. */
  readonly run?: Run | undefined;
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

/** Equal for "Ana" and "Ana (2)", who both hand in as Ana. */
const typedName = ({ by, name = '' }: KeptRun): string =>
  ownerKey({ by, name: withoutCopyNumber(name) });

/** The first of "Ana (2)", "Ana (3)" and so on that has no run. */
export function namesakeName(name: string, runs: readonly KeptRun[]): string {
  const taken = new Set(runs.map(ownerKey));
  return withCopyNumber(name, (free) => taken.has(ownerKey({ by: 'player', name: free })));
}

function slowerRun({ name = '', physics, steps, keys }: KeptRun, fileName: string): UncountedRun {
  return { name, fileName, cause: 'not-faster', run: { physics, steps, keys } };
}

const isSameRun = (one: UncountedRun, other: UncountedRun): boolean =>
  one.name === other.name && one.run?.keys === other.run?.keys;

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
  for (const { handIn, run } of read) {
    const { name, fileName } = handIn;
    if (typeof run === 'string') {
      uncounted.push({ name: excerpt(name), fileName, cause: run });
      continue;
    }
    // A file that is opened a second time still counts, also once it is ranked as another player's.
    const isKept = runs.some(
      (each) => each.keys === run.keys && [ownerKey(each), typedName(each)].includes(ownerKey(run)),
    );
    const withIt = isKept ? runs : withRun(runs, run, layout);
    if (withIt) runs = withIt;
    else uncounted.push(slowerRun(run, fileName));
  }
  const counted = handIns.length - uncounted.length;
  // So the outcome is the same whether the files come together or one by one.
  const beaten = leadersOf(
    kept.filter((run) => !runs.includes(run)),
    layout,
  ).filter((run) => !uncounted.some((listed) => isSameRun(listed, slowerRun(run, ''))));
  return { runs, counted, uncounted: [...uncounted, ...beaten.map((run) => slowerRun(run, ''))] };
}

/** Those of an earlier list that a batch has not brought again, or made up for with a run that counts. */
export function stillUncounted(
  earlier: readonly UncountedRun[],
  { handIns, unread }: HandInBatch,
  { runs, uncounted }: CollectedRuns,
): UncountedRun[] {
  const arrived = handIns.map(({ name, fileName }) => ({ name: excerpt(name), fileName }));
  const isSame = (one: Source, other: Source): boolean =>
    one.fileName === other.fileName && (one.name === other.name || (!one.name && !!one.fileName));
  const counted = arrived.filter((each) => !uncounted.some((run) => isSame(run, each)));
  const owners = new Set(counted.map(({ name }) => ownerKey({ by: 'player', name })));
  const all = [...arrived, ...unread.map((fileName) => ({ name: '', fileName }))];
  const isRanked = (listed: UncountedRun): boolean =>
    runs.some((run) => isSameRun(listed, slowerRun(run, '')));
  return earlier.filter((listed) => {
    // A slower run may be another player's, whose file has the same name too.
    if (listed.run)
      return !uncounted.some((again) => isSameRun(listed, again)) && !isRanked(listed);
    const owner = ownerKey({ by: 'player', name: listed.name });
    return !all.some((each) => isSame(listed, each)) && !owners.has(owner);
  });
}
