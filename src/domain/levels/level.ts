import type { Observer } from '../structures/steps';
import { Board } from './board';
import { DEFAULT_SETTINGS, type Settings, type UniqueKind } from './constants';
import type { BestRun } from './game/run';
import { ObjectList } from './object-list';
import { locate, type Position, type Stage } from './stage';

/** Every object of a level is either in its list or on its board. */
export class Level {
  readonly list = new ObjectList();
  readonly board: Board;
  settings: Settings = DEFAULT_SETTINGS;
  /** The best winning run on this very board, with these settings. */
  run: BestRun | undefined;

  constructor(rows: number, columns: number) {
    this.board = new Board(rows, columns);
  }

  observe(observer: Observer | undefined): void {
    this.list.observer = observer;
    this.board.observer = observer;
  }

  /** Where the hero or the castle is, if it is on the board. */
  find(kind: UniqueKind): Position | undefined {
    return locate(this.board.grid, kind);
  }

  /** A copy to play or search, which later edits do not reach. */
  stage(): Stage {
    const { rows, columns, cells } = this.board.grid;
    const { jump, enemies } = this.settings;
    return { rows, columns, cells: cells.slice(), jump, enemies };
  }
}
