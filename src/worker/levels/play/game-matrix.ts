import { KIND_OF_CODE, KINDS, type ObjectKind } from '../../../domain/levels/constants';
import { isPresent } from '../../../domain/levels/game/actors';
import { cellOf, HERO } from '../../../domain/levels/game/constants';
import type { Game } from '../../../domain/levels/game/game';

import { rectangle } from '../../../domain/levels/geometry';
import type { Level } from '../../../domain/levels/level';
import { levelObject, type LevelObject } from '../../../domain/levels/objects';
import { type Position, positionOf } from '../../../domain/levels/layout';
import { OrthogonalMatrix } from '../../../domain/structures/matrix/orthogonal-matrix';

export interface GameMatrix {
  readonly matrix: OrthogonalMatrix<readonly LevelObject[]>;
  readonly hero: Position;
}

/** The names on a board as a game begins. An edit made during the game does not reach them. */
export class PlacedNames {
  private readonly byCell = new Map<number, string>();
  private readonly columns: number;
  hero = '';

  constructor({ board }: Level) {
    this.columns = board.columns;
    board.forEach(({ kind, name }, row, column) => {
      if (kind === 'hero') this.hero = name;
      else if (name) this.byCell.set(row * this.columns + column, name);
    });
  }

  /** The object that was placed in a cell. */
  object(kind: ObjectKind, { row, column }: Position): LevelObject {
    return levelObject(kind, this.byCell.get(row * this.columns + column));
  }
}

/** A game at this instant. Whatever moves is in the cell of its centre, or else the nearest. */
export function gameMatrix({ world, actors, hero }: Game, names: PlacedNames): GameMatrix {
  const { rows, columns, cells } = world;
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
    const cell = positionOf(world, index);
    add(names.object(kind, cell), cell);
  });
  const heroCell = cellAt(hero.x + HERO.width / 2, hero.y + HERO.height / 2);
  add(levelObject('hero', names.hero), heroCell);
  for (const { code, home, x, y, width, height } of actors.all.filter(isPresent)) {
    const kind = KIND_OF_CODE[code];
    // A cannon stays in its cell, and its shot is no object of the level.
    if (!kind || KINDS[kind].solidity) continue;
    add(names.object(kind, home), cellAt(x + width / 2, y + height / 2));
  }
  return { matrix, hero: heroCell };
}

/** In cells, either way. */
const READING_DISTANCE = 2;

/** The nearest object that shows its name, if the hero is near one. */
export function signNear({ world, hero }: Game, names: PlacedNames): LevelObject | undefined {
  const middle = { row: cellOf(hero.y + HERO.height / 2), column: cellOf(hero.x + HERO.width / 2) };
  const corner = (by: number): Position => ({ row: middle.row + by, column: middle.column + by });
  const distanceTo = ({ row, column }: Position): number =>
    Math.hypot(row - middle.row, column - middle.column);
  const cells = rectangle(world, { from: corner(-READING_DISTANCE), to: corner(READING_DISTANCE) });
  for (const at of cells.sort((a, b) => distanceTo(a) - distanceTo(b))) {
    const kind = KIND_OF_CODE[world.codeAt(at.row, at.column)];
    if (kind && KINDS[kind].showsName) return names.object(kind, at);
  }
  return undefined;
}
