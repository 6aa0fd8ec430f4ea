import { CELL, EVENT, INPUT, MOST_RUN_STEPS, STEPS_PER_SECOND } from '../game/constants';
import type { Game, SavedGame } from '../game/game';
import { mixHash as mix } from '../game/tables';
import { STEP_OF, type Actor } from '../kinds/definition';
import type { DistanceGuide } from './guide';
import { Heap } from './heap';

/** How one search trades speed for thoroughness. */
export interface Strategy {
  /** The steps for which each choice of keys is held. */
  readonly hold: number;
  /** States merge when their places agree but for this many low bits; speeds, three fewer. */
  readonly blurBits: number;
  /** The steps of standing still that count as one wait; 0 for never. */
  readonly wait: number;
  /** The weight of the steps already taken, against `DISTANCE_WEIGHT` for those left. */
  readonly costWeight: number;
  /** What each earlier visit to a cell adds. It drives the search out of dead ends. */
  readonly revisitCost: number;
}

/** What a search looks for, where that is not simply a win. */
export interface SearchGoal {
  /** How many the hero starts with. */
  readonly lives?: number;
  readonly isGoal?: (game: Game) => boolean;
  /** Rules out a jump between two cells of the guide's grid. */
  readonly forbids?: (takeOff: number, landing: number) => boolean;
}

/** Visits to a cell count together while a moving ledge beside it goes this many steps. */
const STEPS_A_VISIT = 32;

const DISTANCE_WEIGHT = 2;

/** In steps. They keep a run from hopping, dithering or getting hurt for no reason. */
const PENALTY = { change: 1, jump: 3, hurt: 60, wait: 8 } as const;

const CHOICES = [INPUT.right, INPUT.left, INPUT.none].flatMap((keys) => [keys, keys | INPUT.jump]);

interface State {
  /** Let go once the state is expanded: only the way back to the start is needed then. */
  saved: SavedGame | undefined;
  readonly parent: State | undefined;
  readonly input: number;
  readonly steps: number;
  readonly cost: number;
  readonly waits: number;
  /** The cell from which the hero last left the ground. */
  readonly takeOff: number;
  /** A hash of its cell, flags, coins, lives and waits, by which visits are counted. */
  readonly situation: number;
}

/**
 * Weighted A* over the real game. It merges states that are nearly the same, so when it runs dry
 * it has proved nothing.
 */
export class RunSearch {
  /** The inputs of a winning game, once it has found one. */
  found: Uint8Array | undefined = undefined;
  /** The state with the fewest steps left so far. */
  furthest: { readonly cell: number; readonly flags: number; readonly stepsLeft: number };
  /** What its memory grows with: the states that it holds, with their cell changes and actors. */
  kept = 0;

  private readonly carriers: readonly Actor[];
  private lastActors: SavedGame['actors'];
  private readonly open = new Heap<State>();
  private readonly seen = new Set<number>();
  private readonly visits = new Map<number, number>();

  constructor(
    private readonly game: Game,
    start: SavedGame,
    private readonly guide: DistanceGuide,
    private readonly strategy: Strategy,
    /** It marks each cell in which the hero has stood. */
    private readonly stood: Uint8Array,
    private readonly quest: SearchGoal = {},
  ) {
    game.restore(start);
    this.furthest = {
      cell: guide.grid.cellOfHero(start.hero),
      flags: 0,
      stepsLeft: guide.stepsLeft(game),
    };
    this.carriers = game.actors.all.filter(({ rule }) => rule.period);
    this.lastActors = start.actors;
    this.open.push(
      {
        saved: start,
        parent: undefined,
        input: 0,
        steps: 0,
        cost: 0,
        waits: 0,
        takeOff: 0,
        situation: 0,
      },
      0,
    );
  }

  /** Tries every choice from the most promising state. False when it has won or run dry. */
  advance(): boolean {
    const state = this.open.pop();
    const saved = state?.saved;
    if (!saved) return false;
    state.saved = undefined;
    this.visits.set(state.situation, (this.visits.get(state.situation) ?? 0) + 1);

    const { hold, wait } = this.strategy;
    for (const input of CHOICES) this.attempt(state, saved, input, hold);
    if (wait > 0 && saved.hero.grounded) this.attempt(state, saved, INPUT.none, wait);
    return !this.found;
  }

