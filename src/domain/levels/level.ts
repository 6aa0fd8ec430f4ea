import type { Observer } from '../structures/steps';
import { LevelBoard } from './board';
import { DEFAULT_SETTINGS, UNIQUE_KINDS, type LevelSettings, type UniqueKind } from './constants';

import { ObjectList } from './object-list';
import type { KeptRun } from './records';
import { locate, type Position, type Layout } from './layout';

/** Every object of a level is either in its list or on its board. */
export class Level {
  readonly list = new ObjectList();
  readonly board: LevelBoard;
  settings: LevelSettings = DEFAULT_SETTINGS;
  /** Edits never touch them, so some may not win the board as it is now. */
  runs: readonly KeptRun[] = [];

  constructor(rows: number, columns: number) {
    this.board = new LevelBoard(rows, columns);
  }

  observe(observer: Observer | undefined): void {
    this.list.observer = observer;
    this.board.observer = observer;
  }

  /** Where the hero or the castle is, if it is on the board. */
  find(kind: UniqueKind): Position | undefined {
    return locate(this.board.grid, kind);
  }

  get isPlayable(): boolean {
    return UNIQUE_KINDS.every((kind) => this.find(kind));
  }

  /** A copy to play or search, which later edits do not reach. */
  layout(): Layout {
    const { grid } = this.board;
    const [cells, objectSettings] = [grid.cells.slice(), new Map(grid.objectSettings)];
    return { ...grid, ...this.settings, cells, objectSettings };
  }
}
