import { editsOf, withEdits } from '../../combining/combination';
import { differences } from '../../combining/differences';
import type { FieldRule } from '../../combining/parts';
import { read } from '../files/read';
import { writeLines } from '../files/write';
import type { Level } from '../level';
import { levelParts } from '../parts/parts-type';

/** A level's file, without its title and runs. */
export const textOf = (level: Level): string => writeLines(level, '', []).join('\n');

export function levelIn(text: unknown): Level | undefined {
  const opened = read(String(text));
  return opened.ok ? opened.value.state : undefined;
}

/** Two edits of one level are joined cell by cell. If any of them clash, the whole is a conflict. */
export const BOARD: FieldRule = {
  join(mine, theirs, base) {
    const texts = [mine, theirs, base?.value];
    if (!base || new Set(texts).size < texts.length) return undefined;
    const [own, other, state] = texts.map(levelIn);
    if (!own || !other || !state) return undefined;

    const alignment = levelParts.alignTo(own);
    const copy = { ...alignment.align(other, { state, hasOwnIds: false }), source: 0, rivals: [] };
    const found = differences(alignment.own, [copy], alignment);
    if (found.some(({ isConflict }) => isConflict)) return undefined;
    const skipped: string[] = [];
    const parts = withEdits(
      alignment.own,
      found.flatMap((difference) => editsOf([difference], 0)),
    );
    const joined = alignment.build(parts, (key) => skipped.push(key));
    return joined && skipped.length === 0 ? { value: textOf(joined) } : undefined;
  },
};
