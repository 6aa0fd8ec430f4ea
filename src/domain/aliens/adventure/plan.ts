/**
 * Draws a battle's threats from its seed. Each threat is set at or just short of the figure of an
 * alien who would be ready, so threats scale to any squad and three stars are always within reach.
 */
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { defined } from '../../defined';
import { ATTRIBUTES } from '../constants';
import { scoreBy } from '../ranking';
import type { BattleRecord } from '../stored/schema';
import { Battle, type BattlePlan, type BattleResult } from './battle';
import { rulesOf, type BattleRules } from './battle-rules';
import { awardMedals, clash, fitness, type SquadMember, type Threat, type Trial } from './clash';

/** How many plans are drawn in search of one that treats the watch as the rules ask. */
const MOST_DRAWS = 100;

/** How many trials are drawn in search of one that only the lured alien passes. */
const TRIALS_PER_LURE = 8;

type Roll = (least: number, most: number) => number;

function drawTrial(rules: BattleRules, roll: Roll): Trial {
  const first = ATTRIBUTES[roll(0, ATTRIBUTES.length)] ?? rules.favourite;
  if (roll(1, 100) <= rules.lows) return { attributes: [first], isLow: true };
  const others = ATTRIBUTES.filter((attribute) => attribute !== first);
  const second = roll(1, 100) <= rules.pairs ? others[roll(0, others.length - 1)] : undefined;
  return { attributes: ATTRIBUTES.filter((one) => one === first || one === second), isLow: false };
}

/** Yields threats for ever, each with the alien who is meant to answer it. */
function* drawThreats(
  rules: BattleRules,
  { squad, recharge }: Pick<BattlePlan, 'squad' | 'recharge'>,
  roll: Roll,
): Generator<{ threat: Threat; answer: SquadMember }, never> {
  const sent: SquadMember[] = [];
  /** The alien that a lure has tempted, and the turn on which it will be needed. */
  let lured: { member: SquadMember; turn: number } | undefined;

  for (let turn = 0; ; turn++) {
    const resting = sent.slice(Math.max(0, turn - recharge));
    const ready = squad.filter((member) => !resting.includes(member) && member !== lured?.member);
    let trial = drawTrial(rules, roll);
    let slack = roll(0, rules.slack);
    let answer: SquadMember;

    if (lured?.turn === turn) {
      const needed = lured.member;
      const lead = (one: Trial): number =>
        fitness(needed, one) - Math.max(...ready.map((other) => fitness(other, one)));
      const trials = Array.from({ length: TRIALS_PER_LURE }, () => drawTrial(rules, roll));
      trial = trials.reduce((best, one) => (lead(one) > lead(best) ? one : best));
      slack = Math.max(0, Math.min(slack, lead(trial) - 2));
      answer = needed;
      lured = undefined;
    } else {
      const [best, second] = ready.sort((a, b) => fitness(b, trial) - fitness(a, trial));
      answer = defined(best);
      if (second && !lured && roll(1, 100) <= rules.lures) {
        lured = { member: answer, turn: turn + roll(1, Math.min(recharge, 2)) };
        answer = second;
      }
      // Someone should fall short, or a squad of equals could answer with anyone.
      const lead = fitness(answer, trial) - fitness(defined(ready.at(-1)), trial);
      if (lead > 0) slack = Math.min(slack, lead - 1);
    }

    const power = scoreBy(trial.attributes)(answer);
    const level = trial.isLow ? power + slack : Math.max(1, power - slack);
    sent.push(answer);
    yield { threat: { ...trial, level, isFury: rules.isBoss && turn % 3 === 2 }, answer };
  }
}

function drawPlan(rules: BattleRules, { fighters, hearts }: BattleRecord, roll: Roll): BattlePlan {
  const squad = awardMedals(fighters);
  // A small squad rests less, so that there is still a choice to make.
  const recharge = squad.length === 2 ? 1 : Math.max(0, Math.min(rules.recharge, squad.length - 2));
  const drawn = drawThreats(rules, { squad, recharge }, roll);
  const threats: Threat[] = [];
  let health = 0;
  // Every turn costs someone a point, and the last one still shows the threats to come.
  while (threats.length < Math.max(rules.turns, health + hearts + rules.recharge)) {
    const { threat, answer } = drawn.next().value;
    if (threats.push(threat) <= rules.turns) health += clash(answer, threat).damage;
  }
  return { squad, recharge, hearts, health, par: rules.turns, threats };
}

function resultOfAskingTheWatch(plan: BattlePlan): BattleResult {
  const battle = new Battle(plan);
  for (;;) {
    if (battle.result) return battle.result;
    battle.send(battle.advice());
  }
}

function planOf(record: BattleRecord): BattlePlan {
  const random = mersenne(record.seed);
  const roll: Roll = (least, most) => uniformInt(random, least, most);
  const rules = rulesOf(record.level);
  for (let draw = 0; draw < MOST_DRAWS; draw++) {
    // Against a very uneven squad, it takes a longer battle for the watch to lose.
    const longer = rules.watch === 'lost' ? Math.floor(draw / 10) : 0;
    const plan = drawPlan({ ...rules, turns: rules.turns + longer }, record, roll);
    if (!rules.watch || resultOfAskingTheWatch(plan) === rules.watch) return plan;
  }
  // Without lures, the watch's advice is the flawless line.
  return drawPlan(rules.watch === 'won' ? { ...rules, lures: 0 } : rules, record, roll);
}

/** The battle as its choices have left it. One that the rules do not allow adds no turn. */
export function replay(record: BattleRecord): Battle {
  const battle = new Battle(planOf(record));
  for (const choice of record.choices) battle.send(battle.plan.squad[choice]);
  return battle;
}
