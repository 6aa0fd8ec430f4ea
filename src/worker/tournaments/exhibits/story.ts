import { defined } from '../../../domain/defined';
import { bergerPivot, classicOpponent, firstLegRound } from '../../../domain/tournaments/pairing';
import { currentRound } from '../../../domain/tournaments/progress';
import { nameOf, type Pair, type Tournament } from '../../../domain/tournaments/tournament';
import { askedPosition } from '../../inside/story';
import type { FrameRequest, Sentence, Story } from '../../inside/view';

/** The schedule, stopped at one match. Participants count from 0, but are spoken of from 1. */
export class ScheduleStory {
  readonly round: number;
  /** Absent only when the file has no match at all. */
  readonly match: Pair | undefined;
  /** The participants, and one more for the rest if they are odd. */
  readonly size: number;
  private readonly starts: number[] = [];
  private readonly extent: Pick<Story, 'key' | 'first' | 'last' | 'steps'>;
  private readonly position: number;

  constructor(
    readonly tournament: Tournament,
    at: FrameRequest['at'],
  ) {
    const { participants, rounds } = tournament;
    let steps = 0;
    for (const round of rounds) {
      this.starts.push(steps + 1);
      steps += round.length;
    }
    this.size = participants.length + (participants.length % 2);
    this.extent = { key: `schedule ${participants.length} ${steps}`, first: 1, last: steps, steps };
    const resting = Math.min(steps, this.positionOf(currentRound(tournament), 0));
    this.position = askedPosition(at, this.extent) ?? resting;
    this.round = Math.max(
      0,
      this.starts.findLastIndex((start) => start <= this.position),
    );
    this.match = rounds[this.round]?.[this.position - this.positionOf(this.round, 0)];
  }

  /** Whoever the formula pairs with the last number in this round. */
  get pivot(): number | undefined {
    const { pairing } = this.tournament;
    const { round } = this.origin();
    if (pairing === 'file') return undefined;
    const { size } = this;
    return (
      (pairing === 'berger' ? bergerPivot(size, round) : classicOpponent(size, round, size)) - 1
    );
  }

  /** How many places round the ring a participant is after the pivot. */
  stepsFrom(pivot: number, participant: number): number {
    return (participant - pivot + this.size - 1) % (this.size - 1);
  }

  positionOf(round: number, match: number): number {
    return defined(this.starts[round]) + match;
  }

  story(): Story | undefined {
    if (!this.match) return undefined;
    const rule = this.rule(this.match);
    const { leg, round, swapped } = this.origin();
    const repeat: Sentence = {
      code: swapped ? 'swapped-leg' : 'repeated-leg',
      details: [leg, round],
    };
    return {
      ...this.extent,
      name: 'schedule',
      position: this.position,
      dropped: 0,
      narration: leg > 1 && rule.code !== 'given-pair' ? [repeat, rule] : [rule],
      cue: rule.code,
      counters: [],
      rounds: this.starts,
    };
  }

  private origin(): ReturnType<typeof firstLegRound> {
    const { rounds, legs } = this.tournament;
    return firstLegRound(rounds.length / legs, this.round + 1);
  }

  /** The pairing rule, worked out for one match. */
  private rule({ home, away }: Pair): Sentence {
    const { tournament, pivot, size } = this;
    const who = (participant: number): [string, number] => [
      nameOf(tournament, participant),
      participant + 1,
    ];
    if (pivot === undefined) {
      const names = [home, away].map((each) => nameOf(tournament, each));
      return { code: 'given-pair', details: [...names, this.round + 1] };
    }
    const { round } = this.origin();
    const isBerger = tournament.pairing === 'berger';
    const [low, high] = [Math.min(home, away), Math.max(home, away)];
    if (high === size - 1) {
      const details = [...who(low), ...who(high), 2 * (low + 1), round, size - 1];
      return { code: isBerger ? 'berger-last' : 'classic-last', details };
    }
    if (!isBerger) {
      const details = [...who(low), ...who(high), low + high + 2, round, size - 1];
      return { code: 'classic-pair', details };
    }
    const isHomeAhead = this.stepsFrom(pivot, home) < size / 2;
    const [ahead, behind] = isHomeAhead ? [home, away] : [away, home];
    const details = [
      ...who(ahead),
      ...who(behind),
      pivot + 1,
      this.stepsFrom(pivot, ahead),
      size - 1,
    ];
    return { code: 'berger-pair', details };
  }
}
