// A search's run cuts every corner, so its own timing says little. Each of its jumps is made again
// as a careful player would: with a run-up, pressed at every step in turn, and steered in the air.
import { defined } from '../../defined';
import { searchFor } from '../check/check';
import { DistanceGuide } from '../check/guide';
import type { PaddedGrid } from '../check/padded-grid';
import type { Reach } from '../check/reach';
import { limited, type Work } from '../check/work';
import { CODE } from '../constants';
import { CELL, cellOf, EVENT, HERO, INPUT } from '../game/constants';
import { Game, type SavedGame } from '../game/game';
import { carrierUnder } from '../game/hero';
import { inputsOf, type Run } from '../game/run';
import type { Actor } from '../kinds/definition';
import type { Position } from '../layout';

/** The fewest steps, in a row, at which the hardest jump of each rating can be pressed. */
const LEEWAY = { easy: 16, medium: 11, hard: 5, extreme: 0 } as const;

export interface Difficulty {
  readonly rating: keyof typeof LEEWAY;
  /** None when the level needs no jump. Its leeway is counted up to half a second. */
  readonly hardest: { readonly at: Position; readonly leeway: number } | undefined;
}

/** In steps. */
const MOST = { leeway: 30, approach: 40, runUp: 90, flight: 150 } as const;
/** How often to search for a run that avoids the hard jumps so far, and for how many pieces of work. */
const DETOURS = { most: 5, pieces: 30 } as const;

/** Ways to come up to a jump: the steps spent backing away, then waiting for an enemy to pass. */
const APPROACHES = [
  [0, 0],
  [12, 0],
  [24, 0],
  [0, 40],
  [0, 80],
  [0, 120],
] as const;

/** Steering brakes for the ground that this many steps would cover. */
const BRAKING_STEPS = 4;

interface Jump {
  /** On the ground, some steps before the jump. */
  readonly approach: SavedGame;
  readonly takeOff: Position;
  /** The run's keys, from the jump to its end. */
  readonly inputs: Uint8Array;
  /** Where the hero was heading, and the game as it was when he got there. */
  readonly aimX: number;
  readonly end: SavedGame;
  readonly wins: boolean;
  readonly carrier: Actor | undefined;
}

function* jumpsOf(game: Game, inputs: Uint8Array): Generator<Jump> {
  let onGround = [game.save()];
  let open: (Pick<Jump, 'approach' | 'takeOff'> & { readonly step: number }) | undefined;
  for (const [step, input] of inputs.entries()) {
    const aimX = game.hero.x;
    const events = game.step(input);
    const [approach] = onGround;
    const last = onGround.at(-1);
    if (events & EVENT.jump && approach && last) {
      const takeOff = {
        row: cellOf(last.hero.y + HERO.height - 1),
        column: cellOf(last.hero.x + HERO.width / 2),
      };
      open = { approach, takeOff, step };
    }
    if (events & (EVENT.land | EVENT.thrown | EVENT.won)) {
      const end = game.save();
      const carrier = carrierUnder(game.hero, game.actors.carriers);
      if (open) {
        yield {
          ...open,
          inputs: inputs.subarray(open.step, step + 1),
          aimX,
          end,
          wins: game.hasWon(),
          carrier,
        };
        game.restore(end);
      }
      open = undefined;
      onGround = [end];
    } else if (game.hero.grounded) onGround = [...onGround.slice(1 - MOST.approach), game.save()];
  }
}

function hasArrived(game: Game, { end, wins, carrier }: Jump): boolean {
  const { hero } = game;
  if (wins || !game.isPlaying()) return game.hasWon();
  if (game.world.flags !== end.world.flags || game.coinsLeft > end.coinsLeft) return false;
  if (carrier) return hero.grounded && carrierUnder(hero, [carrier]) !== undefined;
  const isThere =
    Math.abs(hero.x - end.hero.x) < CELL / 2 && Math.abs(hero.y - end.hero.y) < CELL / 2;
  return isThere && hero.grounded === end.hero.grounded;
}

function steer({ hero }: Game, jump: Jump): number {
  const gap = (jump.carrier?.x ?? jump.aimX) - hero.x - hero.vx * BRAKING_STEPS;
  if (Math.abs(gap) < CELL / 8) return INPUT.none;
  return gap > 0 ? INPUT.right : INPUT.left;
}

/** The keys to hold at each step after the press. */
type Flight = (game: Game, jump: Jump, step: number) => number;

const WALK: Flight = steer;

const FLIGHTS: readonly Flight[] = [
  (game, jump) => steer(game, jump) | INPUT.jump,
  (game, jump, step) =>
    steer(game, jump) | ((jump.inputs[step] ?? 0) & INPUT.jump) | (step === 0 ? INPUT.jump : 0),
  (game, jump, step) => (jump.inputs[step] ?? steer(game, jump)) | (step === 0 ? INPUT.jump : 0),
];

