import { defined } from '../../defined';
import { Queue } from '../../structures/queue/queue';
import type { Observer } from '../../structures/steps';
import { rank } from '../ranking';
import { clash, fitness, type Clash, type SquadMember, type Threat } from './clash';

/** All that is settled before a battle's first turn. */
export interface BattlePlan {
  readonly squad: readonly SquadMember[];
  /** How many turns an alien sits out. */
  readonly recharge: number;
  readonly hearts: number;
  /** The villain's. */
  readonly health: number;
  /** Winning within this many turns earns a star. */
  readonly par: number;
  /** One for each turn that the battle could last. */
  readonly threats: readonly Threat[];
}

export interface BattleTurn extends Clash {
  readonly member: SquadMember;
  readonly threat: Threat;
}

export type BattleResult = 'won' | 'lost';

/** What each of the three stars is for. */
export type StarsEarned = Readonly<Record<'won' | 'unhurt' | 'quick', boolean>>;

/** Why a battle was lost: an alien that was needed was recharging, or the wrong one was sent. */
export interface BattleHint {
  readonly kind: 'save' | 'send';
  readonly member: SquadMember;
  readonly threat: Threat;
}

/** A battle in play. It has no luck of its own: the plan and the choices decide it. */
export class Battle {
  readonly recharging = new Queue<SquadMember>();
  readonly turns: BattleTurn[] = [];
  hearts: number;
  health: number;

  constructor(readonly plan: BattlePlan) {
    this.hearts = plan.hearts;
    this.health = plan.health;
  }

  get result(): BattleResult | undefined {
    if (this.health === 0) return 'won';
    return this.hearts === 0 ? 'lost' : undefined;
  }

  get threat(): Threat {
    return defined(this.plan.threats[this.turns.length]);
  }

  get ready(): SquadMember[] {
    const resting = [...this.recharging];
    return this.plan.squad.filter((member) => !resting.includes(member));
  }

  get stars(): StarsEarned {
    const won = this.result === 'won';
    const unhurt = this.hearts === this.plan.hearts;
    return { won, unhurt: won && unhurt, quick: won && this.turns.length <= this.plan.par };
  }

  /** The guided selection among those who are ready. It does not look at the threats to come. */
  advice(observer?: Observer): SquadMember {
    const { threat } = this;
    return defined(rank(this.ready, (member) => fitness(member, threat), observer).queue.dequeue());
  }

  /** Answers the threat. Does nothing if the battle is over or the alien is not ready. */
  send(member: SquadMember | undefined): BattleTurn | undefined {
    if (this.result || !member || !this.ready.includes(member)) return undefined;
    const turn = { ...clash(member, this.threat), member, threat: this.threat };
    if (turn.hurts === 'villain') this.health = Math.max(0, this.health - turn.damage);
    else this.hearts = Math.max(0, this.hearts - turn.damage);
    this.turns.push(turn);
    this.recharging.enqueue(member);
    if (this.recharging.size > this.plan.recharge) this.recharging.dequeue();
    return turn;
  }

  /** About the first turn that cost a heart, since the later ones may follow from it. */
  hint(): BattleHint | undefined {
    const at = this.turns.findIndex((turn) => turn.hurts === 'player');
    const threat = this.turns[at]?.threat;
    if (!threat) return undefined;
    const resting = this.turns.slice(Math.max(0, at - this.plan.recharge), at);
    const able = this.plan.squad
      .filter((member) => clash(member, threat).hurts === 'villain')
      .sort((a, b) => fitness(b, threat) - fitness(a, threat));
    const ready = able.find((member) => !resting.some((turn) => turn.member === member));
    return { kind: ready ? 'send' : 'save', member: ready ?? defined(able[0]), threat };
  }
}