  private attempt(parent: State, from: SavedGame, input: number, length: number): void {
    const { game, guide, strategy } = this;
    if (this.found || from.steps + length > MOST_RUN_STEPS) return;
    game.restore(from);
    let events = 0;
    for (let step = 0; step < length; step++) events |= game.step(input);
    const cell = guide.grid.cellOfHero(game.hero);
    const takeOff = from.hero.grounded ? guide.grid.cellOfHero(from.hero) : parent.takeOff;
    if (events & (EVENT.land | EVENT.won) && this.quest.forbids?.(takeOff, cell)) return;
    if (this.quest.isGoal?.(game) ?? game.hasWon())
      this.found = inputsTo(parent, input, game.steps);
    if (game.outcome !== 'playing') return;
    // A press that starts no jump only stands in the way of the next one.
    if (input & ~parent.input & INPUT.jump && !(events & EVENT.jump)) return;

    const stepsLeft = guide.stepsLeft(game);
    if (stepsLeft === Infinity) return;
    const waited = length === strategy.wait;
    const waits = parent.waits + (waited ? 1 : 0);
    const key = mix(this.stateKey(), waits);
    if (this.seen.has(key)) return;
    this.seen.add(key);

    if (game.hero.grounded) this.stood[cell] = 1;
    if (stepsLeft < this.furthest.stepsLeft)
      this.furthest = { cell, flags: game.world.flags, stepsLeft };
    const cost =
      parent.cost +
      (waited ? PENALTY.wait : length * strategy.costWeight) +
      (input === parent.input ? 0 : PENALTY.change * strategy.costWeight) +
      (events & EVENT.jump ? PENALTY.jump * strategy.costWeight : 0) +
      (events & EVENT.hurt ? PENALTY.hurt : 0);
    const place = mix(
      mix(mix(cell, game.world.flags), game.coinsLeft),
      this.clockKey(STEPS_A_VISIT),
    );
    const situation = mix(mix(mix(place, waits), game.lives), game.hero.blinking > 0 ? 1 : 0);
    const saved = game.save();
    this.kept += 1 + (saved.world.latest?.count ?? 0) - (from.world.latest?.count ?? 0);
    if (saved.actors !== this.lastActors) this.kept += saved.actors.packed.length >> 5;
    this.lastActors = saved.actors;
    this.open.push(
      { saved, parent, input, steps: game.steps, cost, waits, takeOff, situation },
      cost + DISTANCE_WEIGHT * stepsLeft + strategy.revisitCost * (this.visits.get(situation) ?? 0),
    );
  }

  /** Waiting for a moving ledge is only new if, beside its line, the clock is part of the state. */
  private clockKey(stepsAlike: number): number {
    const { hero, steps } = this.game;
    let hash = 0;
    for (const carrier of this.carriers) {
      const period = isBesideLine(hero, carrier) && carrier.rule.period?.(carrier.placement);
      if (period) hash = mix(hash, ((steps % period) / stepsAlike) | 0);
    }
    return hash;
  }

  /** A hash that is the same for games that are nearly the same around the hero. */
  private stateKey(): number {
    const { hero, world, actors, lives, steps } = this.game;
    const { blurBits, hold } = this.strategy;
    let hash = mix(hero.x >> blurBits, hero.y >> blurBits);
    hash = mix(mix(hash, hero.vx >> (blurBits - 3)), hero.vy >> (blurBits - 2));
    hash = mix(hash, (hero.jumpKeyDown ? 1 : 0) + (hero.mayJump > 0 ? 2 : 0));
    hash = mix(mix(mix(hash, lives), hero.blinking >> 4), actors.stompedHash);
    hash = mix(mix(hash, world.state.hash), world.flags);
    // A block that waits for the hero to leave would otherwise make standing in it new for ever.
    for (const { since } of world.state.watched) {
      hash = mix(hash, (Math.min(steps - since, STEPS_PER_SECOND) / hold) | 0);
    }
    hash = mix(hash, this.clockKey(hold));
    for (const enemy of actors.dangers) {
      hash = mix(mix(hash, (enemy.x >> (blurBits + 1)) * enemy.facing), enemy.y >> (blurBits + 2));
    }
    return hash;
  }
}

/** How far from a moving ledge's line, in cells, the hero can be and still jump on. */
const BESIDE = 4;

function isBesideLine(hero: SavedGame['hero'], { home, placement }: Actor): boolean {
  const half = placement.distance / 2;
  const { x, y } = STEP_OF[placement.direction];
  return (
    Math.abs(hero.x / CELL - home.column - x * half) <= Math.abs(x) * half + BESIDE &&
    Math.abs(hero.y / CELL - home.row - y * half) <= Math.abs(y) * half + BESIDE
  );
}

function inputsTo(last: State, input: number, steps: number): Uint8Array {
  const inputs = new Uint8Array(steps).fill(input, last.steps);
  for (let state = last; state.parent; state = state.parent) {
    inputs.fill(state.input, state.parent.steps, state.steps);
  }
  return inputs;
}
