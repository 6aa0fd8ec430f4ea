import { fitsAfter } from '../../domain/levels/files/size';
import { withRun, type KeptRun } from '../../domain/levels/records';
import type { EditedLevel } from './editing';

/** All that playing needs of a level, which may be a document, a part of a game or a link's. */
export type PlayedLevel = Pick<
  EditedLevel,
  'state' | 'title' | 'closed' | 'commit' | 'refresh' | 'room'
>;

/** False if the level's file has no room for them. */
export function keepRuns(level: PlayedLevel, runs: readonly KeptRun[]): boolean {
  const change = { type: 'runs', runs } as const;
  const fits = fitsAfter(level.state, change, level.room?.());
  if (fits && runs !== level.state.runs) level.commit(change, { undoable: false });
  return fits;
}

export type RunFate = 'kept' | 'not-best' | 'no-room';

/**
 * Keeps a run that beats its owner's best. The level may have changed since the run was made, so it
 * is replayed first.
 */
export function offerRun(document: PlayedLevel, run: KeptRun): RunFate {
  const level = document.state;
  const runs = withRun(level.runs, run, level.layout());
  if (!runs) return 'not-best';
  return keepRuns(document, runs) ? 'kept' : 'no-room';
}
