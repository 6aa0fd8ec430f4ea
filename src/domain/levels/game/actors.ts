import { defined } from '../../defined';
import { CODE } from '../constants';
import { PHASE, STEP_OF, type Actor, type ActorRule, type Terrain } from '../kinds/definition';
import type { Layout, Placements, Position } from '../layout';
import { CELL, ENEMY } from './constants';
import { ACTOR, mixHash } from './tables';

const NEAR = 3 * CELL;
const IN_EARSHOT = 12 * CELL;
const PHASES = PHASE.stomped + 1;

/** The actors that are awake, each packed into two numbers. */
export interface SavedActors {
  readonly first: number;
  readonly packed: readonly number[];
  readonly stompedHash: number;
}

export function isPresent({ phase }: Actor): boolean {
  return phase < PHASE.absent;
}

/** Puts an actor as it is before it wakes: on the floor of its cell, in the middle. */
function reset(actor: Actor): Actor {
  actor.x = actor.home.column * CELL + (CELL - actor.width) / 2;
  actor.y = (actor.home.row + 1) * CELL - actor.height;
  actor.facing = actor.placement.direction === 'left' ? -1 : 1;
  actor.phase = actor.rule.startsAbsent ? PHASE.absent : PHASE.active;
  return actor;
}

/** The middle of its line, so that neither end is in view before it wakes. */
function wakingColumn({ home, placement }: Actor): number {
  return home.column + ((STEP_OF[placement.direction].x * placement.distance) >> 1);
}

function placeActors({ rows, columns, cells }: Layout, placements: Placements): Actor[] {
  const actors: Actor[] = [];
  const place = (code: number, rule: ActorRule, home: Position): void => {
    const placement = placements.placementAt(home.row * columns + home.column);
    const { width, height } = rule;
    const moving = { x: 0, y: 0, facing: 1, phase: 0, dx: 0, dy: 0 } as const;
    actors.push(reset({ code, rule, home, placement, width, height, ...moving }));
  };
  for (let column = 0; column < columns; column++) {
    for (let row = 0; row < rows; row++) {
      const code = cells[row * columns + column] ?? CODE.empty;
      const rule = ACTOR[code];
      if (rule) place(code, rule, { row, column });
    }
  }
  return actors.sort((a, b) => wakingColumn(a) - wakingColumn(b));
}

/** Enemies, shots and moving ledges. Each wakes when the hero first comes near, and stays awake. */
export class Actors {
  /** From left to right. */
  readonly all: readonly Actor[];
  /** Those that are awake are from `firstAwake` up to, but not including, `endAwake`. */
  firstAwake: number;
  endAwake: number;
  /** The few that the latest step left near the hero: those that hurt, and those that carry. */
  dangers: Actor[] = [];
  carriers: Actor[] = [];
  stompedHash = 0;
  onSound: ((actor: Actor) => void) | undefined = undefined;

  private readonly wakingColumns: Int32Array;
  private lastSaved: SavedActors = { first: 0, packed: [], stompedHash: 0 };

  constructor(layout: Layout, placements: Placements, heroColumn: number) {
    this.all = placeActors(layout, placements);
    this.wakingColumns = Int32Array.from(this.all, wakingColumn);
    this.firstAwake = this.wakingColumns.findLastIndex((column) => column < heroColumn) + 1;
    this.endAwake = this.firstAwake;
    this.wakeAround(heroColumn);
  }

  get awake(): readonly Actor[] {
    return this.all.slice(this.firstAwake, this.endAwake);
  }

  wakeAround(column: number): void {
    while (
      this.firstAwake > 0 &&
      column - this.columnOf(this.firstAwake - 1) <= ENEMY.wakingColumns
    ) {
      this.firstAwake--;
    }
    while (
      this.endAwake < this.all.length &&
      this.columnOf(this.endAwake) - column <= ENEMY.wakingColumns
    ) {
      this.endAwake++;
    }
  }

  /** Moves those that are awake, and notes which end up near the hero, who is at `x`, `y`. */
  move(terrain: Terrain, step: number, x: number, y: number): void {
    if (this.dangers.length > 0) this.dangers = [];
    if (this.carriers.length > 0) this.carriers = [];
    for (let index = this.firstAwake; index < this.endAwake; index++) {
      const actor = this.all[index];
      if (!actor || actor.phase === PHASE.stomped) continue;
      const sounds = actor.rule.move(actor, terrain, step);
      const across = Math.abs(actor.x - x);
      if (sounds && across <= IN_EARSHOT && Math.abs(actor.y - y) <= IN_EARSHOT)
        this.onSound?.(actor);
      if (across > NEAR || Math.abs(actor.y - y) > NEAR || !isPresent(actor)) continue;
      (actor.rule.contact === 'carries' ? this.carriers : this.dangers).push(actor);
    }
  }

  stomp(actor: Actor): void {
    actor.phase = PHASE.stomped;
    this.stompedHash ^= mixHash(actor.home.row + 1, actor.home.column);
  }

  /** Actors mostly ignore the hero, so the choices of a search can share one saved copy. */
  save(): SavedActors {
    const { firstAwake: first, endAwake, lastSaved } = this;
    const packed: number[] = [];
    let isSame = lastSaved.first === first && lastSaved.packed.length === 2 * (endAwake - first);
    for (let index = first; index < endAwake; index++) {
      const { x, y, facing, phase } = defined(this.all[index]);
      const at = packed.push(2 * x + (facing > 0 ? 1 : 0), PHASES * y + phase);
      isSame &&=
        lastSaved.packed[at - 2] === packed[at - 2] && lastSaved.packed[at - 1] === packed[at - 1];
    }
    if (!isSame) this.lastSaved = { first, packed, stompedHash: this.stompedHash };
    return this.lastSaved;
  }

  restore({ first, packed, stompedHash }: SavedActors): void {
    const end = first + packed.length / 2;
    for (let index = this.firstAwake; index < first; index++) reset(defined(this.all[index]));
    for (let index = end; index < this.endAwake; index++) reset(defined(this.all[index]));
    for (let index = first, at = 0; index < end; index++) {
      const actor = defined(this.all[index]);
      const across = packed[at++] ?? 0;
      const down = packed[at++] ?? 0;
      actor.x = across >> 1;
      actor.facing = across & 1 ? 1 : -1;
      actor.phase = down % PHASES;
      actor.y = (down / PHASES) | 0;
    }
    this.firstAwake = first;
    this.endAwake = end;
    this.stompedHash = stompedHash;
  }

  private columnOf(index: number): number {
    return this.wakingColumns[index] ?? 0;
  }
}
