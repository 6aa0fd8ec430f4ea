import { inChunks } from '../chunks';
import type { DocumentType } from '../document-type';
import { ok } from '../result';
import { applyChange, type LevelChange } from './change';
import { NEW_BOARD } from './constants';
import { exampleText } from './examples';
import type { ExampleId } from './examples/constants';
import { read, recognise } from './files/read';
import { writeLines } from './files/write';
import { Level } from './level';
import type { FileProblem, LevelNotice } from './reports';

/** An example level, or else an empty one. */
export interface LevelSeed {
  readonly example?: ExampleId;
}

/** A snapshot is the level's own file cut into pieces, so there is one format to keep readable. */
type Chunk = string;

export const documentType: DocumentType<
  Level,
  LevelChange,
  Chunk,
  LevelSeed,
  FileProblem,
  LevelNotice
> = {
  storageVersion: 1,
  create: ({ example }) =>
    example
      ? read(exampleText(example))
      : ok({ state: new Level(NEW_BOARD.rows, NEW_BOARD.columns), notices: [] }),
  recognise,
  read,
  write: (level, title) => `${writeLines(level, title).join('\n')}\n`,
  snapshot: (level) => inChunks(writeLines(level, '')).map((lines) => lines.join('\n')),
  restore(chunks) {
    const restored = read(chunks.join('\n'));
    if (!restored.ok) throw new Error(`A stored level is damaged: ${restored.problem.code}`);
    return restored.value.state;
  },
  apply: applyChange,
};
