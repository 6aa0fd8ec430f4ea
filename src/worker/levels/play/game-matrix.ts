import { KIND_OF_CODE, type ObjectKind } from '../../../domain/levels/constants';
import { ENEMY, HERO } from '../../../domain/levels/game/constants';
import type { Game } from '../../../domain/levels/game/game';
import { cellOf } from '../../../domain/levels/game/terrain';
import type { Level } from '../../../domain/levels/level';
import { levelObject, type LevelObject } from '../../../domain/levels/objects';
import { type Position, positionOf } from '../../../domain/levels/stage';
import { OrthogonalMatrix } from '../../../domain/structures/orthogonal-matrix';

export interface GameMatrix {
  readonly matrix: OrthogonalMatrix<readonly LevelObject[]>;
  readonly hero: Position;
}

/** The names on a board as a game begins. An edit made during the game does not reach them. */
export class Names {
  readonly #byCell = new Map<number, string>();
  readonly #columns: number;
  hero = '';

  constructor({ board }: Level) {
    this.#columns = board.columns;
    board.forEach(({ kind, name }, row, column) => {
      if (kind === 'hero') this.hero = name;
      else if (name) this.#byCell.set(row * this.#columns + column, name);
    });
  }

  /** The object that was placed in a cell. */
  object(kind: ObjectKind, { row, column }: Position): LevelObject {
    return levelObject(kind, this.#byCell.get(row * this.#columns + column));
  }
}

/** A game at this instant. Whatever moves is in the cell of its centre, or else the nearest. */
export function gameMatrix({ world, hero }: Game, names: Names): GameMatrix {
  const { rows, columns, cells } = world.stage;
  const matrix = new OrthogonalMatrix<readonly LevelObject[]>(rows, columns);
  const add = (object: LevelObject, { row, column }: Position): void => {
    matrix.set(row, column, [...(matrix.get(row, column) ?? []), object]);
  };
  const cellAt = (x: number, y: number): Position => ({
    row: Math.min(Math.max(cellOf(y), 0), rows - 1),
    column: cellOf(x),
  });

  cells.forEach((code, index) => {
    const kind = KIND_OF_CODE[code];
    if (!kind) return;
    const cell = positionOf(world.stage, index);
    add(names.object(kind, cell), cell);
  });
  const heroCell = cellAt(hero.x + HERO.width / 2, hero.y + HERO.height / 2);
  add(levelObject('hero', names.hero), heroCell);
  for (const { kind, home, x, y, present } of world.enemies) {
    if (present) add(names.object(kind, home), cellAt(x + ENEMY.width / 2, y + ENEMY.height / 2));
  }
  return { matrix, hero: heroCell };
}
