import { defined } from '../../defined';
import { CODE } from '../constants';
import { CELL, HERO, PHYSICS } from '../game/constants';
import type { Game } from '../game/game';
import { distanceBetween } from '../layout';
import { distancesTo } from './distances';
import { layersByFlags, singleLayer, type Layers } from './layers';
import type { PaddedGrid } from './padded-grid';
import type { Reach } from './reach';

/** Speed counts as the ground that it is about to cover. */
const LOOKAHEAD_STEPS = 4;

/** Added, in cells, where only the over-estimate knows a way on, or not even that. */
const OFF_THE_MAP = 200;

/** The distances that are kept for coins already passed, counted in cells of the board. */
const MOST_CACHED_CELLS = 4_000_000;

/** The distances to one target: by the flags, and whatever the flags. */
interface Field {
  readonly byFlags: ReadonlyMap<number, Float32Array>;
  readonly anyFlags: Float32Array;
}

/**
 * How far the goal is along the moves that the over-estimate allows. Unlike the straight line, it
 * knows that a level climbs or doubles back, and that there is no way out of a pit. Where every
 * coin is needed, it leads from one to the next, starting with the furthest from the goal.
 */
export class DistanceGuide {
  /** A guess at the steps from the start to the goal. */
  readonly length: number;
  private readonly stepsACell: number;
  private readonly single: Layers;
  /** The coins, then the goal. */
  private readonly targets: readonly number[];
  private readonly fields = new Map<number, Field>();
  /** For each target so far, the length of the way to it from the first. */
  private readonly covered = [0];
  private readonly isProof: boolean;

  constructor(
    readonly grid: PaddedGrid,
    reach: Reach,
    goal: number,
    private readonly layered = layersByFlags(grid, reach),
  ) {
    this.stepsACell = CELL / PHYSICS[grid.layout.jump].runSpeed;
    this.isProof = grid.kinds.every(({ bound }) => bound);
    this.single = singleLayer(grid, reach);

    const needsCoins = grid.layout.coins === 'all' && grid.codes[goal] === CODE.castle;
    const toGoal = (cell: number): number => this.guess(goal, cell);
    const coins = needsCoins ? grid.cellsWith(CODE.coin).sort((a, b) => toGoal(b) - toGoal(a)) : [];
    this.targets = [...coins, goal];
    const [start] = grid.cellsWith(CODE.hero);
    this.length = this.stepsACell * (toGoal(defined(start)) + 2 * coins.length);
  }

  /** A guess at the steps left, give or take a constant. Infinite where the goal is out of reach. */
  stepsLeft({ hero, world, coinsLeft }: Game): number {
    const { grid, targets } = this;
    const isLeft = (target: number): boolean => world.cells[grid.indexOf(target)] === CODE.coin;
    const next =
      coinsLeft > 0 && targets.length > 1 ? targets.findIndex(isLeft) : targets.length - 1;
    const target = defined(targets[next]);
    const cell = grid.cellOfHero(hero);
    const { byFlags, anyFlags } = this.fieldOf(target);
    const own = byFlags.get(world.flags);
    const distances = own && (own[cell] ?? Infinity) < Infinity ? own : anyFlags;
    const here = distances[cell] ?? Infinity;
    if (here === Infinity)
      return this.isProof
        ? Infinity
        : (OFF_THE_MAP + this.straight(cell, target)) * this.stepsACell;

    const pastMiddle = ((hero.x + HERO.width / 2) % CELL) - CELL / 2 + hero.vx * LOOKAHEAD_STEPS;
    let slope = 0;
    if ((distances[cell + 1] ?? Infinity) < here) slope = -1;
    else if ((distances[cell - 1] ?? Infinity) < here) slope = 1;
    const penalty = this.layered && distances === anyFlags ? OFF_THE_MAP : 0;
    return (here + penalty + (slope * pastMiddle) / CELL - this.coveredAt(next)) * this.stepsACell;
  }

  /** Worked out only as the search gets there, because each coin costs a pass over the board. */
  private coveredAt(index: number): number {
    const { covered, targets } = this;
    while (covered.length <= index) {
      const [from, to] = [defined(targets[covered.length - 1]), defined(targets[covered.length])];
      // The extra cell makes taking a coin a gain.
      covered.push(defined(covered.at(-1)) + this.guess(to, from) + 1);
    }
    return defined(covered[index]);
  }

  /** Finite, and for the fewest flags with which the hero can be at `from`. */
  private guess(target: number, from: number): number {
    const { byFlags, anyFlags } = this.fieldOf(target);
    const known = [...byFlags.values(), anyFlags].map((field) => field[from] ?? Infinity);
    return known.find(Number.isFinite) ?? this.straight(from, target);
  }

  private straight(from: number, to: number): number {
    return distanceBetween(this.grid.positionOf(from), this.grid.positionOf(to));
  }

  private fieldOf(target: number): Field {
    const { fields, grid, layered } = this;
    const known = fields.get(target);
    if (known) return known;
    const cellsEach = grid.size * (1 + (layered?.size ?? 0));
    const [oldest = target] = fields.keys();
    if (fields.size * cellsEach > MOST_CACHED_CELLS) fields.delete(oldest);
    const field = {
      byFlags: layered ? distancesTo(grid, layered, [target]) : new Map<number, Float32Array>(),
      anyFlags: defined(distancesTo(grid, this.single, [target]).get(0)),
    };
    fields.set(target, field);
    return field;
  }
}
