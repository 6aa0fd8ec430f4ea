import type { DocumentType } from '../document-type';
import { ok } from '../result';
import type { LevelChange } from './change';
import { NEW_BOARD } from './constants';
import { exampleText } from './examples';
import type { ExampleId } from './examples/constants';
import { read, recognise } from './files/read';
import { Level } from './level';
import type { FileProblem, LevelNotice } from './problems';
import type { LevelChunk } from './stored/schema';
import { storedType } from './stored-type';

/** An example level, or else an empty one. */
export interface LevelSeed {
  readonly example?: ExampleId;
  /** What the example's sign says, in the page's language. */
  readonly sign?: string;
}

export const documentType: DocumentType<
  Level,
  LevelChange,
  LevelChunk,
  LevelSeed,
  FileProblem,
  LevelNotice
> = {
  ...storedType,
  create: ({ example, sign }) =>
    example
      ? read(exampleText(example, sign))
      : ok({ state: new Level(NEW_BOARD.rows, NEW_BOARD.columns), notices: [] }),
  recognise,
  read,
};
