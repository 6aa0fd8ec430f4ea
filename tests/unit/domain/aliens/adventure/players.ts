import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { Battle, type BattlePlan } from '../../../../../src/domain/aliens/adventure/battle';
import { rulesOf } from '../../../../../src/domain/aliens/adventure/battle-rules';
import { clash, fitness } from '../../../../../src/domain/aliens/adventure/clash';
import { HEARTS } from '../../../../../src/domain/aliens/adventure/constants';
import { replay } from '../../../../../src/domain/aliens/adventure/plan';
import { fighterOf, squadOf } from '../../../../../src/domain/aliens/adventure/squad';
import type { Roster } from '../../../../../src/domain/aliens/roster';

/** The battle that a player meets on first reaching this level. */
export function planAt(roster: Roster, level: number, seed: number) {
  roster.progress = { stars: Array(Math.min(level, 15)).fill(1), best: 0, squad: [] };
  const fighters = squadOf(roster, rulesOf(level).squadSize).map(fighterOf);
  return replay({ level, seed, hearts: HEARTS, fighters, choices: [] }).plan;
}

/** Searches for choices that win unhurt and within par. It knows nothing of how plans are drawn. */
export function solve(
  plan: BattlePlan,
  sent: number[] = [],
  health = plan.health,
  seen = new Set(),
) {
  if (health <= 0) return sent;
  const resting = sent.slice(Math.max(0, sent.length - plan.recharge));
  const key = `${sent.length} ${health} ${resting}`;
  if (sent.length === plan.par || seen.has(key)) return undefined;
  seen.add(key);
  for (const [place, member] of plan.squad.entries()) {
    const { hurts, damage } = clash(member, plan.threats[sent.length]);
    if (resting.includes(place) || hurts === 'player') continue;
    const line = solve(plan, [...sent, place], health - damage, seen);
    if (line) return line;
  }
  return undefined;
}

function playOut(plan: BattlePlan, choose: (battle: Battle) => BattlePlan['squad'][number]) {
  const battle = new Battle(plan);
  while (!battle.result) battle.send(choose(battle));
  return battle;
}

/** The best that can be made of some threats: hearts first, then damage. */
function worth(plan: BattlePlan, resting, [threat, ...rest], member) {
  const { hurts, damage } = clash(member, threat);
  const now = hurts === 'villain' ? damage : -100 * damage;
  if (rest.length === 0) return now;
  const queue = plan.recharge ? [...resting, member].slice(-plan.recharge) : [];
  const ready = plan.squad.filter((other) => !queue.includes(other));
  return now + Math.max(...ready.map((other) => worth(plan, queue, rest, other)));
}

export const PLAYERS = {
  solver(plan: BattlePlan) {
    const line = solve(plan) ?? [];
    return playOut(plan, (battle) => plan.squad[line[battle.turns.length]] ?? battle.advice());
  },
  /** Sees only the threats that the screen shows. */
  planner: (plan: BattlePlan) =>
    playOut(plan, ({ turns, ready, recharging }) => {
      const shown = plan.threats.slice(turns.length, turns.length + 1 + plan.recharge);
      const values = ready.map((member) => worth(plan, [...recharging], shown, member));
      return ready[values.indexOf(Math.max(...values))];
    }),
  watch: (plan: BattlePlan) => playOut(plan, (battle) => battle.advice()),
  /** Sends the weakest alien that is enough. */
  thrifty: (plan: BattlePlan) =>
    playOut(plan, (battle) => {
      const able = battle.ready.filter((one) => clash(one, battle.threat).hurts === 'villain');
      able.sort((a, b) => fitness(a, battle.threat) - fitness(b, battle.threat));
      return able[0] ?? battle.advice();
    }),
  random(plan: BattlePlan, seed: number) {
    const random = mersenne(seed + 1_000_000);
    return playOut(plan, ({ ready }) => ready[uniformInt(random, 0, ready.length - 1)]);
  },
};

export const starsOf = (battle: Battle) => Object.values(battle.stars).filter(Boolean).length;
