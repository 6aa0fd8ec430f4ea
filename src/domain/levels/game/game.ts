import { defined } from '../../defined';
import { CODE } from '../constants';
import type { Actor, HitBox, CellHook, GameAccess } from '../kinds/definition';
import { cellsWith, locate, positionOf, type Layout, type Position } from '../layout';
import { Actors, isPresent, type SavedActors } from './actors';
import { BLINK_STEPS, CELL, cellOf, EVENT, HERO, PHYSICS, type Physics } from './constants';
import { bounce, carrierUnder, launch, moveHero, placeHero, type Hero } from './hero';
import { BUMP, ENTER, LAND, STAND, TOUCH, UPDATE } from './tables';
import { World, type WorldState } from './world';

export type GameOutcome = 'playing' | 'won' | 'fell' | 'beaten' | 'spiked';

/** A game in play at one instant. Its size follows the actors that are awake, not the board. */
export interface SavedGame {
  readonly hero: Readonly<Hero>;
  readonly steps: number;
  readonly lives: number;
  readonly points: number;
  readonly coinsLeft: number;
  readonly world: WorldState;
  readonly actors: SavedActors;
}

/** Hears that an object did something, with the middle of where it is, in units. */
export type SignalListener = (code: number, x: number, y: number) => void;

/** One play of a layout, on a copy of it. The same inputs always give the same game. */
export class Game implements GameAccess {
  readonly world: World;
  readonly actors: Actors;
  hero: Hero;
  /** The clock. */
  steps = 0;
  lives = 1;
  points = 0;
  coinsLeft: number;
  outcome: GameOutcome = 'playing';
  /** The game as it was when a checkpoint was last touched. */
  checkpoint: SavedGame | undefined = undefined;

  private readonly physics: Physics;
  // What the current step has brought so far.
  private events = 0;
  private exit: number | undefined = undefined;
  private reachedCheckpoint = false;

  constructor(
    layout: Layout,
    start: Position = defined(locate(layout, 'hero')),
    private readonly onSignal?: SignalListener,
  ) {
    this.world = new World(layout);
    this.actors = new Actors(layout, this.world.placements, start.column);
    this.actors.onSound = onSignal && ((actor) => this.signalActor(actor));
    // A start inside something solid goes on top of it.
    let { row } = start;
    while (this.world.isSolid(row, start.column)) row--;
    this.hero = placeHero(this.world, { row, column: start.column });
    this.physics = PHYSICS[layout.jump];
    this.coinsLeft = layout.coins === 'all' ? cellsWith(layout, CODE.coin).length : 0;
    if (this.hero.grounded) this.meetRow(STAND, row + 1);
  }

  /** Plays one step with these `INPUT` bits held, and returns its `EVENT` bits. */
  step(input: number): number {
    if (this.outcome !== 'playing') return 0;
    const { hero, world, actors } = this;
    let feetBefore = hero.y + HERO.height;
    this.steps++;
    if (hero.blinking > 0) hero.blinking--;

    actors.move(world, this.steps, hero.x, hero.y);
    this.events = moveHero(hero, input, world, this.physics, actors.carriers);
    if (this.events & EVENT.bump) this.meetRow(BUMP, cellOf(hero.y) - 1);
    if (hero.grounded) this.meetFloor();
    this.touchCells();
    if (this.exit !== undefined) feetBefore = this.takeExit(this.exit);
    if (world.state.watched.length > 0) this.updateWatched();
    actors.wakeAround(cellOf(hero.x + HERO.width / 2));

    if (this.isPlaying()) this.touchDangers(feetBefore);
    if (this.isPlaying() && this.lives === 0) this.outcome = 'beaten';
    if (this.isPlaying() && hero.y >= world.rows * CELL) this.outcome = 'fell';
    // A checkpoint touched in the step of a loss would only repeat the loss.
    if (this.reachedCheckpoint && this.isPlaying()) this.checkpoint = this.save();
    this.reachedCheckpoint = false;
    return this.isPlaying() ? this.events : this.events | (this.hasWon() ? EVENT.won : EVENT.lost);
  }

  isPlaying(): boolean {
    return this.outcome === 'playing';
  }

  hasWon(): boolean {
    return this.outcome === 'won';
  }

  save(): SavedGame {
    const { steps, lives, points, coinsLeft } = this;
    const [world, actors] = [this.world.state, this.actors.save()];
    return { hero: { ...this.hero }, steps, lives, points, coinsLeft, world, actors };
  }

  /** Goes back to a state saved from this game. */
  restore(saved: SavedGame): void {
    this.hero = { ...saved.hero };
    this.steps = saved.steps;
    this.lives = saved.lives;
    this.points = saved.points;
    this.coinsLeft = saved.coinsLeft;
    this.outcome = 'playing';
    this.world.restore(saved.world);
    this.actors.restore(saved.actors);
  }

  givePoint(): void {
    this.points++;
    this.events |= EVENT.coin;
  }

  giveLife(): void {
    this.lives++;
    this.events |= EVENT.mushroom;
  }

  win(): void {
    this.outcome = 'won';
  }

