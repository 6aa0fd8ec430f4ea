import { operation } from '../../structures/steps';
import type { Alien } from '../alien';
import { credited, type RosterDocument } from '../change';
import type { Roster } from '../roster';
import type { AdventureProgress, BattleRecord } from '../stored/schema';
import type { Battle, BattleTurn } from './battle';
import { rulesOf } from './battle-rules';
import { ENDLESS, HEARTS } from './constants';
import { replay } from './plan';
import { available, fighterOf, squadOf, unlocked } from './squad';

export interface PlayedTurn extends BattleTurn {
  /** The alien that this turn's win has unlocked. */
  readonly prize: Alien | undefined;
}

/** The stars and the best score once a battle is won. */
function withWin(progress: AdventureProgress, level: number, battle: Battle): AdventureProgress {
  if (level >= ENDLESS) return { ...progress, best: Math.max(progress.best, level - ENDLESS + 1) };
  const stars = [...progress.stars];
  stars[level] = Math.max(stars[level] ?? 0, Object.values(battle.stars).filter(Boolean).length);
  return { ...progress, stars };
}

/** The map's battles and the endless ones. A command that the rules do not allow does nothing. */
export class Adventure {
  constructor(private readonly document: RosterDocument) {}

  /** The latest battle, which may be over. */
  get latest(): Roster['replayed'] {
    const roster = this.document.state;
    const record = roster.progress.battle;
    if (record !== roster.replayed?.record) {
      roster.replayed = record && { record, battle: replay(record) };
    }
    return roster.replayed;
  }

  /** The battle that is under way, or the next wave of a run, or else the first that is not won. */
  get nextLevel(): number {
    const { latest } = this;
    if (latest && !latest.battle.result) return latest.record.level;
    const isOnARun = latest?.battle.result === 'won' && latest.record.level >= ENDLESS;
    return isOnARun ? latest.record.level + 1 : this.document.state.progress.stars.length;
  }

  /** Starts a battle, unless that one is already under way. */
  start(level: number, seed: number): void {
    const { latest, nextLevel } = this;
    if (level > this.document.state.progress.stars.length && level !== nextLevel) return;
    if (latest?.record.level === level && !latest.battle.result) return;
    // A run carries its hearts on, and gets one back for each win.
    const hearts = level > ENDLESS && latest ? Math.min(HEARTS, latest.battle.hearts + 1) : HEARTS;
    this.begin({ level, seed, hearts });
  }

  /** Repeats a battle of the map with the same threats, so that its hint holds. */
  retry(): void {
    const { latest } = this;
    if (latest?.battle.result && latest.record.level < ENDLESS) this.begin(latest.record);
  }

  /** Puts an alien in one place of the squad, from the next battle on. */
  pick(order: number, place: number, size: number): void {
    const roster = this.document.state;
    const squad = squadOf(roster, size).map((alien) => alien.order);
    const isAllowed = available(roster).some((alien) => alien.order === order);
    if (!isAllowed || squad.includes(order) || place >= squad.length) return;
    const progress = { ...roster.progress, squad: squad.with(place, order) };
    this.document.commit({ type: 'adventure', progress });
  }

  /** One turn, with the alien at this place of the squad or with the watch's advice. */
  play(choice: number | 'watch'): PlayedTurn | undefined {
    const { latest } = this;
    if (!latest || latest.battle.result) return undefined;
    const { battle } = latest;
    const { level } = latest.record;
    const roster = this.document.state;
    const { observer } = roster;

    const isAdvised = choice === 'watch';
    observer?.(
      isAdvised ? operation('select') : operation('choose', battle.plan.squad[choice]?.name),
    );
    battle.recharging.observer = observer;
    const turn = battle.send(isAdvised ? battle.advice(observer) : battle.plan.squad[choice]);
    if (!turn) return undefined;

    const choices = [...latest.record.choices, battle.plan.squad.indexOf(turn.member)];
    const record = { ...latest.record, choices };
    roster.replayed = { record, battle };
    const isWon = battle.result === 'won';
    const progress = isWon ? withWin(roster.progress, level, battle) : roster.progress;
    const alien = roster.withOrder(turn.member.order);
    const unlockedBefore = unlocked(roster).length;
    this.document.commit({
      type: 'adventure',
      progress: { ...progress, battle: record },
      credit: alien && credited(roster, alien, { use: true, choose: !isAdvised, win: isWon }),
    });
    return { ...turn, prize: unlocked(roster)[unlockedBefore] };
  }

  private begin({ level, seed, hearts }: Pick<BattleRecord, 'level' | 'seed' | 'hearts'>): void {
    const roster = this.document.state;
    const fighters = squadOf(roster, rulesOf(level).squadSize).map(fighterOf);
    if (fighters.length === 0) return;
    const battle = { level, seed, hearts, fighters, choices: [] };
    this.document.commit({ type: 'adventure', progress: { ...roster.progress, battle } });
  }
}
