import { inChunks } from '../../chunks';
import { addToStretches, type Stretch } from '../board';
import { Level } from '../level';
import { addToBatches, type Batch } from '../object-list';
import type { LevelChunk } from './schema';

export function snapshot({ board, list, settings, runs }: Level): LevelChunk[] {
  const placed: Stretch[] = [];
  board.forEach((object, row, column) => addToStretches(placed, { row, column }, object));
  const listed: Batch[] = [];
  let index = 0;
  for (const object of list) addToBatches(listed, index++, object);
  return [
    { type: 'head', rows: board.rows, columns: board.columns, settings, runs: [...runs] },
    ...inChunks(placed).map((stretches): LevelChunk => ({ type: 'board', stretches })),
    ...inChunks(listed).map((batches): LevelChunk => ({ type: 'list', batches })),
  ];
}

/** Throws when the chunks do not fit together. */
export function restore([head, ...rest]: readonly LevelChunk[]): Level {
  if (head?.type !== 'head') throw new Error('A stored level has no head');
  const level = new Level(head.rows, head.columns);
  level.settings = head.settings;
  level.runs = head.runs;
  for (const chunk of rest) {
    if (chunk.type === 'board') level.board.overwrite(chunk.stretches);
    else if (chunk.type === 'list' && chunk.batches[0]?.index === level.list.size) {
      level.list.insertBatches(chunk.batches);
    } else throw new Error('The chunks of a stored level are out of order');
  }
  return level;
}
