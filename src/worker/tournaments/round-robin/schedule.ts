import { defined } from '../../../domain/defined';
import { pseudocodeFor, type LessonLanguage } from '../../../domain/structures/playback/lesson';
import {
  askedPosition,
  type TimelinePlace,
  type TimelineRange,
} from '../../../domain/structures/playback/timeline';
import {
  bergerPivot,
  classicOpponent,
  firstLegRound,
} from '../../../domain/tournaments/stages/round-robin/pairing';
import type { Progress } from '../../../domain/tournaments/stages/module';
import { groupsOf } from '../../../domain/tournaments/stages/round-robin/groups';
import {
  formulaOf,
  type Formula,
  type Schedule,
} from '../../../domain/tournaments/stages/round-robin/schedule';
import type { RoundRobin } from '../../../domain/tournaments/stages/stage';
import type { Pair } from '../../../domain/tournaments/table/table';
import { nameOf } from '../../../domain/tournaments/tournament';
import type { TabContent } from '../../inside/tab';
import { SCHEDULE_LESSON, type FormulaRule, type WorkedRule } from './lesson';

export interface GroupSchedule {
  readonly names: readonly string[];
  readonly rounds: Schedule;
  /** None for a schedule that came from a file, or was changed by hand. */
  readonly formula: Formula | undefined;
}

export function scheduleOf(progress: Progress, stage: RoundRobin, group: number): GroupSchedule {
  const groups = groupsOf(stage);
  const { slots, rounds } = defined(groups[group] ?? groups[0]);
  const names = slots.map((slot) => {
    const id = progress.occupant(stage, slot);
    return typeof id === 'number' ? nameOf(progress.tournament, id) : '?';
  });
  const candidates: Formula[] = stage.policy === 'classic' ? ['classic'] : ['berger', 'classic'];
  return { names, rounds, formula: formulaOf(rounds, names.length, candidates) };
}

/** The schedule, stopped at one match. Participants count from 0, but are spoken of from 1. */
export class ScheduleAtMatch {
  readonly round: number;
  /** Absent only when the file has no match at all. */
  readonly match: Pair | undefined;
  /** The participants, and one more for the rest if they are odd. */
  readonly size: number;
  private readonly starts: number[] = [];
  private readonly range: TimelineRange;
  private readonly position: number;

  constructor(
    readonly group: GroupSchedule,
    /** Where it rests until a step is asked for. */
    boardRound: number,
    at: TimelinePlace | undefined,
  ) {
    const { names, rounds } = group;
    let steps = 0;
    for (const round of rounds) {
      this.starts.push(steps + 1);
      steps += round.length;
    }
    this.size = names.length + (names.length % 2);
    this.range = {
      key: `schedule ${names.length} ${steps} ${boardRound}`,
      first: 1,
      last: steps,
      steps,
    };
    const resting = Math.min(steps, this.positionOf(Math.min(boardRound, rounds.length - 1), 0));
    this.position = askedPosition(at, this.range) ?? resting;
    this.round = Math.max(
      0,
      this.starts.findLastIndex((start) => start <= this.position),
    );
    this.match = rounds[this.round]?.[this.position - this.positionOf(this.round, 0)];
  }

  /** Whoever the formula pairs with the last number in this round. */
  get pivot(): number | undefined {
    const { formula } = this.group;
    const { round } = this.origin();
    if (!formula) return undefined;
    const { size } = this;
    return (
      (formula === 'berger' ? bergerPivot(size, round) : classicOpponent(size, round, size)) - 1
    );
  }

  /** How many places round the ring a participant is after the pivot. */
  stepsFrom(pivot: number, participant: number): number {
    return (participant - pivot + this.size - 1) % (this.size - 1);
  }

  nameOf(participant: number): string {
    return defined(this.group.names[participant]);
  }

  positionOf(round: number, match: number): number {
    return defined(this.starts[round]) + match;
  }

  explain(language: LessonLanguage): Omit<TabContent, 'drawing'> {
    const { match, pivot } = this;
    if (!match) return {};
    const say = SCHEDULE_LESSON.sentences[language];
    const { leg, round, swapped } = this.origin();
    const repeat = leg > 1 ? `${say[swapped ? 'swapped-leg' : 'repeated-leg'](leg, round)} ` : '';
    const [home, away] = [this.nameOf(match.home), this.nameOf(match.away)];
    const rule = pivot === undefined ? undefined : this.rule(match, pivot);
    return {
      heading: { name: 'schedule' },
      rounds: this.starts,
      timeline: { ...this.range, position: this.position, dropped: 0 },
      explanation: {
        narration: rule
          ? repeat + say[rule.name](...rule.about)
          : say['given-pair'](home, away, this.round + 1),
        pseudocode: rule && pseudocodeFor(SCHEDULE_LESSON.listings, [rule.name], language),
        counters: [],
      },
    };
  }

  private origin(): ReturnType<typeof firstLegRound> {
    return firstLegRound(this.size - 1, this.round + 1);
  }

  /** The pairing rule, worked out for one match. */
  private rule({ home, away }: Pair, pivot: number): { name: FormulaRule; about: WorkedRule } {
    const { size } = this;
    const who = (participant: number): [string, number] => [
      this.nameOf(participant),
      participant + 1,
    ];
    const { round } = this.origin();
    const isBerger = this.group.formula === 'berger';
    const [low, high] = [Math.min(home, away), Math.max(home, away)];
    if (high === size - 1) {
      const about: WorkedRule = [...who(low), ...who(high), 2 * (low + 1), round, size - 1];
      return { name: isBerger ? 'berger-last' : 'classic-last', about };
    }
    if (!isBerger) {
      const about: WorkedRule = [...who(low), ...who(high), low + high + 2, round, size - 1];
      return { name: 'classic-pair', about };
    }
    const isHomeAhead = this.stepsFrom(pivot, home) < size / 2;
    const [ahead, behind] = isHomeAhead ? [home, away] : [away, home];
    const about: WorkedRule = [
      ...who(ahead),
      ...who(behind),
      pivot + 1,
      this.stepsFrom(pivot, ahead),
      size - 1,
    ];
    return { name: 'berger-pair', about };
  }
}
