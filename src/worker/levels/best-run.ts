import type { LevelChange } from '../../domain/levels/change';
import { beats, wins, type BestRun } from '../../domain/levels/game/run';
import type { Level } from '../../domain/levels/level';
import type { OpenDocument } from '../documents/open-document';

/**
 * Keeps a run that beats the level's best, and says whether it did. The level may have changed
 * since the run was made, so it is replayed first.
 */
export function offerRun(document: OpenDocument<Level, LevelChange>, run: BestRun): boolean {
  const level = document.state;
  if (!beats(run, level.run) || !wins(run, level.stage())) return false;
  document.commit({ type: 'run', run }, { undoable: false });
  return true;
}
