import { defined } from '../../defined';
import { CODE } from '../constants';
import type { Stage } from '../stage';
import { CELL, ENEMY } from './constants';
import { NEVER, placeEnemies, type Enemy } from './enemy';
import { Routes } from './routes';

const NEAR = 3 * CELL;

type Happening =
  | { readonly type: 'wake'; readonly from: number; readonly to: number; readonly step: number }
  | { readonly type: 'stomp'; readonly enemy: Enemy; readonly step: number }
  | { readonly type: 'take'; readonly cell: number; readonly code: number };

/** All that has happened to a world, latest first. Histories share their common past. */
export interface History {
  readonly latest: Happening;
  readonly before: History | undefined;
  readonly length: number;
}

/**
 * Everything in a game but the hero. It changes only by recorded happenings, so a pointer to its
 * history is a whole copy of it, and going back to one costs only what differs.
 */
export class World {
  /** The board without the hero, the enemies and what has been collected. */
  readonly stage: Stage;
  readonly enemies: readonly Enemy[];
  /** The enemies that have woken are those from `firstAwake` up to, but not including, `endAwake`. */
  firstAwake: number;
  endAwake: number;
  /** The few enemies that the latest step left near the hero. */
  nearby: Enemy[] = [];
  history: History | undefined = undefined;

  private readonly routes: Routes;

  constructor(stage: Stage, heroColumn: number) {
    const moves = (code: number): boolean =>
      code === CODE.hero || code === CODE.goomba || code === CODE.koopa;
    this.stage = { ...stage, cells: stage.cells.map((code) => (moves(code) ? CODE.empty : code)) };
    this.enemies = placeEnemies(stage);
    this.routes = new Routes(this.stage);
    this.firstAwake = this.enemies.findLastIndex(({ home }) => home.column < heroColumn) + 1;
    this.endAwake = this.firstAwake;
    this.wakeAround(heroColumn, 0);
  }

  wakeAround(column: number, step: number): void {
    let from = this.firstAwake;
    while (from > 0 && column - this.homeColumn(from - 1) <= ENEMY.wakingColumns) from--;
    if (from < this.firstAwake) this.record({ type: 'wake', from, to: this.firstAwake, step });

    let to = this.endAwake;
    while (to < this.enemies.length && this.homeColumn(to) - column <= ENEMY.wakingColumns) to++;
    if (to > this.endAwake) this.record({ type: 'wake', from: this.endAwake, to, step });
  }

  /** Moves the enemies that are awake, and notes which of them end up near a point. */
  moveEnemies(step: number, x: number, y: number): void {
    if (this.nearby.length > 0) this.nearby = [];
    for (let index = this.firstAwake; index < this.endAwake; index++) {
      const enemy = this.enemies[index];
      if (enemy?.stompedAt !== NEVER) continue;
      enemy.moveTo(step, this.routes);
      if (Math.abs(enemy.x - x) <= NEAR && Math.abs(enemy.y - y) <= NEAR && enemy.present) {
        this.nearby.push(enemy);
      }
    }
  }

  stomp(enemy: Enemy, step: number): void {
    this.record({ type: 'stomp', enemy, step });
  }

  take(cell: number): void {
    this.record({ type: 'take', cell, code: defined(this.stage.cells[cell]) });
  }

  /** Becomes the world of another history. Enemies take their places when they next move. */
  restore(history: History | undefined): void {
    if (history === this.history) return;
    const ahead: Happening[] = [];
    for (let here = this.history, there = history; here !== there;) {
      if (here && here.length >= (there?.length ?? 0)) {
        this.undo(here.latest);
        here = here.before;
      } else if (there) {
        ahead.push(there.latest);
        there = there.before;
      }
    }
    for (const happening of ahead.reverse()) this.apply(happening);
    this.history = history;
  }

  private homeColumn(index: number): number {
    return this.enemies[index]?.home.column ?? 0;
  }

  private record(latest: Happening): void {
    this.apply(latest);
    this.history = { latest, before: this.history, length: (this.history?.length ?? 0) + 1 };
  }

  private apply(happening: Happening): void {
    if (happening.type === 'take') this.stage.cells[happening.cell] = CODE.empty;
    else if (happening.type === 'stomp') happening.enemy.stompedAt = happening.step;
    else {
      this.setWokeAt(happening.from, happening.to, happening.step);
      this.firstAwake = Math.min(this.firstAwake, happening.from);
      this.endAwake = Math.max(this.endAwake, happening.to);
    }
  }

  private undo(happening: Happening): void {
    if (happening.type === 'take') this.stage.cells[happening.cell] = happening.code;
    else if (happening.type === 'stomp') happening.enemy.stompedAt = NEVER;
    else {
      this.setWokeAt(happening.from, happening.to, NEVER);
      if (happening.to === this.endAwake) this.endAwake = happening.from;
      else this.firstAwake = happening.to;
    }
  }

  private setWokeAt(from: number, to: number, step: number): void {
    for (let index = from; index < to; index++) defined(this.enemies[index]).wokeAt = step;
  }
}