function succeeds(game: Game, from: SavedGame, jump: Jump, flight: Flight): boolean {
  game.restore(from);
  const lives = Math.min(jump.end.lives, from.lives);
  for (let step = 0; step < jump.inputs.length + MOST.flight; step++) {
    game.step(flight(game, jump, step));
    if (game.lives < lives) return false;
    if (hasArrived(game, jump)) return true;
    if (!game.isPlaying()) return false;
  }
  return false;
}

/** The most steps in a row at which a press works, for one way of coming up to it. */
function leewayAfter(game: Game, jump: Jump, stepsBack: number, wait: number): number {
  const [forward, back] =
    jump.aimX >= jump.approach.hero.x ? [INPUT.right, INPUT.left] : [INPUT.left, INPUT.right];
  game.restore(jump.approach);
  for (let step = 0; step < stepsBack; step++) game.step(back);
  for (let step = 0; step < wait; step++) game.step(INPUT.none);

  let [longest, current] = [0, 0];
  for (let step = 0; step < MOST.runUp && longest < MOST.leeway && game.isPlaying(); step++) {
    const before = game.save();
    // The key has to be up before it can be pressed.
    const pressable = { ...before, hero: { ...before.hero, jumpKeyDown: false } };
    const works =
      before.hero.mayJump > 0 && FLIGHTS.some((flight) => succeeds(game, pressable, jump, flight));
    current = works ? current + 1 : 0;
    longest = Math.max(longest, current);
    game.restore(before);
    game.step(step < stepsBack ? forward : steer(game, jump));
  }
  return longest;
}

function leewayOf(game: Game, jump: Jump): number {
  // The run itself shows that one step works.
  let leeway = 1;
  for (const [stepsBack, wait] of APPROACHES) {
    if (
      leeway >= MOST.leeway ||
      (wait > 0 && (leeway >= LEEWAY.easy || jump.approach.actors.packed.length === 0))
    )
      break;
    leeway = Math.max(leeway, leewayAfter(game, jump, stepsBack, wait));
  }
  return leeway;
}

interface RatedJump {
  /** Cells of the padded grid. */
  readonly takeOff: number;
  readonly landing: number;
  readonly leeway: number;
}

/** The jumps that a run needs, the hardest first. Nothing if it is stopped. */
function* rateJumps(grid: PaddedGrid, inputs: Uint8Array): Work<RatedJump[] | undefined> {
  const game = new Game(grid.layout);
  const rated: RatedJump[] = [];
  for (const jump of jumpsOf(game, inputs)) {
    if (!(yield 0)) return undefined;
    if (succeeds(game, jump.approach, jump, WALK)) continue;
    const takeOff = grid.cellAt(jump.takeOff.row, jump.takeOff.column);
    rated.push({ takeOff, landing: grid.cellOfHero(jump.end.hero), leeway: leewayOf(game, jump) });
  }
  return rated.sort((a, b) => a.leeway - b.leeway);
}

const leastLeeway = (jumps: readonly RatedJump[]): number => jumps[0]?.leeway ?? Infinity;

/** Rates the most forgiving run that it finds, starting from this one. */
export function* rateLevel(grid: PaddedGrid, reach: Reach, run: Run): Work<Difficulty | undefined> {
  let best = yield* rateJumps(grid, inputsOf(run));
  if (!best) return undefined;

  const hard: RatedJump[] = [];
  const forbids = (takeOff: number, landing: number): boolean =>
    hard.some(
      (jump) => Math.abs(jump.takeOff - takeOff) <= 1 && Math.abs(jump.landing - landing) <= 1,
    );
  let guide: DistanceGuide | undefined;
  let latest: RatedJump[] | undefined = best;
  for (let tries = 0; latest && tries < DETOURS.most && leastLeeway(best) < LEEWAY.easy; tries++) {
    const worst = leastLeeway(best);
    hard.push(...latest.filter(({ leeway }) => leeway <= worst));
    guide ??= new DistanceGuide(grid, reach, defined(grid.cellsWith(CODE.castle)[0]));
    const { inputs } = yield* limited(searchFor(guide, { forbids }), DETOURS.pieces, 0);
    latest = inputs && (yield* rateJumps(grid, inputs));
    if (latest && leastLeeway(latest) > worst) best = latest;
  }

  const [jump] = best;
  const ratings = Object.keys(LEEWAY) as Difficulty['rating'][];
  const rating = ratings.find((each) => (jump?.leeway ?? Infinity) >= LEEWAY[each]) ?? 'extreme';
  return { rating, hardest: jump && { at: grid.positionOf(jump.takeOff), leeway: jump.leeway } };
}
