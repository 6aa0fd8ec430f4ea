import { CODE } from '../constants';
import type { Position, Stage } from '../stage';
import { CELL, ENEMY } from './constants';
import { fallen, opposite, type Leg, type Routes } from './routes';

/** Stands for the step of something that has not happened. */
export const NEVER = -1;

export class Enemy {
  /** The top left corner of its box, in units from the board's. */
  x = 0;
  y = 0;
  facing: 1 | -1 = 1;
  wokeAt = NEVER;
  /** A stomped enemy keeps the place where that happened. */
  stompedAt = NEVER;

  private first: Leg | undefined = undefined;
  private leg: Leg | undefined = undefined;
  /** How long it had been awake when `leg` began. */
  private legAge = 0;

  constructor(
    readonly kind: 'goomba' | 'koopa',
    /** The cell where it was placed. */
    readonly home: Position,
    facing: 1 | -1,
  ) {
    this.x = home.column * CELL + (CELL - ENEMY.width) / 2;
    this.y = (home.row + 1) * CELL - ENEMY.height;
    this.facing = facing;
  }

  /** Neither stomped nor fallen out of the board. */
  get present(): boolean {
    return this.stompedAt === NEVER && this.leg?.motion !== 'gone';
  }

  /** Puts it where it is at a step of the game, which may be an earlier one. */
  moveTo(step: number, routes: Routes): void {
    const age = step - this.wokeAt;
    let { leg } = this;
    if (!leg || age < this.legAge) {
      leg = this.first ??= routes.from(this.x, this.y, this.facing);
      this.legAge = 0;
    }
    while (age - this.legAge >= leg.steps) {
      this.legAge += leg.steps;
      leg = routes.after(leg);
    }
    this.leg = leg;
    this.follow(leg, age - this.legAge);
  }

  private follow({ motion, x, y, facing, length }: Leg, steps: number): void {
    let along = 0;
    this.facing = facing;
    if (motion === 'walk') along = steps * ENEMY.speed;
    else if (motion === 'patrol') {
      along = (steps * ENEMY.speed) % (2 * length);
      if (along >= length) {
        along = 2 * length - along;
        this.facing = opposite(facing);
      }
    }
    this.x = facing > 0 ? x + along : x - along;
    this.y = motion === 'fall' ? y + fallen(steps) : y;
  }
}

/** A stage's enemies, asleep, from the leftmost column to the rightmost. */
export function placeEnemies({ rows, columns, cells, enemies }: Stage): Enemy[] {
  const facing = enemies === 'right' ? 1 : -1;
  const placed: Enemy[] = [];
  for (let column = 0; column < columns; column++) {
    for (let row = 0; row < rows; row++) {
      const code = cells[row * columns + column];
      if (code === CODE.goomba) placed.push(new Enemy('goomba', { row, column }, facing));
      else if (code === CODE.koopa) placed.push(new Enemy('koopa', { row, column }, facing));
    }
  }
  return placed;
}
