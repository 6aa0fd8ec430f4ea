import { defined } from '../../defined';
import { CODE } from '../constants';
import { locate, type Stage } from '../stage';
import { BLINK_STEPS, CELL, ENEMY, EVENT, HERO, PHYSICS, type Physics } from './constants';
import type { Enemy } from './enemy';
import { bounce, moveHero, placeHero, type Hero } from './hero';
import { cellOf } from './terrain';
import { World, type History } from './world';

export type Outcome = 'playing' | 'won' | 'fell' | 'beaten';

/** A game in play at one instant. It is a few numbers and a pointer, whatever the level's size. */
export interface Moment {
  readonly hero: Readonly<Hero>;
  readonly steps: number;
  readonly lives: number;
  readonly points: number;
  readonly history: History | undefined;
}

/** One play of a stage, on a copy of it. The same inputs always give the same game. */
export class Game {
  readonly world: World;
  hero: Hero;
  /** The clock. */
  steps = 0;
  lives = 1;
  points = 0;
  outcome: Outcome = 'playing';

  private readonly physics: Physics;

  /** The stage must hold a hero. */
  constructor(stage: Stage) {
    const start = defined(locate(stage, 'hero'));
    this.hero = placeHero(stage, start);
    this.world = new World(stage, start.column);
    this.physics = PHYSICS[stage.jump];
  }

  /** Plays one step with these `INPUT` bits held, and returns its `EVENT` bits. */
  step(input: number): number {
    if (this.outcome !== 'playing') return 0;
    const { hero, world } = this;
    const feetBefore = hero.y + HERO.height;
    this.steps++;
    if (hero.blinking > 0) hero.blinking--;

    let events = moveHero(hero, input, world.stage, this.physics);
    world.wakeAround(cellOf(hero.x + HERO.width / 2), this.steps);
    world.moveEnemies(this.steps, hero.x, hero.y);
    events |= this.touchCells();
    if (events & EVENT.won) return this.end('won', events);
    events |= this.touchEnemies(feetBefore);
    if (this.lives === 0) return this.end('beaten', events | EVENT.lost);
    if (hero.y >= world.stage.rows * CELL) return this.end('fell', events | EVENT.lost);
    return events;
  }

  save(): Moment {
    const { steps, lives, points } = this;
    return { hero: { ...this.hero }, steps, lives, points, history: this.world.history };
  }

  /** Goes to a moment saved from this game. Enemies take their places with the next step. */
  restore(moment: Moment): void {
    this.hero = { ...moment.hero };
    this.steps = moment.steps;
    this.lives = moment.lives;
    this.points = moment.points;
    this.outcome = 'playing';
    this.world.restore(moment.history);
  }

  private end(outcome: Outcome, events: number): number {
    this.outcome = outcome;
    return events;
  }

  private touchCells(): number {
    const { x, y } = this.hero;
    const { rows, columns, cells } = this.world.stage;
    const lastRow = Math.min(cellOf(y + HERO.height - 1), rows - 1);
    let events = 0;
    for (let row = Math.max(cellOf(y), 0); row <= lastRow; row++) {
      for (let column = cellOf(x); column <= cellOf(x + HERO.width - 1); column++) {
        const cell = row * columns + column;
        if (cells[cell] === CODE.castle) events |= EVENT.won;
        else if (cells[cell] !== CODE.empty) events |= this.collect(cell);
      }
    }
    return events;
  }

  private collect(cell: number): number {
    const isCoin = this.world.stage.cells[cell] === CODE.coin;
    this.world.take(cell);
    if (isCoin) this.points++;
    else this.lives++;
    return isCoin ? EVENT.coin : EVENT.mushroom;
  }

  private touchEnemies(feetBefore: number): number {
    const { hero, world } = this;
    const feet = hero.y + HERO.height;
    let surface = feet;
    let events = 0;
    for (const enemy of world.nearby) {
      if (!overlap(hero, enemy)) continue;
      const landsOnIt = feet > feetBefore && feetBefore <= enemy.y + ENEMY.height / 2;
      if (landsOnIt && enemy.kind === 'goomba') {
        world.stomp(enemy, this.steps);
        surface = Math.min(surface, enemy.y);
        events |= EVENT.stomp;
      } else if (hero.blinking === 0) {
        this.lives--;
        // The step of the touch is not one of the unhurt ones.
        hero.blinking = BLINK_STEPS + 1;
        events |= EVENT.hurt;
      }
    }
    if (events & EVENT.stomp) bounce(hero, surface, world.stage);
    return events;
  }
}

function overlap(hero: Hero, enemy: Enemy): boolean {
  return (
    enemy.x < hero.x + HERO.width &&
    hero.x < enemy.x + ENEMY.width &&
    enemy.y < hero.y + HERO.height &&
    hero.y < enemy.y + ENEMY.height
  );
}
