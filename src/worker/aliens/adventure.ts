import { Adventure } from '../../domain/aliens/adventure/adventure';
import type { Battle, BattleResult, StarsEarned } from '../../domain/aliens/adventure/battle';
import { rulesOf } from '../../domain/aliens/adventure/battle-rules';
import {
  clash,
  type Clash,
  type SquadMember,
  type Threat,
} from '../../domain/aliens/adventure/clash';
import { ENDLESS, type Region, type Villain } from '../../domain/aliens/adventure/constants';
import { available, squadOf, unlocked } from '../../domain/aliens/adventure/squad';
import type { AlienFace } from '../../domain/aliens/alien';
import type { RosterDocument } from '../../domain/aliens/change';
import type { Roster } from '../../domain/aliens/roster';
import { alienView, faceOf, withPresentFace, type AlienView } from './views';

interface Encounter {
  readonly level: number;
  readonly villain: Villain;
  readonly region: Region;
  readonly isBoss: boolean;
}

export interface MapView {
  readonly stars: readonly number[];
  readonly best: number;
  /** The battle that "Fight" would start or resume. */
  readonly chosen: Encounter;
  /** The level of the battle or run that is not over. */
  readonly unfinished: number | undefined;
  readonly squad: readonly AlienView[];
  /** Whom a first win there would unlock. */
  readonly prize: AlienFace | undefined;
}

export interface MemberView extends SquadMember, Pick<AlienFace, 'look'> {
  /** What would come of sending it now. */
  readonly clash: Clash;
  /** The turns until it is ready. */
  readonly wait: number;
}

interface ThreatView extends Threat {
  /** The aliens whose figures would beat it. */
  readonly able: readonly AlienFace[];
}

export interface BattleView extends Encounter {
  /** How many turns have been played. */
  readonly turn: number;
  readonly par: number;
  readonly hearts: number;
  readonly health: number;
  readonly fullHealth: number;
  readonly threat: Threat;
  /** As many as the turns that an alien sits out, so that no choice has a hidden cost. */
  readonly upcoming: readonly ThreatView[];
  readonly squad: readonly MemberView[];
  readonly recharge: number;
  readonly result: BattleResult | undefined;
  readonly stars: StarsEarned;
  readonly hint: { kind: 'save' | 'send'; alien: AlienFace; threat: Threat } | undefined;
  readonly next: Encounter;
}

export interface TurnView extends Clash {
  /** In the squad. */
  readonly place: number;
  readonly prize: AlienFace | undefined;
}

export interface AdventureService {
  map(level?: number): MapView;
  reserves(): AlienView[];
  pick(order: number, place: number, level: number): void;
  fight(level: number): void;
  retry(): void;
  battle(): BattleView | undefined;
  /** Does nothing unless `turn` is the battle's, since the choice was made for that threat. */
  play(turn: number, choice: number | 'watch'): TurnView | undefined;
}

function encounterAt(level: number): Encounter {
  const { villain, region, isBoss } = rulesOf(level);
  return { level, villain, region, isBoss };
}

function battleView(roster: Roster, battle: Battle, level: number, next: number): BattleView {
  const { plan, threat, hearts, health, result, stars } = battle;
  const turn = battle.turns.length;
  const queue = [...battle.recharging];
  const squad = plan.squad.map((member) => ({
    ...withPresentFace(roster, member),
    clash: clash(member, threat),
    wait: queue.includes(member) ? queue.indexOf(member) + 1 + plan.recharge - queue.length : 0,
  }));
  const upcoming = plan.threats
    .slice(turn + 1, turn + 1 + Math.max(1, plan.recharge))
    .map((later) => ({
      ...later,
      able: squad.filter((member) => clash(member, later).hurts === 'villain').map(faceOf),
    }));
  const hint = result === 'lost' ? battle.hint() : undefined;
  return {
    ...encounterAt(level),
    ...{ turn, hearts, health, threat, upcoming, squad, result, stars },
    par: plan.par,
    fullHealth: plan.health,
    recharge: plan.recharge,
    hint: hint && { ...hint, alien: withPresentFace(roster, hint.member) },
    next: encounterAt(next),
  };
}

export function createAdventure(document: RosterDocument, random: () => number): AdventureService {
  const adventure = new Adventure(document);

  return {
    map(wanted) {
      const roster = document.state;
      const { stars, best } = roster.progress;
      const { latest, nextLevel } = adventure;
      const isUnfinished = nextLevel > ENDLESS || (latest && !latest.battle.result);
      // The map has one place for every wave of the endless battles.
      const level = wanted === ENDLESS ? Math.max(ENDLESS, nextLevel) : (wanted ?? nextLevel);
      const prize = roster.vector.slice(unlocked(roster).length, unlocked(roster).length + 1)[0];
      return {
        stars,
        best,
        chosen: encounterAt(level),
        unfinished: isUnfinished ? nextLevel : undefined,
        squad: squadOf(roster, rulesOf(level).squadSize).map((alien) => alienView(roster, alien)),
        prize: prize && level === stars.length + best ? faceOf(prize) : undefined,
      };
    },
    reserves: () => available(document.state).map((alien) => alienView(document.state, alien)),
    pick: (order, place, level) => adventure.pick(order, place, rulesOf(level).squadSize),
    fight: (level) => adventure.start(level, Math.floor(random() * 2 ** 31)),
    retry: () => adventure.retry(),
    battle() {
      const { latest, nextLevel } = adventure;
      return latest && battleView(document.state, latest.battle, latest.record.level, nextLevel);
    },
    play(turn, choice) {
      const battle = adventure.latest?.battle;
      const played = battle?.turns.length === turn ? adventure.play(choice) : undefined;
      if (!battle || !played) return undefined;
      const { power, hurts, damage, member, prize } = played;
      const place = battle.plan.squad.indexOf(member);
      return { power, hurts, damage, place, prize: prize && faceOf(prize) };
    },
  };
}
