/** The boards of a game's levels as parts of the game, so that each combines as a lone level does. */
import {
  partsOfType,
  type Alignment,
  type FieldRule,
  type Part,
  type PartEdit,
  type Parts,
} from '../../combining/parts';
import { resemble } from '../../combining/resemblance';
import { defined } from '../../defined';
import { groupLists } from '../../grouped-by';
import { read } from '../files/read';
import { writeLines } from '../files/write';
import type { Level } from '../level';
import { group, type LevelPhrase } from '../parts/items';
import { levelParts } from '../parts/parts-type';

/** A level's file, without its title and runs. */
export const textOf = (level: Level): string => writeLines(level, '', []).join('\n');

export function levelIn(text: string): Level | undefined {
  const opened = read(text);
  return opened.ok ? opened.value.state : undefined;
}

export const areAlike = (one: Level, other: Level): boolean =>
  resemble(levelParts.features(one), levelParts.features(other));

const keyIn = (level: string, key: string): string => `board ${level} ${key}`;

/** For a part of a board: its level's key, and its own key in that level. */
export function boardPart(key: string): { level: string; key: string } | undefined {
  const [, level, own] = /^board (\S+) (.*)$/.exec(key) ?? [];
  return level && own ? { level, key: own } : undefined;
}

function inLevel<Edit extends Pick<PartEdit, 'key'>>(edit: Edit): Edit {
  return { ...edit, key: defined(boardPart(edit.key)).key };
}

function addBoard(game: Map<string, Part>, level: string, board: Parts): void {
  // The game keeps a level's runs beside its title.
  for (const [key, part] of board) if (key !== 'runs') game.set(keyIn(level, key), part);
}

/** A board has a part for each object, so it is taken apart only once some copy differs from it. */
export class Boards {
  private readonly alignments = new Map<string, Alignment<Level, LevelPhrase>>();

  /** `own` gains the parts of each board that is taken apart. */
  constructor(private readonly own: Map<string, Part>) {}

  has(level: string): boolean {
    return this.alignments.has(level);
  }

  /** Adds one level's board to another copy's parts, and to those of the version that it shares. */
  align(
    level: string,
    [mine, theirs, base]: readonly [Level, Level, Level | undefined],
    into: Record<'theirs' | 'base', Map<string, Part>>,
  ): void {
    if (!this.has(level)) {
      this.alignments.set(level, levelParts.alignTo(mine));
      addBoard(this.own, level, this.of(level).own);
    }
    const aligned = this.of(level).align(theirs, base && { state: base, hasOwnIds: false });
    addBoard(into.theirs, level, aligned.theirs);
    addBoard(into.base, level, aligned.base);
  }

  build(level: string, game: Parts, skip: (key: string) => void): Level | undefined {
    const parts = new Map(partsOfType<Part>(game, `board ${level}`));
    return this.of(level).build(parts, (key) => skip(keyIn(level, key)));
  }

  /** This and the rest take only the parts of boards. */
  ruleFor(key: string, field: string): FieldRule | undefined {
    const part = defined(boardPart(key));
    return this.of(part.level).ruleFor?.(part.key, field);
  }

  group<Edit extends Pick<PartEdit, 'key' | 'field' | 'to'>>(edits: readonly Edit[]): Edit[][] {
    return groupLists(edits, ({ key }) => boardPart(key)?.level).flatMap((some) =>
      group(some.map((edit) => ({ ...inLevel(edit), edit }))).map((item) =>
        item.map(({ edit }) => edit),
      ),
    );
  }

  describe(level: string, edits: readonly PartEdit[]): LevelPhrase {
    return this.of(level).describe(edits.map(inLevel));
  }

  private of(level: string): Alignment<Level, LevelPhrase> {
    return defined(this.alignments.get(level));
  }
}