  lose(): void {
    if (this.isPlaying()) this.outcome = 'spiked';
  }

  touchesHero({ x, y, width, height }: HitBox): boolean {
    const { hero } = this;
    return (
      x < hero.x + HERO.width &&
      hero.x < x + width &&
      y < hero.y + HERO.height &&
      hero.y < y + height
    );
  }

  occupiedCells(): number[] {
    const { rows, columns } = this.world;
    const enemies = this.actors.awake.filter(
      (actor) => isPresent(actor) && actor.rule.route !== 'line',
    );
    const cells: number[] = [];
    for (const { x, y, width, height } of [{ ...this.hero, ...HERO }, ...enemies]) {
      for (
        let row = Math.max(cellOf(y), 0);
        row <= Math.min(cellOf(y + height - 1), rows - 1);
        row++
      ) {
        cells.push(row * columns + cellOf(x), row * columns + cellOf(x + width - 1));
      }
    }
    return cells;
  }

  throwHero(speed: number): void {
    launch(this.hero, speed);
    this.events |= EVENT.thrown;
  }

  sendHeroTo(cell: number): void {
    this.exit ??= cell;
  }

  setCheckpoint(): void {
    this.reachedCheckpoint = true;
  }

  signal(cell: number): void {
    if (!this.onSignal) return;
    const { row, column } = positionOf(this.world, cell);
    this.onSignal(this.world.codeAt(row, column), (column + 0.5) * CELL, (row + 0.5) * CELL);
  }

  private signalActor({ code, x, y, width, height }: Actor): void {
    this.onSignal?.(code, x + width / 2, y + height / 2);
  }

  /** Calls a hook for each solid cell or ledge of a row that is over or under the hero. */
  private meetRow(hooks: readonly (CellHook | undefined)[], row: number): void {
    const { world, hero } = this;
    for (let column = cellOf(hero.x); column <= cellOf(hero.x + HERO.width - 1); column++) {
      const hook = hooks[world.codeAt(row, column)];
      if (hook && world.isFloor(row, column)) hook(this, row * world.columns + column);
    }
  }

  private meetFloor(): void {
    const feet = this.hero.y + HERO.height;
    const lands = (this.events & EVENT.land) !== 0;
    const carrier = lands && carrierUnder(this.hero, this.actors.carriers);
    if (carrier) this.signalActor(carrier);
    if (feet % CELL !== 0) return;
    if (lands) this.meetRow(LAND, cellOf(feet));
    this.meetRow(STAND, cellOf(feet));
  }

  private touchCells(): void {
    const { hero, world } = this;
    const { x, y, touchedX, touchedY } = hero;
    for (let row = cellOf(y); row <= cellOf(y + HERO.height - 1); row++) {
      for (let column = cellOf(x); column <= cellOf(x + HERO.width - 1); column++) {
        const code = world.codeAt(row, column);
        if (code === CODE.empty) continue;
        const cell = row * world.columns + column;
        const wasInside =
          row >= cellOf(touchedY) &&
          row <= cellOf(touchedY + HERO.height - 1) &&
          column >= cellOf(touchedX) &&
          column <= cellOf(touchedX + HERO.width - 1);
        if (!wasInside) ENTER[code]?.(this, cell);
        TOUCH[code]?.(this, cell);
      }
    }
    hero.touchedX = x;
    hero.touchedY = y;
  }

  /** Returns how far down the hero's feet now are. */
  private takeExit(cell: number): number {
    const { hero, world } = this;
    this.exit = undefined;
    if (this.isPlaying()) {
      const { facing, blinking, jumpKeyDown } = hero;
      Object.assign(hero, placeHero(world, positionOf(world, cell)), {
        facing,
        blinking,
        jumpKeyDown,
      });
      this.events |= EVENT.thrown;
      if (hero.grounded) this.meetRow(STAND, cellOf(hero.y) + 1);
    }
    return hero.y + HERO.height;
  }

  private updateWatched(): void {
    const { world } = this;
    for (const { cell, since } of world.state.watched) {
      const update = defined(UPDATE[defined(world.cells[cell])]);
      if (update(this, cell, this.steps - since)) world.stopWatching(cell);
    }
  }

  private touchDangers(feetBefore: number): void {
    const { hero, actors } = this;
    const feet = hero.y + HERO.height;
    let surface = feet;
    for (const actor of actors.dangers) {
      if (!this.touchesHero(actor)) continue;
      const landsOnIt = feet > feetBefore && feetBefore <= actor.y + actor.height / 2;
      if (landsOnIt && actor.rule.contact === 'stompable') {
        actors.stomp(actor);
        this.signalActor(actor);
        surface = Math.min(surface, actor.y);
        this.events |= EVENT.stomp;
      } else if (hero.blinking === 0) {
        this.lives--;
        // The step of the touch is not one of the unhurt ones.
        hero.blinking = BLINK_STEPS + 1;
        this.events |= EVENT.hurt;
      }
    }
    if (this.events & EVENT.stomp) bounce(hero, surface, this.world);
  }
}
