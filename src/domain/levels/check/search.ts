import { EVENT, INPUT } from '../game/constants';
import type { Game, Moment } from '../game/game';
import { MOST_RUN_STEPS } from '../game/run';
import type { Guide } from './guide';
import { Heap } from './heap';

/** How one search trades speed for thoroughness. */
export interface Strategy {
  /** The steps for which each choice of keys is held. */
  readonly hold: number;
  /** States merge when their places agree but for this many low bits; speeds, three fewer. */
  readonly blurBits: number;
  /** The steps of standing still that count as one wait; 0 for never. */
  readonly wait: number;
  /** The weight of the steps already taken, against `GREED` for those left. */
  readonly thrift: number;
  /** What each earlier visit to a cell adds. It drives the search out of dead ends. */
  readonly boredom: number;
}

const GREED = 2;

/** In steps. They keep a run from hopping, dithering or getting hurt for no reason. */
const PENALTY = { change: 1, jump: 3, hurt: 60, wait: 8 } as const;

const CHOICES = [INPUT.right, INPUT.left, INPUT.none].flatMap((keys) => [keys, keys | INPUT.jump]);

interface State {
  /** Let go once the state is expanded: only the way back to the start is needed then. */
  moment: Moment | undefined;
  readonly parent: State | undefined;
  readonly input: number;
  readonly steps: number;
  readonly cost: number;
  readonly waits: number;
  /** Stands for its cell, lives and waits: what makes a visit the same as an earlier one. */
  readonly situation: number;
}

/**
 * Weighted A* over the real game. It merges states that are nearly the same, so when it runs dry
 * it has proved nothing.
 */
export class Search {
  /** The inputs of a winning game, once it has found one. */
  found: Uint8Array | undefined = undefined;
  /** The state with the fewest steps left so far. */
  furthest: { readonly cell: number; readonly stepsLeft: number };
  /** The states and happenings that it holds, which is what its memory grows with. */
  kept = 0;

  private readonly open = new Heap<State>();
  private readonly seen = new Set<number>();
  private readonly visits = new Map<number, number>();

  constructor(
    private readonly game: Game,
    start: Moment,
    private readonly guide: Guide,
    private readonly strategy: Strategy,
  ) {
    this.furthest = { cell: guide.cellOf(start.hero), stepsLeft: guide.stepsLeft(start.hero) };
    this.open.push(
      { moment: start, parent: undefined, input: 0, steps: 0, cost: 0, waits: 0, situation: 0 },
      0,
    );
  }

  /** Tries every choice from the most promising state. False when it has won or run dry. */
  advance(): boolean {
    const state = this.open.pop();
    const moment = state?.moment;
    if (!moment) return false;
    state.moment = undefined;
    this.visits.set(state.situation, (this.visits.get(state.situation) ?? 0) + 1);

    const { hold, wait } = this.strategy;
    for (const input of CHOICES) this.attempt(state, moment, input, hold);
    if (wait > 0 && moment.hero.grounded) this.attempt(state, moment, INPUT.none, wait);
    return !this.found;
  }

  private attempt(parent: State, from: Moment, input: number, length: number): void {
    const { game, guide, strategy } = this;
    if (this.found || from.steps + length > MOST_RUN_STEPS) return;
    game.restore(from);
    let events = 0;
    for (let step = 0; step < length; step++) events |= game.step(input);
    if (game.outcome === 'won') this.found = inputsTo(parent, input, game.steps);
    if (game.outcome !== 'playing') return;
    // A press that starts no jump only stands in the way of the next one.
    if (input & ~parent.input & INPUT.jump && !(events & EVENT.jump)) return;

    const stepsLeft = guide.stepsLeft(game.hero);
    if (stepsLeft === Infinity) return;
    const waited = length === strategy.wait;
    const waits = parent.waits + (waited ? 1 : 0);
    const key = mix(this.likeness(), waits);
    if (this.seen.has(key)) return;
    this.seen.add(key);

    const cell = guide.cellOf(game.hero);
    if (stepsLeft < this.furthest.stepsLeft) this.furthest = { cell, stepsLeft };
    const cost =
      parent.cost +
      (waited ? PENALTY.wait : length * strategy.thrift) +
      (input === parent.input ? 0 : PENALTY.change * strategy.thrift) +
      (events & EVENT.jump ? PENALTY.jump * strategy.thrift : 0) +
      (events & EVENT.hurt ? PENALTY.hurt : 0);
    const situation = mix(mix(mix(cell, waits), game.lives), game.hero.blinking > 0 ? 1 : 0);
    const moment = game.save();
    this.kept += 1 + (moment.history?.length ?? 0) - (from.history?.length ?? 0);
    this.open.push(
      { moment, parent, input, steps: game.steps, cost, waits, situation },
      cost + GREED * stepsLeft + strategy.boredom * (this.visits.get(situation) ?? 0),
    );
  }

  /** A hash that is the same for games that are nearly the same around the hero. */
  private likeness(): number {
    const { hero, world, lives } = this.game;
    const { blurBits } = this.strategy;
    let hash = mix(hero.x >> blurBits, hero.y >> blurBits);
    hash = mix(mix(hash, hero.vx >> (blurBits - 3)), hero.vy >> (blurBits - 2));
    hash = mix(hash, (hero.jumpKeyDown ? 1 : 0) + (hero.mayJump > 0 ? 2 : 0));
    hash = mix(mix(mix(hash, lives), hero.blinking >> 4), world.history?.length ?? 0);
    for (const enemy of world.nearby) {
      hash = mix(mix(hash, (enemy.x >> (blurBits + 1)) * enemy.facing), enemy.y >> (blurBits + 2));
    }
    return hash;
  }
}

/** Folds a number into a hash small enough for the engine to keep unboxed. */
function mix(hash: number, value: number): number {
  const mixed = Math.imul(Math.imul(hash, 0x9e3779b1) ^ value, 0x85ebca6b);
  return ((mixed ^ (mixed >>> 15)) << 1) >> 1;
}

function inputsTo(last: State, input: number, steps: number): Uint8Array {
  const inputs = new Uint8Array(steps).fill(input, last.steps);
  for (let state = last; state.parent; state = state.parent) {
    inputs.fill(state.input, state.parent.steps, state.steps);
  }
  return inputs;
}
