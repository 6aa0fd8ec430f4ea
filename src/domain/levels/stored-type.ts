import type { StoredType } from '../document-type';
import { applyChange, type LevelChange } from './change';
import { boardKey } from './contest/board-key';
import { otherPhysicsNotices } from './files/runs';
import { writeLines } from './files/write';
import type { Level } from './level';
import type { LevelNotice } from './problems';
import { schema, type LevelChunk } from './stored/schema';
import { restore, snapshot } from './stored/snapshot';
import { version1 } from './stored/version-1';

export const storedType: StoredType<Level, LevelChange, LevelChunk, LevelNotice> = {
  schema,
  migrations: [version1],
  write: (level, title) => `${writeLines(level, title).join('\n')}\n`,
  handInKeys: (level) => [boardKey(level.layout())],
  snapshot,
  restore(chunks) {
    const state = restore(chunks);
    return { state, notices: otherPhysicsNotices(state.runs) };
  },
  apply: applyChange,
};
