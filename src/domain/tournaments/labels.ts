import { defined } from '../defined';
import type { Match, Slot, Stake } from './match';
import { placeOfRank } from './stages/round-robin/tables';
import type { Stage, StageKind } from './stages/stage';
import { findMatch, findStage, memoised, type Tournament } from './tournament';

/** What stages, ties and unknown sides are called, as data for the page to put into words. */

export interface StageLabel {
  readonly name: string | undefined;
  readonly kind: StageKind;
  readonly isGrouped: boolean;
  /** From 1, where it would otherwise have the name of another. */
  readonly number: number | undefined;
}

export interface TieLabel extends Stake {
  /** Which round of its bracket it is in, from 1, and whether that is the last. */
  readonly step: number;
  readonly isLastStep: boolean;
  /** `worst`, or the last place that the stage really has. */
  readonly lowest: number;
  /** From 1, where its round has several. */
  readonly number: number | undefined;
}

export type Origin =
  | { readonly kind: 'winner' | 'loser'; readonly tie: TieLabel }
  /** `stage` is given where the group alone would not tell. */
  | {
      readonly kind: 'place';
      readonly place: number;
      readonly group?: number;
      readonly stage?: StageLabel;
    }
  /** One of the best of those with this place in their groups. */
  | { readonly kind: 'pool'; readonly place: number }
  | { readonly kind: 'bye' | 'unknown' };

const isGrouped = (stage: Stage): boolean => stage.kind === 'round-robin' && stage.groups > 1;

export function stageLabel({ stages }: Tournament, stage: Stage): StageLabel {
  const alike = stages.filter(
    (other) =>
      other.name === stage.name &&
      other.kind === stage.kind &&
      isGrouped(other) === isGrouped(stage),
  );
  const number = alike.length > 1 ? alike.findIndex(({ id }) => id === stage.id) + 1 : undefined;
  return { name: stage.name, kind: stage.kind, isGrouped: isGrouped(stage), number };
}

const tieLabels = memoised(({ matches, entrants }: Stage) => {
  const ties = matches.flatMap(({ id, stake }) => (stake ? [{ id, stake }] : []));
  return new Map(
    ties.map(({ id, stake }): [number, TieLabel] => {
      const bracket = ties.filter(
        (other) => other.stake.bracket === stake.bracket && other.stake.best === stake.best,
      );
      const steps = [...new Set(bracket.map((other) => other.stake.worst))].sort(
        (one, other) => other - one,
      );
      const peers = bracket.filter((other) => other.stake.worst === stake.worst);
      const step = steps.indexOf(stake.worst) + 1;
      const number = peers.length > 1 ? peers.findIndex((other) => other.id === id) + 1 : undefined;
      return [
        id,
        {
          ...stake,
          step,
          isLastStep: step === steps.length,
          lowest: Math.min(stake.worst, entrants.length),
          number,
        },
      ];
    }),
  );
});

/** Of the tie that a match belongs to, if any. */
export function tieLabel(stage: Stage, { id, follows, stake }: Match): TieLabel | undefined {
  return (stake ?? follows) === undefined ? undefined : tieLabels(stage).get(follows ?? id);
}

export function originOf(tournament: Tournament, slot: Slot): Origin | undefined {
  if (slot.kind === 'participant') return undefined;
  if ('tie' in slot) {
    const { stage, match } = defined(findMatch(tournament, slot.tie));
    return { kind: slot.kind, tie: defined(tieLabel(stage, match)) };
  }
  if (!('stage' in slot)) return { kind: slot.kind };
  const source = defined(findStage(tournament, slot.stage));
  const stage = stageLabel(tournament, source);
  if (slot.kind === 'rank') {
    return source.kind === 'round-robin' && source.groups > 1
      ? { kind: 'pool', place: placeOfRank(source, slot.rank).place }
      : { kind: 'place', place: slot.rank, stage };
  }
  const { place, group } = slot;
  if (!isGrouped(source)) return { kind: 'place', place, stage };
  return {
    kind: 'place',
    place,
    group,
    ...(tournament.stages.filter(isGrouped).length > 1 && { stage }),
  };
}
